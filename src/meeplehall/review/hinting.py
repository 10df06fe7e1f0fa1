"""The best plans for the seat to move, found from what that seat knows."""

from dataclasses import dataclass
from typing import Any, SupportsIndex

from meeplehall.bots.planning import Budget, Plan, Planner
from meeplehall.core.chance import Rng
from meeplehall.core.errors import BadOption
from meeplehall.core.events import Event, visible_events
from meeplehall.core.integers import as_int, as_seed
from meeplehall.core.state import State

# A hint is waited for, so it gets a third of what `expert` spends on a turn.
_SHARE_OF_EXPERT = 3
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

    def to_data(self) -> dict[str, Any]:
        return {
            "moves": self.move_names,
            "expected_score": self.expected_score,
            "events": self.events,
        }


def planner_of(state: State) -> Planner:
    # Imported late, so that using the engine alone does not load NumPy.
    from meeplehall.bots.planners import planner_for

    return planner_for(state.game)


def hints(state: State, seed: SupportsIndex = 0, count: SupportsIndex = 3) -> list[Hint]:
    """Return up to `count` plans for the seat to move, best first; none once the game is over."""
    rng = Rng(f"hints/{as_seed(seed)}")
    most = as_int(count)
    if most is None or most < 1:
        raise BadOption("count is a whole number from 1")
    seat = state.to_move
    if seat is None:
        return []
    planner = planner_of(state)
    budget = Budget(planner.turn_budget("expert") // _SHARE_OF_EXPERT)
    plans = planner.plans(state.resample(seat, rng.seed()), "expert", budget, rng)
    return [as_hint(state, seat, plan, rng) for plan in plans[:most]]


def as_hint(state: State, seat: int, plan: Plan, rng: Rng) -> Hint:
    names = [state.move_name(move) for move in plan.moves]
    events = _sure_events(state, seat, plan.moves, rng)
    return Hint(list(plan.moves), round(plan.expected_score, 1), names, events)


def _sure_events(state: State, seat: int, moves: list[int], rng: Rng) -> list[Event]:
    """The plan's events up to the first that depends on the deal, or the next turn."""
    tellings: list[list[Event]] = []
    for _ in range(_DEALS_COMPARED):
        world = state.resample(seat, rng.seed())
        events: list[Event] = []
        for move in moves:
            if world.move_name(move) != "end-turn":
                world.apply(move, events)
        tellings.append(visible_events(events, seat))
    sure: list[Event] = []
    for versions in zip(*tellings, strict=False):
        if versions[0]["type"] == "turn" or any(each != versions[0] for each in versions):
            break
        sure.append(versions[0])
    return sure
