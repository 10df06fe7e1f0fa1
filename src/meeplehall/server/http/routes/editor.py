"""For the position editor: what a set-up looks like, and any position as a set-up."""

from typing import Final

from meeplehall.server.analysis.spots import play_names, reach
from meeplehall.server.http.routes.common import TheRuntime, Who, api_router
from meeplehall.server.http.schemas.analysis import SetupSource, Spot
from meeplehall.server.http.schemas.editor import AsSetup, SetupView
from meeplehall.server.tables.new_game import deal
from meeplehall.store.errors import Refusal

router = api_router()

# More than any turn, or the end of a round, takes.
_MOST_MOVES_AWAY: Final = 100


@router.post("/editor/view")
def view_setup(body: SetupSource) -> SetupView:
    """An impossible set-up is refused with the `code` of its fault, and where it is `at`."""
    state, _ = deal(body.game, body.players, body.options, body.seed, body.setup)
    return SetupView(view=state.full_view())


@router.post("/editor/setup")
def as_setup(body: Spot, runtime: TheRuntime, caller: Who) -> AsSetup:
    """The latest start of a turn among the moves, or else the next one. Decks are left out."""
    state = reach(runtime.service, caller, Spot(source=body.source)).state
    passed = [state.clone()]
    for name in body.moves:
        play_names(state, [name])
        passed = [*passed[-_MOST_MOVES_AWAY:], state.clone()]
    exact = state.as_setup() is not None
    found = next(filter(None, (each.as_setup() for each in reversed(passed))), None)
    for _ in range(_MOST_MOVES_AWAY):
        if found is not None or state.to_move is None:
            break
        state.apply(state.legal_moves()[0])
        found = state.as_setup()
    if found is None:
        raise Refusal("table-over", "no turn follows that position; choose an earlier one")
    return AsSetup(game=state.game, players=state.players, exact=exact, **found)
