"""Moves, undo, and why a move is not open."""

from collections.abc import Callable, Coroutine
from typing import Annotated, Any, Final

from fastapi import Query, Request, Response
from fastapi.routing import APIRoute
from pydantic import ValidationError

from meeplehall.server.http.bodies import PARSED_BODY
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
from meeplehall.server.tables.access import need_started
from meeplehall.store.limits import MAX_SEATS

router = api_router()


# These two find their caller by hand: FastAPI's dependencies cost a tenth of a whole move.
_NEEDS_KEY: Final[dict[str, Any]] = {"security": [{"key": []}]}
_SEATS: Final = {str(seat): seat for seat in range(MAX_SEATS)}


class _QuickRoute(APIRoute):
    """Takes a sound move as the guard has parsed it. FastAPI is left to word any refusal."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        usual = super().get_route_handler()

        async def handle(request: Request) -> Response:
            try:
                seat = _SEATS[request.path_params["seat"]]
                body = Play.model_validate(request.scope[PARSED_BODY])
            except (KeyError, ValidationError):
                return await usual(request)
            return await play(request.path_params["table_id"], seat, body, request)

        return handle


async def play(table_id: str, seat: SeatInPath, body: Play, request: Request) -> Response:
    """Play one or more moves of a turn. They are stored together, and are one step of undo.

    If one fails after a reveal, those through the reveal are stored, and the refusal counts them.
    """
    return await _make(request, table_id, seat, body)


router.add_api_route(
    SEAT + "/moves",
    play,
    methods=["POST"],
    response_model=Update,
    openapi_extra=_NEEDS_KEY,
    route_class_override=_QuickRoute,
)


@router.post(SEAT + "/undo", response_model=Update, openapi_extra=_NEEDS_KEY)
async def undo(table_id: str, seat: SeatInPath, body: Undo, request: Request) -> Response:
    """Take back the last request's moves, but never a reveal or the start of the turn."""
    return await _make(request, table_id, seat, body)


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
    return presenters.why(state, move)


async def _make(request: Request, table_id: str, seat: int, body: Play | Undo) -> Response:
    table, revision = await runtime_of(request).moves.make(table_id, caller_of(request), seat, body)
    update = presenters.move_update(table, revision, seat)
    return Response(presenters.encoded(update), media_type="application/json")
