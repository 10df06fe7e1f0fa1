"""Who sits where. Asking again for what is already so changes nothing, so a retry is safe."""

from fastapi import Query

from meeplehall.server.clocks.deadlines import stand_in
from meeplehall.server.club.gate import need_member
from meeplehall.server.club.rated import need_unrated
from meeplehall.server.http.links import qr_picture, table_url
from meeplehall.server.http.routes.common import (
    SEAT,
    TABLE,
    BaseUrl,
    SeatInPath,
    TheRuntime,
    Who,
    api_router,
)
from meeplehall.server.http.schemas.replies import Link, TableInfo
from meeplehall.server.http.schemas.requests import HandToBot, Rename, SeatOptions, Sit
from meeplehall.server.tables import departures, presenters, seat_links, seat_options
from meeplehall.server.tables.access import Access, need_not_over, need_started, seat_at
from meeplehall.server.tables.names import distinct_name
from meeplehall.server.tables.service import Edit
from meeplehall.store.errors import Refusal
from meeplehall.store.model import Table
from meeplehall.store.queries import keys

router = api_router()


@router.post(TABLE + "/sit")
def sit(table_id: str, body: Sit, runtime: TheRuntime, caller: Who) -> TableInfo:
    """Take an open seat, or the one that is kept for the caller.

    The game starts when the last one is taken. A name that is in use at the table gets a number
    after it.
    """
    caller = runtime.callers.enrol(caller)
    player, program = caller.need_player(), bool(body.program)

    def action(edit: Edit) -> TableInfo:
        table, access = edit.live.table, edit.access
        if program:
            need_unrated(table, "no program may play")
        for held in access.seats:
            as_asked = table.seats[held].name in (body.name, _name_for(table, held, body.name))
            if as_asked and body.seat in (None, held):
                return _shown(edit)
        need_not_over(table)
        kept = table.seat_kept_for(player)
        if table.rated and (access.seats or any(each.player == player for each in table.seats)):
            raise Refusal("one-seat-each", "at a rated table nobody may hold two seats")
        if table.rated and kept is None:
            need_member(runtime.database, caller)
        seat = body.seat if body.seat is not None else _seat_to_take(table, kept)
        if kept not in (None, seat):
            raise Refusal("already-at-table", f"seat {kept} is kept for you; take that one")
        if seat_at(table, seat).kind != "open":
            raise Refusal("seat-taken", f"seat {seat} is taken")
        seat_options.choose(edit.draft, seat, body.options)
        edit.grants.append(keys.Grant(player, seat))
        edit.access = Access(access.seats | {seat}, access.host)
        name = _name_for(table, seat, body.name)
        edit.draft.change_seat(seat, kind="person", name=name, player=player, program=program)
        if program:
            edit.draft.change(bot_helped=True)
        edit.draft.note("sit", seat, **_given(name=name, by="program" if program else None))
        return _shown(edit)

    # Without a name, a program stays out of the club's list of players.
    if not program:
        runtime.callers.learn_name(caller, body.name)
    return runtime.service.edit(table_id, caller, action)


@router.put(SEAT + "/name")
def rename(
    table_id: str, seat: SeatInPath, body: Rename, runtime: TheRuntime, caller: Who
) -> TableInfo:
    def action(edit: Edit) -> TableInfo:
        table = edit.live.table
        edit.access.need_seat(table, seat)
        before = table.seats[seat].name
        if before != body.name:
            need_not_over(table)
            edit.need_room()
            if _name_for(table, seat, body.name) != body.name:
                raise Refusal("name-taken", "someone else at the table has that name")
            edit.draft.change_seat(seat, name=body.name)
            edit.draft.note("rename", seat, **_given(name=body.name, was=before))
        return _shown(edit)

    return runtime.service.edit(table_id, caller, action)


@router.put(SEAT + "/options")
def choose_options(
    table_id: str, seat: SeatInPath, body: SeatOptions, runtime: TheRuntime, caller: Who
) -> TableInfo:
    """While the table waits, choose for your seat. The host chooses for bots and open seats."""

    def action(edit: Edit) -> TableInfo:
        if seat_at(edit.live.table, seat).kind == "person":
            edit.access.need_seat(edit.live.table, seat)
        else:
            edit.access.need_host()
        edit.need_room()
        seat_options.choose(edit.draft, seat, body.options)
        return _shown(edit)

    return runtime.service.edit(table_id, caller, action)


@router.post(SEAT + "/leave")
def leave(table_id: str, seat: SeatInPath, runtime: TheRuntime, caller: Who) -> TableInfo:
    """Make the seat an open one, which no earlier key holds.

    Once the game has started only the host may, and it then waits until the seat is taken again.
    """

    def action(edit: Edit) -> TableInfo:
        table, access = edit.live.table, edit.access
        sitter = seat_at(table, seat)
        if sitter.kind == "open":
            return _shown(edit)
        _need_holder_or_host(edit, seat)
        need_not_over(table)
        edit.need_room()
        if sitter.resigned:
            raise Refusal("resigned", "a resignation cannot be taken back")
        if table.status == "playing":
            if not access.host:
                raise Refusal("already-started", "the game has started; resign, or ask the host")
            need_unrated(table, "no seat changes hands once the game has started")
            seat_links.need_person(edit, seat)
            edit.draft.change(exposed=True)
        departures.vacate(edit, seat, by_host=seat not in access.seats)
        edit.access = Access(access.seats - {seat}, access.host)
        return _shown(edit)

    return runtime.service.edit(table_id, caller, action)


