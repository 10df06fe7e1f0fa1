"""What the shipped network expects of a position, for other people's bots."""

from dataclasses import dataclass
from typing import SupportsIndex

from meeplehall.core.state import State


@dataclass(frozen=True)
class Evaluation:
    expected_score: float
    win_chance: float


def evaluate(state: State, seat: SupportsIndex) -> Evaluation:
    """How the seat can expect the game to end, from what it knows.

    An action that has been begun is first finished in the way that the network likes best.
    """
    # Imported late, so that using the engine alone does not load NumPy.
    from meeplehall.bots.planners import planner_at

    planner, known = planner_at(state), state.resample(seat, 0)
    settled = known if known.to_move is None else planner.after_action(known)
    forecast = planner.forecast(settled, int(seat))
    return Evaluation(forecast.expected_score, forecast.win_chance)
