"""The best plans for the seat to move, found from what that seat knows."""

from dataclasses import dataclass, field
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

PlanStep = dict[str, Any]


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

    def to_data(self) -> dict[str, Any]:
        return {
            "moves": self.move_names,
            "expected_score": self.expected_score,
            "events": self.events,
            "steps": self.steps,
            "ends_turn": self.ends_turn,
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


def play_steps(worlds: list[State], seat: int, moves: list[int]) -> list[PlanStep]:
    """Play the moves in each of the worlds, and tell what happened in them all."""
    steps: list[PlanStep] = []
    for move in moves:
        name, pending = worlds[0].move_name(move), worlds[0].view(seat).get("pending")
        tellings = [_seen_events(world, seat, move) for world in worlds]
        events = [] if name == "end-turn" else _sure_events(tellings)
        steps.append({"move": name, "pending": pending, "events": events})
    return steps


def _seen_events(world: State, seat: int, move: int) -> list[Event]:
    events: list[Event] = []
    world.apply(move, events)
    return visible_events(events, seat)


def _sure_events(tellings: list[list[Event]]) -> list[Event]:
    """The events that are the same in every deal, until the deals go different ways."""
    sure: list[Event] = []
    for versions in zip(*tellings, strict=False):
        first = versions[0]
        if first["type"] == "turn" or any(each["type"] != first["type"] for each in versions):
            break
        if all(each == first for each in versions):
            sure.append(first)
    return sure