@router.post(SEAT + "/resign")
def resign(table_id: str, seat: SeatInPath, runtime: TheRuntime, caller: Who) -> TableInfo:
    """The game ends unless two other seats are still in it. If they are, a bot plays on."""

    def action(edit: Edit) -> TableInfo:
        table = edit.live.table
        edit.access.need_seat(table, seat)
        if not table.seats[seat].resigned:
            need_started(table)
            need_not_over(table)
            departures.resign(edit, seat)
        return _shown(edit)

    return runtime.service.edit(table_id, caller, action)


@router.post(SEAT + "/bot")
def hand_to_bot(
    table_id: str, seat: SeatInPath, body: HandToBot, runtime: TheRuntime, caller: Who
) -> TableInfo:
    """Let a bot fill an open seat, or stand in for a person until they take the seat back.

    At a table with a clock, the other players may do that too, but like the host only once the
    person's time has run out, and they cannot choose the bot.
    """

    def action(edit: Edit) -> TableInfo:
        sitter = seat_at(edit.live.table, seat)
        if edit.live.table.clock and sitter.kind == "person" and seat not in edit.access.seats:
            _hand_over_overdue(edit, seat)
            return _shown(edit)
        _need_holder_or_host(edit, seat)
        need_not_over(edit.live.table)
        if sitter.bot != body.bot:
            need_unrated(edit.live.table, "a bot plays only for someone whose time has run out")
            edit.need_room()
            if sitter.kind == "open":
                edit.draft.change_seat(seat, kind="bot", name=None)
            elif sitter.kind == "person":
                edit.draft.change(bot_helped=True)
            edit.draft.change_seat(seat, bot=body.bot)
            was = "open" if sitter.kind == "open" else None
            edit.draft.note("bot", seat, **_given(bot=body.bot, was=was))
        return _shown(edit)

    return runtime.service.edit(table_id, caller, action)


@router.delete(SEAT + "/bot")
def take_seat_back(table_id: str, seat: SeatInPath, runtime: TheRuntime, caller: Who) -> TableInfo:
    def action(edit: Edit) -> TableInfo:
        _need_holder_or_host(edit, seat)
        seat_links.need_person(edit, seat)
        need_not_over(edit.live.table)
        sitter = edit.live.table.seats[seat]
        if sitter.resigned:
            raise Refusal("resigned", "a resignation cannot be taken back")
        if sitter.bot:
            edit.draft.change_seat(seat, bot=None)
            edit.draft.note("return", seat)
        return _shown(edit)

    return runtime.service.edit(table_id, caller, action)


@router.post(SEAT + "/link")
def private_link(
    table_id: str,
    seat: SeatInPath,
    runtime: TheRuntime,
    caller: Who,
    base_url: BaseUrl,
    host: bool = Query(False, description="Whether the link also carries the caller's hosting."),
) -> Link:
    """A key for this seat alone, for another device or a program. The caller keeps the seat."""
    live, access = runtime.service.visit(table_id, caller)
    access.need_seat(live.table, seat)
    key = keys.new_seat_key()
    roles = [seat, keys.HOST] if host else [seat]
    keys.share(runtime.database, caller.need_key(), keys.hash_key(key), (table_id, roles))
    return _link(base_url, table_id, key)


@router.post(SEAT + "/reissue")
def reissue(
    table_id: str, seat: SeatInPath, runtime: TheRuntime, caller: Who, base_url: BaseUrl
) -> Link:
    """A new key for the seat. Every earlier one loses it, and the log says so."""

    def action(edit: Edit) -> str:
        edit.access.need_host()
        if not caller.operator:
            need_unrated(edit.live.table, "only the operator may reissue a seat")
        return seat_links.reissue(edit, seat)

    return _link(base_url, table_id, runtime.service.edit(table_id, caller, action))


def _hand_over_overdue(edit: Edit, seat: int) -> None:
    table = edit.live.table
    assert table.clock is not None
    if not edit.access.seats:
        edit.access.need_host()
    need_not_over(table)
    if table.seats[seat].bot:
        return
    if not (table.clock.overdue and table.clock.running == seat):
        raise Refusal("time-left", "that player's time has not run out")
    stand_in(edit.draft, seat, by="others")


def _need_holder_or_host(edit: Edit, seat: int) -> None:
    if seat not in edit.access.seats:
        edit.access.need_host()


def _seat_to_take(table: Table, kept: int | None) -> int:
    if kept is not None:
        return kept
    if table.status != "waiting":
        raise Refusal("table-full", "every seat is taken")
    for number, seat in enumerate(table.seats):
        if seat.free:
            return number
    raise Refusal("seat-kept", "every open seat is kept for an invited player")


def _name_for(table: Table, seat: int, wanted: str) -> str:
    return distinct_name(wanted, table.seats[:seat] + table.seats[seat + 1 :])


def _given(**values: str | None) -> dict[str, str]:
    return {name: value for name, value in values.items() if value is not None}


def _shown(edit: Edit) -> TableInfo:
    return presenters.table_info(edit.draft.table, edit.access)


def _link(base_url: str, table_id: str, key: str) -> Link:
    url = table_url(base_url, table_id, key)
    return Link(key=key, url=url, qr=qr_picture(url))
