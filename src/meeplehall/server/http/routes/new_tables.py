"""The ways to a new table: afresh, as a rematch, from a replay or a spot, and from a file."""

from collections.abc import Iterable
from contextlib import suppress
from typing import Annotated
from urllib.parse import unquote

from fastapi import Header, Request
from starlette.concurrency import run_in_threadpool

from meeplehall.core.events import Event
from meeplehall.server.analysis.spots import reach
from meeplehall.server.club.gate import need_member
from meeplehall.server.club.invitations import invite
from meeplehall.server.club.rated import need_conditions
from meeplehall.server.http.bodies import read_body
from meeplehall.server.http.routes.common import TABLE, TheRuntime, Who, api_router
from meeplehall.server.http.routes.seats import sit
from meeplehall.server.http.schemas.analysis import PlayOnFromSpot
from meeplehall.server.http.schemas.replies import TableInfo
from meeplehall.server.http.schemas.requests import NewSeat, NewTable, PlayOn, Sit
from meeplehall.server.runtime import Runtime
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import Access, Caller, need_started, seat_at
from meeplehall.server.tables.names import named_apart
from meeplehall.server.tables.new_game import deal, seating_order
from meeplehall.server.tables.rematch import draft_rematch
from meeplehall.server.tables.seat_options import follow_seating
from meeplehall.server.tables.secrets_shown import show_secrets
from meeplehall.server.tables.service import Edit, TableService
from meeplehall.store.archive.reader import read_game_file
from meeplehall.store.draft import Draft, new_table
from meeplehall.store.errors import Refusal
from meeplehall.store.limits import MAX_EXPORT_BYTES
from meeplehall.store.model import ChatMessage, Seat, Table
from meeplehall.store.queries import history
from meeplehall.store.queries.keys import HOST, Grant

router = api_router()


@router.post("/tables", status_code=201)
def create_table(body: NewTable, runtime: TheRuntime, caller: Who) -> TableInfo:
    """The seats are turned round the table so that the starting player has the first."""
    _admit(runtime.service, caller, body.password)
    events: list[Event] = []
    state, seed = deal(body.game, len(body.seats), body.options, body.seed, body.setup, events)
    as_given = body.setup is not None and body.first is None
    order = range(state.players) if as_given else seating_order(state, body.first)
    if body.setup is None:
        state = follow_seating(state, seed, order, events)
    entries = named_apart([_seat(wanted) for wanted in body.seats])
    seats = [entries[entry] for entry in order]
    people = sum(seat.kind != "bot" for seat in seats)
    draft = new_table(
        state,
        seats,
        origin="new" if body.setup is None else "setup",
        seed=seed,
        chosen_seed=body.seed is not None,
        hints=people <= 1 if body.hints is None else body.hints,
        label=body.label,
        clock=None if body.clock is None or body.clock.kind == "none" else body.clock,
        events=events,
    )
    draft.change(
        title=body.title or None, listed=body.listed, rated=body.rated, memory_aid=body.memory_aid
    )
    if body.listed or body.rated:
        need_member(runtime.database, caller)
    for seat, entry in enumerate(order):
        if player := body.seats[entry].player:
            if player == caller.player:
                raise Refusal("already-at-table", "the host cannot be invited")
            invite(runtime, caller, draft, seat, player)
    return _store_as_host(runtime, caller, draft)


@router.post(TABLE + "/rematch")
def rematch(table_id: str, runtime: TheRuntime, caller: Who) -> TableInfo:
    """The same people and options on a new seed. All who ask get the same new table.

    After a rated game the others' seats are only kept for them, until they ask too.
    """
    service = runtime.service
    asker = caller.player or caller.need_key()

    def action(edit: Edit) -> str:
        table = edit.live.table
        if not edit.access.seats:
            edit.access.need_host()
        if not table.over:
            raise Refusal("table-not-over", "a rematch follows a game that is over")
        if table.rematch is not None:
            # Unless it has been deleted since.
            with suppress(Refusal):
                service.tables.head(table.rematch)
                return table.rematch
        if table.rated:
            need_member(service.database, caller)
        service.count_new_table(caller)
        draft, grants = draft_rematch(service.database, edit.live, asker, edit.access.seats)
        service.need_room_for_bots(draft.table)
        edit.rematch = draft, grants
        edit.draft.change(rematch=draft.table.id)
        edit.draft.note("rematch", min(edit.access.seats, default=None), table=draft.table.id)
        return draft.table.id

    live, access = service.visit(service.edit(table_id, caller, action), caller)
    table = live.table
    kept = table.seat_kept_for(caller.player)
    if table.rated and table.status == "waiting" and kept is not None:
        invitation = table.seats[kept].invitation
        assert invitation is not None
        return sit(table.id, Sit(name=invitation.name, seat=kept), runtime, caller)
    return presenters.table_info(table, access)


