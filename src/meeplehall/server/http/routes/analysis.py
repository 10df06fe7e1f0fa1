"""The analysis board, and whatever else plays from a position that is no stored table."""

from meeplehall.core.errors import IllegalMove
from meeplehall.server.analysis.presenters import spot_shown
from meeplehall.server.analysis.spots import reach
from meeplehall.server.http.routes.common import TheRuntime, Who, api_router
from meeplehall.server.http.schemas.analysis import ShowSpot, SpotShown, WhyAtSpot
from meeplehall.server.http.schemas.replies import Why

router = api_router()


@router.post("/analysis/position")
def spot_position(body: ShowSpot, runtime: TheRuntime, caller: Who) -> SpotShown:
    """The position after the moves. Nothing is stored, and the source stays as it is."""
    return spot_shown(reach(runtime.service, caller, body), body.seat, body.history)


@router.post("/analysis/why")
def spot_why_illegal(body: WhyAtSpot, runtime: TheRuntime, caller: Who) -> Why:
    """The engine's reason why a move is not open, or null if it is."""
    state = reach(runtime.service, caller, body).state
    try:
        return Why(reason=state.why_illegal(state.parse_move(body.move)))
    except IllegalMove as error:
        return Why(reason=error.reason)
