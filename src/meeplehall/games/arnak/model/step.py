"""The unit of pending work. Steps never change, so cards, stacks and clones all share them."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from meeplehall.core.state import Reason

if TYPE_CHECKING:
    from meeplehall.games.arnak.model.position import Position


class Step:
    """Something that happens by itself when it reaches the top of the stack."""

    kind: str = ""
    asks: bool = False
    # The rest concern decisions only.
    optional: bool = False
    allows_free_actions: bool = True
    # With a single option, take it at once: nothing could be gained by a free action first.
    eager: bool = False
    # Ask even when there is a single move in all.
    always_asks: bool = False
    # A compulsory discard, the optional draw just before one, and what a discard pays for.
    takes_a_card: bool = False
    precedes_discard: bool = False
    awaits_payment: bool = False

    def run(self, position: Position) -> None:
        raise NotImplementedError

    def offer(self, position: Position, moves: list[int]) -> None:
        """Add this step's own moves: neither `decline` nor free actions."""
        raise NotImplementedError

    def choose(self, position: Position, move: int) -> None:
        """Carry out an offered move. The step has already left the stack."""
        raise NotImplementedError

    def may_open(self, position: Position) -> bool:
        """With nothing to offer now, could a free action change that?"""
        return False

    def conceals(self, position: Position) -> bool:
        """With a single move, would taking it unasked tell the others that the rest are alike?"""
        return False

    def explain(self, position: Position, move: int) -> Reason | None:
        """Why a move of this step's sort is not offered; `None` for a move of another sort."""
        return None

    def parts(self) -> list[Step]:
        """The steps nested in this one."""
        return []

    def label(self) -> str:
        """What a `choose` move calls this step."""
        return self.kind

    def details(self) -> dict[str, Any]:
        return {}

    def describe(self) -> dict[str, Any]:
        """The step as data: what is saved, and what the client turns into icons and words."""
        return {"do": self.kind, **self.details()}


class Decision(Step):
    """A step that waits for the player."""

    asks = True


class Source(Step):
    """Lies beneath a pending effect to say whose it is: a `card`, `site`, `assistant`..."""

    kind = "source"

    def __init__(self, of: str, name: str) -> None:
        self.of = of
        self.name = name

    def run(self, position: Position) -> None:
        pass

    def details(self) -> dict[str, Any]:
        return {"kind": self.of, "name": self.name}


def all_parts(step: Step) -> list[Step]:
    """The step and everything nested in it."""
    return [step] + [inner for part in step.parts() for inner in all_parts(part)]