@router.post(TABLE + "/play-on", status_code=201)
def play_on(table_id: str, body: PlayOn, runtime: TheRuntime, caller: Who) -> TableInfo:
    """A new game against bots from a step of the replay. The old game stays as it is."""
    service = runtime.service
    _admit(service, caller, body.password)
    live, access = service.visit(table_id, caller)
    table = live.table
    need_started(table)
    access.need_to_see_all(table)
    seat_at(table, body.seat)
    person = Seat(kind="person", name=body.name or _own_name(table, access, body.seat))
    stop = history.stop_at(history.stops(service.database, live), body.step)
    if stop.to_move is None:
        raise Refusal("table-over", "the game is over at that step; choose an earlier one")
    bot = Seat(kind="bot", bot=body.bot)
    draft = new_table(
        history.state_at(service.database, live, stop.revision),
        [person if seat == body.seat else bot for seat in range(len(table.seats))],
        origin="play-on",
        seed=table.seed,
        chosen_seed=table.chosen_seed,
        hints=True,
    )
    # Before the mark, so that a refusal leaves none.
    service.need_room_for_bots(draft.table)
    service.edit(table_id, caller, show_secrets)
    return _store_as_host(runtime, caller, draft)


@router.post("/analysis/play-on", status_code=201)
def play_on_from_spot(body: PlayOnFromSpot, runtime: TheRuntime, caller: Who) -> TableInfo:
    """A new game against bots from a position of the analysis board."""
    _admit(runtime.service, caller, body.password)
    reached = reach(runtime.service, caller, body)
    reached.need_seat(body.seat)
    reached.need_mover()
    person, bot = Seat(kind="person", name=body.name), Seat(kind="bot", bot=body.bot)
    draft = new_table(
        reached.state,
        [person if seat == body.seat else bot for seat in range(reached.state.players)],
        origin="play-on" if body.source.kind == "replay" else "setup",
        seed=None,
        chosen_seed=False,
        hints=True,
    )
    return _store_as_host(runtime, caller, draft)


@router.post(
    "/import",
    status_code=201,
    openapi_extra={
        "requestBody": {
            "required": True,
            "content": {"application/json": {"schema": {"description": "An exported game."}}},
        }
    },
)
async def import_game(
    request: Request,
    runtime: TheRuntime,
    caller: Who,
    x_table_password: Annotated[str | None, Header(description="Percent-encoded.")] = None,
) -> TableInfo:
    """A new table from an exported game. The caller hosts it and holds every person's seat."""
    _admit(runtime.service, caller, unquote(x_table_password or ""))
    with runtime.connections.holding(caller.address):
        data = await read_body(request, MAX_EXPORT_BYTES)
        async with runtime.one_import:
            draft, chat = await run_in_threadpool(read_game_file, data)
            return await run_in_threadpool(_store_as_host, runtime, caller, draft, chat)


def _admit(service: TableService, caller: Caller, password: str | None) -> None:
    caller.need_key()
    service.need_password(caller, password)
    service.count_new_table(caller)


def _own_name(table: Table, access: Access, chosen: int) -> str | None:
    own = chosen if chosen in access.seats else min(access.seats, default=None)
    return None if own is None else table.seats[own].name


def _seat(wanted: NewSeat) -> Seat:
    if wanted.kind == "bot":
        return Seat(kind="bot", name=wanted.name, bot=wanted.bot or "normal")
    return Seat(kind="person" if wanted.kind == "here" else "open", name=wanted.name)


def _store_as_host(
    runtime: Runtime, caller: Caller, draft: Draft, chat: Iterable[ChatMessage] = ()
) -> TableInfo:
    caller = runtime.callers.enrol(caller)
    here = [number for number, seat in enumerate(draft.table.seats) if seat.kind == "person"]
    # Whoever imports a game holds its seats without having played it.
    if draft.table.origin != "import":
        for number in here:
            draft.change_seat(number, player=caller.player)
        need_conditions(draft.table)
        if len(here) == 1:
            runtime.callers.learn_name(caller, draft.table.seats[here[0]].name)
    roles = frozenset([HOST, *here])
    runtime.service.create(draft, [Grant(caller.need_player(), role) for role in roles], chat)
    return presenters.table_info(draft.table, Access.of(caller, roles))
