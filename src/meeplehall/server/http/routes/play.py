"""Moves, undo, and why a move is not open."""

from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Annotated, Any, Final

from fastapi import Query, Request
from starlette.concurrency import run_in_threadpool

from meeplehall.core.errors import IllegalMove
from meeplehall.server.http.routes.common import (
    SEAT,
    SeatInPath,
    TheRuntime,
    Who,
    api_router,
    caller_of,
    runtime_of,
)
from meeplehall.server.http.schemas.replies import Update, Why
from meeplehall.server.http.schemas.requests import Play, Undo
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import need_started, need_turn
from meeplehall.server.tables.service import Edit
from meeplehall.store.errors import Refusal
from meeplehall.store.model import Revision, Table
from meeplehall.store.queries import history

router = api_router()


# These two find their caller by hand: FastAPI's dependencies cost a tenth of a whole move.
_NEEDS_KEY: Final[dict[str, Any]] = {"security": [{"key": []}]}


@router.post(SEAT + "/moves", openapi_extra=_NEEDS_KEY)
async def play(table_id: str, seat: SeatInPath, body: Play, request: Request) -> Update:
    """Play one or more moves of a turn. They are stored together, and are one step of undo.

    If one fails after a reveal, those through the reveal are stored, and the refusal counts them.
    """
    return await _once(
        request, table_id, seat, body, lambda edit: edit.draft.play(seat, body.moves, body.id)
    )


@router.post(SEAT + "/undo", openapi_extra=_NEEDS_KEY)
async def undo(table_id: str, seat: SeatInPath, body: Undo, request: Request) -> Update:
    """Take back the last request's moves, but never a reveal or the start of the turn."""

    def take_back(edit: Edit) -> None:
        back_to = edit.live.table.undo_to
        if back_to is None:
            raise Refusal("nothing-to-undo", "undo stops at a reveal and at the start of the turn")
        edit.need_room()
        earlier = history.position_at(runtime_of(request).database, edit.live, back_to)
        edit.draft.undo(seat, earlier, body.id)

    return await _once(request, table_id, seat, body, take_back)


@router.get(SEAT + "/why")
def why_illegal(
    table_id: str,
    seat: SeatInPath,
    move: Annotated[str, Query(max_length=200)],
    runtime: TheRuntime,
    caller: Who,
) -> Why:
    """The engine's reason why a move is not open, or null if it is."""
    live, access = runtime.service.visit(table_id, caller)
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
    request: Request, table_id: str, seat: int, body: Play | Undo, change: Callable[[Edit], None]
) -> Update:
    """Make the change, unless a request with this id has made it already."""
    runtime, caller = runtime_of(request), caller_of(request)
    tries = count()

    def make(edit: Edit) -> tuple[Table, Revision]:
        need_turn(edit.live.table, seat, body.revision)
        change(edit)
        return edit.draft.table, edit.draft.revisions[-1]

    def action(edit: Edit) -> tuple[Table, Revision]:
        edit.access.need_seat(edit.live.table, seat)
        # Repeats are rare, so look for one only once the table, or the store's index, says no.
        if next(tries) == 0:
            with suppress(Refusal):
                return make(edit)
        earlier = history.by_request(runtime.database, edit.live, seat, body.id)
        return make(edit) if earlier is None else (edit.live.table, earlier)

    with runtime.metrics.move_seconds.time():
        table, revision = await run_in_threadpool(runtime.service.edit, table_id, caller, action)
        if revision.refusal:
            raise Refusal(**revision.refusal)
        return presenters.move_update(table, revision, seat)
