"""How Arkadia's moves are numbered and named. Each kind of move takes one run of numbers."""

from typing import Any, Final

from meeplehall.core.moves import MoveSpace
from meeplehall.games.arkadia.content.components import COLOURS, FLOOR_SIZE
from meeplehall.games.arkadia.content.geometry import Geometry

END_TURN: Final = 0
SKIP: Final = 1
DONE: Final = 2
BANNER: Final = 3
DRAW_DECK: Final = 4
RESERVE: Final = 5  # + colour
CASTLE: Final = 9  # + colour * FLOOR_SIZE + castle square
CARD: Final = 49  # + card


class Numbering:
    """Where the runs start whose length depends on the layout."""

    def __init__(self, geometry: Geometry, card_names: list[str], largest_sale: int) -> None:
        self.largest_sale = largest_sale
        self.draw = CARD + len(card_names)  # + card
        self.sell = self.draw + len(card_names)  # + colour * largest_sale + count - 1
        self.worker = self.sell + 4 * largest_sale  # + square
        self.neutral = self.worker + geometry.area  # + square
        self.build = self.neutral + geometry.area  # + placement
        self.count = self.build + geometry.placement_count
        # Every number as a ready object. Typed as `int`, compiled code would allocate each legal
        # move afresh, which costs time and 32 bytes a move in every state.
        self.objects: list[Any] = list(range(self.count))
        self._geometry = geometry
        self._card_names = card_names
        self._space: MoveSpace | None = None

    def sale(self, colour: int, count: int) -> int:
        return self.sell + colour * self.largest_sale + count - 1

    def sale_colour(self, move: int) -> int:
        return (move - self.sell) // self.largest_sale

    def sale_count(self, move: int) -> int:
        return (move - self.sell) % self.largest_sale + 1

    def space(self) -> MoveSpace:
        """The names, made on first use: search never needs them."""
        if self._space is None:
            self._space = MoveSpace("arkadia", self._names())
        return self._space

    def _names(self) -> list[str]:
        geometry = self._geometry
        names = ["end-turn", "skip", "done", "banner", "draw deck"]
        names += [f"reserve {colour}" for colour in COLOURS]
        names += [f"castle {colour} {n + 1}" for colour in COLOURS for n in range(FLOOR_SIZE)]
        names += [f"card {card}" for card in self._card_names]
        names += [f"draw {card}" for card in self._card_names]
        names += [f"sell {colour} {n + 1}" for colour in COLOURS for n in range(self.largest_sale)]
        names += [f"worker {square}" for square in geometry.names]
        names += [f"neutral {square}" for square in geometry.names]
        for placement in range(geometry.placement_count):
            names.append("build " + " ".join(geometry.named(geometry.squares_of(placement))))
        return names


def castle_move(colour: int, square: int) -> int:
    return CASTLE + colour * FLOOR_SIZE + square


def piece_colour(move: int) -> int:
    return (move - CASTLE) // FLOOR_SIZE


def piece_square(move: int) -> int:
    return (move - CASTLE) % FLOOR_SIZE
