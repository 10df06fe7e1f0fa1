"""The best plans for the seat to move, found from what that seat knows."""

from dataclasses import dataclass, field, replace
from typing import Any, SupportsIndex

from meeplehall.bots.planning import Plan
from meeplehall.core.chance import Rng
from meeplehall.core.errors import BadOption
from meeplehall.core.events import Event
from meeplehall.core.integers import as_int, as_seed
from meeplehall.core.state import State
from meeplehall.review import reasons
from meeplehall.review.odds import Odds, Standing
from meeplehall.review.play_outs import PlayOuts
from meeplehall.review.searching import quick_deals, reconsidered, search
from meeplehall.review.steps import PlanStep, play_steps
from meeplehall.review.trails import Merit, Reason

# How many deals an event must be common to before a hint tells of it.
_DEALS_COMPARED = 12


@dataclass(frozen=True)
class Hint:
    """A plan that ends at its first reveal, or with the turn."""

    moves: list[int]
    expected_score: float
    move_names: list[str]
    # What the plan is sure to do, as the log would tell it.
    events: list[Event]
    # For each move: its name, the decision that it answers, and its share of `events`.
    steps: list[PlanStep] = field(default_factory=list)
    # If not, the plan stops at a reveal, and the seat then decides how to go on.
    ends_turn: bool = False
    # The name of the move that the plan is about.
    action: str = ""
    win_chance: float = 0.0
    # Points of lead behind the best plan, and whether that is too little to tell them apart.
    behind: float = 0.0
    equal: bool = True
    # The names of everyone's moves that likely follow, in `state.resample(seat, deal)`.
    line: list[str] = field(default_factory=list)
    deal: int = 0
    # How it differs from the plan whose moves are named in `alternative`.
    reasons: list[Reason] = field(default_factory=list)
    alternative: list[str] | None = None

    def to_data(self) -> dict[str, Any]:
        data = vars(self) | {"moves": self.move_names}
        del data["move_names"]
        return data


def hints(state: State, seed: SupportsIndex = 0, count: SupportsIndex = 3) -> list[Hint]:
    """Return up to `count` plans for the seat to move, best first; none once the game is over."""
    rng = Rng(f"hints/{as_seed(seed)}")
    most = as_int(count)
    if most is None or most < 1:
        raise BadOption("count is a whole number from 1")
    if state.to_move is None:
        return []
    play_outs = PlayOuts(state, rng)
    plans = search(play_outs.start, play_outs.coach.budgets.hint, rng)
    deals = quick_deals(play_outs, plans[0])
    plans = reconsidered(play_outs, plans, play_outs.coach.scale.plans_played_out, deals)
    return explained(play_outs, plans, most, deals, rng)


def explained(
    play_outs: PlayOuts, plans: list[Plan], most: int, deals: int, rng: Rng
) -> list[Hint]:
    """The first few plans. The best is compared with the second, and the others with the best."""
    coach, best = play_outs.coach, plans[0]
    odds = Odds(play_outs, best, deals)
    if len(plans) == 1:
        only = [Merit(0, {"kind": "only"})]
        return [told(play_outs, best.moves, odds.of(best), only, None, 0, rng)]
    found = []
    for plan in plans[:most]:
        other = plans[1] if plan is best else best
        worse = odds.of(other if plan is best else plan)
        pair = play_outs.pair(plan.moves, other.moves, deals)
        if worse.equal:
            merits = reasons.how_they_differ(coach, pair)
        else:
            why = reasons.why_better if plan is best else reasons.why_worse
            merits = why(coach, pair, odds.score - worse.expected_score, worse.behind)
        deal = reasons.telling_deal(pair, merits)
        found.append(told(play_outs, plan.moves, odds.of(plan), merits, other.moves, deal, rng))
    return found


def told(
    play_outs: PlayOuts,
    moves: list[int],
    standing: Standing,
    merits: list[Merit],
    alternative: list[int] | None,
    deal_index: int,
    rng: Rng,
) -> Hint:
    """A plan with all that is said of it."""
    state, trail = play_outs.start, play_outs.of(moves, deal_index + 1)[deal_index]
    line = [move for turn in trail.turns for move in turn.moves][len(moves) :]
    return replace(
        as_hint(state, play_outs.seat, Plan(moves, 0, 0, 0), rng),
        **standing._asdict(),
        action=state.move_name(play_outs.coach.action_of(state, moves)),
        line=list(map(state.move_name, line)),
        deal=trail.deal,
        reasons=reasons.as_reasons(merits),
        alternative=None if alternative is None else list(map(state.move_name, alternative)),
    )


def as_hint(state: State, seat: int, plan: Plan, rng: Rng) -> Hint:
    """What the plan is sure to do, with no line and no reasons."""
    worlds = [state.resample(seat, rng.seed()) for _ in range(_DEALS_COMPARED)]
    steps = play_steps(worlds, seat, plan.moves)
    return Hint(
        list(plan.moves),
        round(plan.expected_score, 1),
        [step["move"] for step in steps],
        [event for step in steps for event in step["events"]],
        steps,
        ends_turn=worlds[0].turn != state.turn or worlds[0].to_move is None,
    )
