"""Moves, undo, and why a move is not open."""

from collections.abc import Callable
from typing import Annotated

from fastapi import Query
from starlette.concurrency import run_in_threadpool

from meeplehall.core.errors import IllegalMove
from meeplehall.server import showing
from meeplehall.server.access import Caller, need_started, need_turn
from meeplehall.server.hall import Edit
from meeplehall.server.routes.common import SEAT, SeatInPath, TheSite, Who, api_router
from meeplehall.server.schemas.replies import Update, Why
from meeplehall.server.schemas.requests import Play, Undo
from meeplehall.server.site import Site
from meeplehall.store import history
from meeplehall.store.errors import Refusal
from meeplehall.store.model import Revision, Table

router = api_router()


@router.post(SEAT + "/moves")
async def play(table_id: str, seat: SeatInPath, body: Play, site: TheSite, caller: Who) -> Update:
    """Play one or more moves of a turn. They are stored together, and are one step of undo."""
    return await _once(
        site, caller, table_id, seat, body, lambda edit: edit.draft.play(seat, body.moves, body.id)
    )


@router.post(SEAT + "/undo")
async def undo(table_id: str, seat: SeatInPath, body: Undo, site: TheSite, caller: Who) -> Update:
    """Take back the last request's moves, but never a reveal or the start of the turn."""

    def take_back(edit: Edit) -> None:
        back_to = edit.live.table.undo_to
        if back_to is None:
            raise Refusal("nothing-to-undo", "undo stops at a reveal and at the start of the turn")
        edit.need_room()
        edit.draft.undo(seat, history.position_at(site.database, edit.live, back_to), body.id)

    return await _once(site, caller, table_id, seat, body, take_back)


@router.get(SEAT + "/why")
def why_illegal(
    table_id: str,
    seat: SeatInPath,
    move: Annotated[str, Query(max_length=200)],
    site: TheSite,
    caller: Who,
) -> Why:
    """The engine's reason why a move is not open, or null if it is."""
    live, access = site.hall.visit(table_id, caller)
    table, state = live.table, live.state
    access.need_seat(table, seat)
    need_started(table)
    if table.over:
        return Why(reason={"code": "game-over"})
    # The engine would answer from the hand of whoever is to move.
    if table.person_to_move != seat:
        return Why(reason={"code": "not-your-turn"})
    try:
        return Why(reason=state.why_illegal(state.parse_move(move)))
    except IllegalMove as error:
        return Why(reason=error.reason)


async def _once(
    site: Site,
    caller: Caller,
    table_id: str,
    seat: int,
    request: Play | Undo,
    change: Callable[[Edit], None],
) -> Update:
    def action(edit: Edit) -> tuple[Table, Revision]:
        table = edit.live.table
        edit.access.need_seat(table, seat)
        earlier = history.by_request(site.database, edit.live, seat, request.id)
        if earlier is not None:
            return table, earlier
        need_turn(table, seat, request.revision)
        change(edit)
        return edit.draft.table, edit.draft.revisions[-1]

    with site.metrics.move_seconds.time():
        table, revision = await run_in_threadpool(site.hall.edit, table_id, caller, action)
        return showing.move_update(table, revision, seat)
