"""Finding the best plans: `expert`'s search, corrected by play-outs."""

from operator import attrgetter

from meeplehall.bots.planning import Budget, Plan
from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.review.coach import coach_for
from meeplehall.review.play_outs import PlayOuts

# In how many deals each plan is played out for its reasons.
DEALS_FOR_REASONS = 8
# A quick look plays about this many turns in all the deals of one plan.
_TURNS_PER_PLAN = 90
# Play-outs follow a plan up less cleverly than the search does, so they never wholly replace it.
_MOST_TRUST = 0.7


def quick_deals(play_outs: PlayOuts, best: Plan) -> int:
    """Fewer where lines are long, so that the wait is much the same."""
    affordable = _TURNS_PER_PLAN // len(play_outs.of(best.moves, 1)[0].turns)
    return max(DEALS_FOR_REASONS // 2, min(affordable, DEALS_FOR_REASONS))


def search(state: State, positions: int, rng: Rng, played: list[int] | None = None) -> list[Plan]:
    """`expert`'s plans in a resampled state."""
    return coach_for(state).planner.plans(state, "expert", Budget(positions), rng, played)


def reconsidered(play_outs: PlayOuts, plans: list[Plan], most: int, deals: int) -> list[Plan]:
    """Correct the first few plans' gaps by the play-outs that a review would judge them by."""
    scale, best = play_outs.coach.scale, plans[0]
    for plan in plans[1:most]:
        pair = play_outs.pair(best.moves, plan.moves, deals)
        measured, error = pair.difference(attrgetter("outlook.lead"), scale.usual_spread)
        doubt = max(plan.noise, scale.smallest_mistake / 2)
        trust = min(doubt**2 / (doubt**2 + error**2), _MOST_TRUST)
        shift = trust * (best.value - plan.value - measured)
        plan.value += shift
        plan.lead += shift
        plan.expected_score += shift * scale.own_part
        plan.noise = min(plan.noise, error)
    ranked = sorted(plans, key=lambda plan: -plan.value)
    if ranked[0] is not best:
        best.noise = ranked[0].noise
    return ranked
