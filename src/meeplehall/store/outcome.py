"""How a game ended, once resignations are counted."""

from collections.abc import Sequence

from meeplehall.core.state import State
from meeplehall.store.model import Outcome, Seat


def outcome_of(state: State, seats: Sequence[Seat]) -> Outcome | None:
    """Return `None` while the game goes on."""
    resigned = {number for number, seat in enumerate(seats) if seat.resigned}
    unfinished = state.to_move is not None
    if unfinished and (not resigned or len(seats) - len(resigned) > 1):
        return None
    scores = state.scores()
    # The engine's winners come first among equal scores, which keeps the game's own tie-break.
    best = state.winners()
    ranks = [(entry in resigned, entry not in best, -score) for entry, score in enumerate(scores)]
    places = [1 + sum(other < rank for other in ranks) for rank in ranks]
    return Outcome(
        scores=scores,
        breakdown=state.score_breakdown(),
        winners=[e for e, place in enumerate(places) if place == 1 and e not in resigned],
        places=places,
        by_resignation=unfinished,
    )
