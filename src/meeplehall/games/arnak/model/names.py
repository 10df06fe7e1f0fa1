"""The names of a rule set's components. The engine knows each by its index here."""

from typing import Final

from meeplehall.core.fields import Field
from meeplehall.games.arnak.model.piles import Pile, has

NONE: Final = -1
MOST_IN_A_PILE: Final = 200


def numbered(names: list[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}


class Names:
    """By kind of component, as an error message calls it: `card`, `site tile`..."""

    def __init__(self, by_kind: dict[str, list[str]]) -> None:
        self.by_kind = by_kind
        self._numbers = {kind: numbered(names) for kind, names in by_kind.items()}
        self.cards = by_kind["card"]
        self.tiles = by_kind["site tile"]
        self.guardians = by_kind["guardian"]
        self.assistants = by_kind["assistant"]
        self.rewards = by_kind["reward"]
        self.track = by_kind["research space"]
        self.rival_tiles = by_kind["rival tile"]

    def add_subset(self, kind: str, of: str, numbers: list[int]) -> None:
        """Name a kind that is some of another and shares its numbers, as idols are rewards."""
        self._numbers[kind] = {self.by_kind[of][number]: number for number in numbers}

    def number(self, kind: str, name: str) -> int:
        return self._numbers[kind][name]

    def knows(self, kind: str, name: str) -> bool:
        return name in self._numbers[kind]

    def piece(self, field: Field, kind: str) -> int:
        return field.named(self._numbers[kind], kind)

    def pieces(self, field: Field | None, kind: str, most: int = MOST_IN_A_PILE) -> list[int]:
        return [] if field is None else [self.piece(each, kind) for each in field.each(most)]

    def pile(self, field: Field | None, kind: str, most: int = MOST_IN_A_PILE) -> Pile:
        """Read a pile that is written from the top down."""
        return tuple(reversed(self.pieces(field, kind, most)))

    def piece_set(self, field: Field, kind: str, most: int = MOST_IN_A_PILE) -> int:
        bits = 0
        for number in self.pieces(field, kind, most):
            if has(bits, number):
                field.fail(f"names one {kind} twice")
            bits |= 1 << number
        return bits


def top_down(names: list[str], pile: Pile) -> list[str]:
    return [names[piece] for piece in reversed(pile)]


def name_or_none(names: list[str], piece: int) -> str | None:
    return None if piece == NONE else names[piece]
