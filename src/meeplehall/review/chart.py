"""The points of a review's chart, and how far luck moved them. Neither needs a search."""

from statistics import fmean

from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.review.coach import coach_for

# What a reveal showed is compared with this many others that it might have.
_OTHER_DRAWS = 12


def chart_point(state: State) -> dict[str, list[float]]:
    """What each entry of `scores()` can expect; the last may be a solo rival's."""
    planner = coach_for(state).planner
    forecasts = [planner.forecast(state, seat) for seat in range(state.players)]
    scores = [each.expected_score for each in forecasts]
    chances = [each.win_chance for each in forecasts]
    if len(state.scores()) > state.players:
        scores.append(forecasts[0].opponent_score)
        chances.append(1 - chances[0])
    # Each seat's chance is judged from its own knowledge, so they need not add up by themselves.
    whole = sum(chances)
    return {
        "expected": [round(score, 1) for score in scores],
        "win_chances": [round(x / whole if whole else 1 / len(chances), 3) for x in chances],
    }


def luck_of(state: State, moves: list[int], rng: Rng) -> dict[str, float]:
    """How much better the plan's reveal turned out for its maker than it does on average."""
    seat, planner = state.to_move, coach_for(state).planner
    assert seat is not None
    forecasts = []
    for deal in range(1 + _OTHER_DRAWS):
        world = state.resample(seat, rng.seed()) if deal else state.clone()
        if not [world.apply(move) for move in moves][-1]:
            return {"points": 0.0, "win_chance": 0.0}
        forecasts.append(planner.forecast(world, seat))
    real, *others = forecasts
    return {
        "points": round(real.expected_score - fmean(x.expected_score for x in others), 1),
        "win_chance": round(real.win_chance - fmean(x.win_chance for x in others), 3),
    }
