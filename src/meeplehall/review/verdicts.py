"""Weighing one plan against the best.

The search names the best plan. Its own figure for the gap favours whichever plan it happened to
overrate, so the gap is measured again, by paired play-outs in fresh deals.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from meeplehall.bots.planning import Plan
from meeplehall.core.chance import Rng
from meeplehall.core.errors import IllegalMove
from meeplehall.core.state import State
from meeplehall.review import reasons
from meeplehall.review.coach import coach_for
from meeplehall.review.hinting import Hint, explained, told
from meeplehall.review.odds import Odds
from meeplehall.review.play_outs import PlayOuts
from meeplehall.review.searching import DEALS_FOR_REASONS, search
from meeplehall.review.trails import Pair

_DEALS_AT_A_TIME = 4
# A mistake's cost is this many standard errors from nothing.
_STANDARD_ERRORS = 2.0
# Play-outs stop early once a cost is known to within this share of itself.
_PRECISION = 0.2


class Weighing:
    """What a whole plan costs the seat to move, against the best plan or else `against`.

    With one seed, a review and the analysis board give a plan the same cost.
    """

    def __init__(
        self, state: State, moves: list[int], seed: int, against: list[int] | None = None
    ) -> None:
        rng = Rng(f"review/{seed}/{state.turn}")
        self._play_outs = PlayOuts(state, rng)
        self._rng, self._moves, self._scale = rng, moves, self._play_outs.coach.scale
        plans = search(self._play_outs.start, self._play_outs.coach.budgets.review, rng, moves)
        self._best, chosen = plans[0], next(plan for plan in plans if plan.moves == moves)
        if against is not None:
            self._best = Plan(against, plans[0].value, plans[0].expected_score, plans[0].lead)
        self._plans = [self._best, *(plan for plan in plans if plan.moves != self._best.moves)]
        self.search_gap = 0.0 if self._best.moves == moves else self._best.value - chosen.value
        self.lead, self.error = self.search_gap, chosen.noise if self.search_gap else 0.0
        self.points = self.lead * self._scale.own_part
        self.is_mistake = False
        self.deals = 0
        if self.search_gap > self._scale.suspicion:
            self._measure()

    def _measure(self) -> None:
        scale = self._scale
        for self.deals in range(DEALS_FOR_REASONS, scale.most_deals + 1, _DEALS_AT_A_TIME):
            lead, error = self.pair().difference(attrgetter("outlook.lead"), scale.usual_spread)
            is_small = lead + error < scale.smallest_mistake
            if is_small or (lead - error > scale.smallest_mistake and error < _PRECISION * lead):
                break
        self.is_mistake = lead >= max(scale.smallest_mistake, _STANDARD_ERRORS * error)
        self.lead, self.error = max(lead, 0.0), error
        self.points = self.pair().difference(attrgetter("outlook.score")).mean if lead > 0 else 0.0

    def pair(self) -> Pair:
        """The best plan, then the one weighed."""
        deals = max(self.deals, DEALS_FOR_REASONS)
        return self._play_outs.pair(self._best.moves, self._moves, deals)

    def cost(self) -> dict[str, float]:
        odds = Odds(self._play_outs, self._best, self.deals)
        chance = round(odds.win_chance(0) - odds.win_chance(self.lead), 3)
        return {"lead": round(self.lead, 1), "points": round(self.points, 1), "win_chance": chance}

    def hints(self) -> tuple[Hint, Hint]:
        """The best plan and the one weighed, with their lines in one deal."""
        play_outs, coach, best = self._play_outs, self._play_outs.coach, self._best.moves
        if best == self._moves:
            (hint,) = explained(play_outs, self._plans, 1, DEALS_FOR_REASONS, self._rng)
            return hint, hint
        pair, points, lead = self.pair(), round(self.points, 1), round(self.lead, 1)
        odds = Odds(play_outs, self._best, len(pair.trails))
        equal = not self.is_mistake and self.lead <= self._scale.suspicion + self._scale.resolution
        if equal:
            ahead, behind = (reasons.how_they_differ(coach, p) for p in (pair, pair.swapped()))
        else:
            ahead = reasons.why_better(coach, pair, points, lead)
            behind = reasons.why_worse(coach, pair.swapped(), points, lead)
        deal, standing = reasons.telling_deal(pair, ahead), odds.standing(points, self.lead, equal)
        return (
            told(play_outs, best, odds.standing(0, 0, True), ahead, self._moves, deal, self._rng),
            told(play_outs, self._moves, standing, behind, best, deal, self._rng),
        )


@dataclass(frozen=True)
class Verdict:
    # Whether the plan is about as good as the best.
    accepted: bool
    cost: dict[str, float]
    plan: Hint
    best: Hint


def judge(
    state: State, moves: Sequence[str], seed: int = 0, mistake: dict[str, Any] | None = None
) -> Verdict:
    """Judge the plan that starts with these moves; with a review's `mistake`, as a second try."""
    if state.to_move is None:
        raise IllegalMove("the game is over, so there is no plan to judge", {"code": "game-over"})
    rng = Rng(f"verdict/{seed}")
    known = state.resample(state.to_move, rng.seed())
    plan, is_whole = first_plan(known, moves)
    if not is_whole:
        plan += search(known, 0, rng)[0].moves
    answer = None if mistake is None else list(map(state.parse_move, mistake["better"]["moves"]))
    weighing = Weighing(state, plan, seed, answer)
    best, tried = weighing.hints()
    allowed = coach_for(state).scale.smallest_mistake
    if mistake is not None:
        is_same = tried.move_names == mistake["played"]["moves"]
        allowed = 0 if is_same else min(allowed, mistake["cost"]["lead"] / 2)
    return Verdict(weighing.lead < allowed, weighing.cost(), tried, best)


def first_plan(state: State, names: Sequence[str]) -> tuple[list[int], bool]:
    """Play the moves up to the first reveal or the turn's end, and say if they reached one."""
    turn, moves = state.turn, []
    for name in names:
        moves.append(state.parse_move(name))
        if state.apply(moves[-1]) or state.turn != turn or state.to_move is None:
            return moves, True
    return moves, False
