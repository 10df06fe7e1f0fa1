"""What a step does when it reaches the top of the stack.

A kind of step is one subclass, with its `kind`, its flags, its `details` and its `read`.
"""

from typing import Any, ClassVar, Final, cast

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step


class Effect(Step):
    """Something that happens by itself."""

    # The resources that must be paid before it can be picked.
    toll: int = 0

    @classmethod
    def read(cls, saved: Reader) -> Step:
        """The step whose `details` were saved."""
        return cls()

    def run(self, position: Position) -> None:
        raise NotImplementedError

    def offer(self, position: Position, moves: list[int]) -> None:
        """Add this step's own moves: neither `decline` nor free actions."""
        raise NotImplementedError

    def choose(self, position: Position, move: Move) -> None:
        """Carry out an offered move. The step has already left the stack."""
        raise NotImplementedError

    def may_open(self, position: Position) -> bool:
        """With nothing to offer now, could a free action change that?"""
        return False

    def conceals(self, position: Position) -> bool:
        """With a single move, would taking it unasked tell the others that the rest are alike?"""
        return False

    def explain(self, position: Position, move: Move) -> Reason | None:
        """Why a move of this step's sort is not offered; `None` for a move of another sort."""
        return None

    def obstacle(self, position: Position) -> str:
        """The code of what keeps a card, or a branch, with this effect from being picked."""
        return ""

    def is_opened_by_fear(self, position: Position) -> bool:
        """Whether taking a Fear first, as some idol slots make one, would lift the obstacle."""
        return False

    def is_payable(self, position: Position) -> bool:
        """A payment under way shows that the payer's hidden cards can finish it."""
        return True

    def futility(self, position: Position) -> Reason | None:
        """Why a card with this effect, though it may be played, would do nothing now."""
        return None

    def looking_at(self, position: Position) -> list[str]:
        """The tiles that only the player to move sees while this waits."""
        return []

    def fits(self, position: Position) -> bool:
        """Whether the step, read from outside, can be carried out in this position."""
        return True


class Decision(Effect):
    """A step that waits for the player."""

    asks = True


def effect_of(step: Step) -> Effect:
    """The model holds steps as data, but every one was made as an effect."""
    return cast(Effect, step)


def pending(position: Position) -> list[Effect]:
    return cast("list[Effect]", position.stack)


# What each kind of source names.
_SOURCES: Final[dict[str, str]] = {
    **{kind: kind for kind in ("card", "site", "assistant", "guardian")},
    "tile": "site tile",
    "idol": "idol slot effect",
    "bonus": "bonus tile",
    "glass": "research space",
    "notebook": "research space",
    "board": "player board",
}


class Source(Effect):
    """Lies beneath a pending effect to say whose it is: a `card`, `site`, `assistant`..."""

    kind: ClassVar = "source"

    def __init__(self, of: str, name: str) -> None:
        self.of = of
        self.name = name

    def run(self, position: Position) -> None:
        pass

    def details(self) -> dict[str, Any]:
        return {"kind": self.of, "name": self.name}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        of = saved.word("kind", list(_SOURCES))
        return Source(of, saved.name("name", _SOURCES[of]))
