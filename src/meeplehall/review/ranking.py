"""Every action that is open to the seat to move, ranked from what that seat knows."""

from dataclasses import dataclass
from typing import Any

from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.review.hinting import Hint, explained
from meeplehall.review.odds import Odds
from meeplehall.review.play_outs import PlayOuts
from meeplehall.review.searching import DEALS_FOR_REASONS, quick_deals, reconsidered, search

_PLANS_EXPLAINED = 3
_DEEP_DEALS = 3 * DEALS_FOR_REASONS


@dataclass(frozen=True)
class Ranking:
    plans: list[Hint]
    # The best plan for each action, with its standing; best first.
    actions: list[dict[str, Any]]


def rank(state: State, seed: int = 0, deep: bool = False) -> Ranking:
    if state.to_move is None:
        return Ranking([], [])
    rng = Rng(f"ranking/{seed}")
    play_outs = PlayOuts(state, rng)
    known, coach = play_outs.start, play_outs.coach
    most = coach.scale.plans_played_out * (2 if deep else 1)
    plans = search(known, coach.budgets.deep_ranking if deep else coach.budgets.ranking, rng)
    deals = _DEEP_DEALS if deep else quick_deals(play_outs, plans[0])
    ceiling = plans[0].value
    plans = reconsidered(play_outs, plans, most, deals)
    with coach.planner.network.focus():
        others = coach.other_plans(known, plans, rng)
    for plan in others:
        # A first sight does not overrule the plan that won its play-outs.
        plan.value = min(plan.value, ceiling)
    odds = Odds(play_outs, plans[0], deals)
    actions: dict[int, dict[str, Any]] = {}
    standings = [(odds.of(plan), plan) for plan in plans + others]
    for standing, plan in sorted(standings, key=lambda each: each[0].behind):
        action = coach.action_of(known, plan.moves)
        names = {"action": known.move_name(action), "moves": list(map(known.move_name, plan.moves))}
        actions.setdefault(action, names | standing._asdict())
    # An action that the search left out is often a twin of one that it tried.
    shown = plans if len(plans) > 1 else plans + sorted(others, key=lambda plan: -plan.value)
    return Ranking(explained(play_outs, shown, _PLANS_EXPLAINED, deals, rng), [*actions.values()])
