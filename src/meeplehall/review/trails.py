"""The record of a play-out, and what can be read from those of two plans in the same deals."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, median_high, median_low
from typing import Any, NamedTuple, TypeVar

from meeplehall.core.events import Event
from meeplehall.core.state import State

Reason = dict[str, Any]
Fact = TypeVar("Fact", bound=Hashable)

# A reason holds in this share of a plan's lines, and in so much less of the other plan's.
_USUALLY = 0.6
_CONTRAST = 0.5


class Turn(NamedTuple):
    seat: int
    moves: list[int]
    events: list[Event]
    before_last_move: State
    after: State


class Outlook(NamedTuple):
    score: float
    opponent: float
    # The score by category.
    points: dict[str, float]

    @property
    def lead(self) -> float:
        return self.score - self.opponent


@dataclass(frozen=True)
class Trail:
    """A plan and what followed it, in the deal that `resample` gives for the seed `deal`."""

    deal: int
    # The first is the plan's own, played to its end.
    turns: list[Turn]
    outlook: Outlook

    @property
    def ends_game(self) -> bool:
        return self.turns[-1].after.to_move is None

    def events(self, kind: str, start: int = 0, stop: int | None = None) -> list[Event]:
        return [e for turn in self.turns[start:stop] for e in turn.events if e["type"] == kind]


class Merit(NamedTuple):
    # Roughly what it is worth in points. It only orders the reasons.
    weight: float
    reason: Reason
    # For each deal, whether its lines show it.
    shown: Sequence[bool] = ()


class Edge(NamedTuple):
    """A count that is usually higher with one plan than with the other."""

    usual: int
    instead: int
    shown: list[bool]


class Difference(NamedTuple):
    mean: float
    error: float

    def is_clear(self, least: float) -> bool:
        return abs(self.mean) >= max(least, 2 * self.error)


@dataclass(frozen=True)
class Pair:
    """Two plans for the seat to move at `start`, with their trails deal by deal."""

    start: State
    seat: int
    moves: list[int]
    other_moves: list[int]
    trails: list[Trail]
    others: list[Trail]

    def swapped(self) -> "Pair":
        return Pair(self.start, self.seat, self.other_moves, self.moves, self.others, self.trails)

    def difference(self, measure: Callable[[Trail], float], prior: float = 0.0) -> Difference:
        """`prior` is a spread that counts as one more deal, so that few deals are not too sure."""
        gaps = [measure(a) - measure(b) for a, b in zip(self.trails, self.others, strict=True)]
        mean = fmean(gaps)
        return Difference(mean, sqrt(sum((gap - mean) ** 2 for gap in gaps) + prior**2) / len(gaps))

    def edge(self, count: Callable[[Trail], int]) -> Edge | None:
        mine, theirs = list(map(count, self.trails)), list(map(count, self.others))
        usual, instead = median_low(mine), median_high(theirs)
        shown = [a >= usual and a > b for a, b in zip(mine, theirs, strict=True)]
        return Edge(usual, instead, shown) if usual > instead and share(shown) >= _USUALLY else None

    def only_with_first(
        self, facts: Callable[[Trail], Iterable[Fact]]
    ) -> Iterator[tuple[Fact, list[bool]]]:
        """The facts that are usual in the first plan's lines and rare in the second's."""
        mine = [dict.fromkeys(facts(trail)) for trail in self.trails]
        theirs = [set(facts(trail)) for trail in self.others]
        for fact in dict.fromkeys(fact for each in mine for fact in each):
            here, there = [fact in each for each in mine], [fact in each for each in theirs]
            if share(here) >= _USUALLY and share(here) - share(there) >= _CONTRAST:
                shown = [a and not b for a, b in zip(here, there, strict=True)]
                if share(there) <= 1 - _USUALLY:
                    yield fact, shown


def share(shown: Sequence[bool]) -> float:
    return round(fmean(shown), 2)


def likely(weight: float, shown: list[bool], kind: str, **details: object) -> Merit:
    """A merit that says in what share of the deals it was seen."""
    return Merit(weight * share(shown), {"kind": kind, **details, "share": share(shown)}, shown)
