"""What the coach needs from a game, beyond its planner."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from meeplehall.bots.planning import Plan, Planner
from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.review.trails import Merit, Outlook, Pair, Reason, Turn

# Gives the next moves of the seat to move, from what that seat knows.
Policy = Callable[[State, Rng], list[int]]


@dataclass(frozen=True)
class Budgets:
    """How many positions `expert`'s search may judge, for each use."""

    hint: int
    ranking: int
    deep_ranking: int
    # For one decision.
    review: int


@dataclass(frozen=True)
class Scale:
    """A game's sizes, in points of lead."""

    # Plans this near each other are equal, however long the search.
    resolution: float
    # A plan that the search puts this near the best is not played out to look for a mistake.
    suspicion: float
    smallest_mistake: float
    # The spread of one paired play-out, until there are enough to measure it.
    usual_spread: float
    # The most paired play-outs for one decision of a review.
    most_deals: int
    # How many of the best plans a hint or a quick ranking plays out.
    plans_played_out: int
    # How much of a lost lead is usually the seat's own score.
    own_part: float
    # A turn that loses this much has an accuracy of 100 / e.
    accuracy: float


class Coach:
    """`review/<game>/coach.py` names its subclass `COACH`."""

    budgets: Budgets
    scale: Scale
    # If not, the categories of the score are a reason only when there is no other.
    has_telling_categories = True

    def __init__(self, planner: Planner) -> None:
        self.planner = planner

    def opponent_weight(self, players: int) -> float:
        """The share of the best opponent's score that `Plan.value` takes off the seat's own."""
        raise NotImplementedError

    def policy(self) -> Policy:
        """A quick player for every seat of one play-out."""
        raise NotImplementedError

    def is_far_enough(self, turns: list[Turn]) -> bool:
        """Whether a play-out stops after these turns."""
        raise NotImplementedError

    def outlook(self, turns: list[Turn], seat: int) -> Outlook:
        """How the game should end after a play-out that did not finish it."""
        raise NotImplementedError

    def action_of(self, state: State, moves: list[int]) -> int:
        """The move that a plan is about."""
        return moves[0]

    def other_plans(self, state: State, found: list[Plan], rng: Rng) -> list[Plan]:
        """A plan, valued at first sight, for each open action that none of `found` is about."""
        raise NotImplementedError

    def merits(self, pair: Pair) -> Iterable[Merit]:
        """What the first plan's lines do better than the second's."""
        raise NotImplementedError

    def kind_of_mistake(self, pair: Pair, reasons: list[Reason]) -> str:
        """What sort of mistake the second plan is, when the first was better."""
        raise NotImplementedError

    def missed_chances(self, pair: Pair, reasons: list[Reason]) -> list[str]:
        """Names for what the first plan does. Mistakes that share one missed the same chance."""
        raise NotImplementedError


def twin(plan: Plan, moves: list[int]) -> Plan:
    """Other moves that come to the same as a plan's."""
    same = Plan(moves, plan.value, plan.expected_score, plan.lead)
    same.noise = plan.noise
    return same


def coach_for(state: State) -> Coach:
    # Imported late, so that using the engine alone does not load NumPy.
    from meeplehall.bots.planners import planner_at

    return _coach(state.game, planner_at(state))


@cache
def _coach(game: str, planner: Planner) -> Coach:
    coach: Coach = import_module(f"meeplehall.review.{game}.coach").COACH(planner)
    return coach
