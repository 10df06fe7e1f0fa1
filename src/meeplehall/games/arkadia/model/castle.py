"""The castle, the pieces still to come, and the prices that its top shows."""

from typing import Final

from meeplehall.games.arkadia.content.components import FLOOR_SIZE, NO_COLOUR, PRINTED_SEALS

# Floors and their pools count from 0; the heap follows the pools.
TOP_FLOOR: Final = 2
HEAP: Final = 3
RESERVES_PER_FLOOR: Final = 2


class Castle:
    """A value: each change returns a new castle, so clones of a state share theirs."""

    def __init__(self, has_heap: bool, pieces: list[int], supply: list[int]) -> None:
        self.has_heap = has_heap
        # The colour at `floor * FLOOR_SIZE + square`.
        self.pieces = pieces
        # The count at `pool * 4 + colour`.
        self.supply = supply
        self.built = 0
        for piece in pieces:
            if piece != NO_COLOUR:
                self.built += 1
        self.floor = self.built // FLOOR_SIZE
        self.prices = [0, 0, 0, 0]
        for square in range(FLOOR_SIZE):
            colour = self.top(square)
            if colour != NO_COLOUR:
                self.prices[colour] += 1

    def top(self, square: int) -> int:
        """The colour that shows from above."""
        for floor in range(TOP_FLOOR, -1, -1):
            colour = self.pieces[floor * FLOOR_SIZE + square]
            if colour != NO_COLOUR:
                return colour
        return PRINTED_SEALS[square]

    def is_free(self, square: int) -> bool:
        return self.pieces[self.floor * FLOOR_SIZE + square] == NO_COLOUR

    def pool(self, pool: int) -> list[int]:
        return self.supply[pool * 4 : pool * 4 + 4]

    def pool_size(self, pool: int) -> int:
        at = pool * 4
        return self.supply[at] + self.supply[at + 1] + self.supply[at + 2] + self.supply[at + 3]

    def source(self) -> int:
        """The pool that the next piece comes from."""
        if self.floor < TOP_FLOOR and self.pool_size(self.floor) == 0:
            return HEAP
        return self.floor

    def offers(self, colour: int) -> bool:
        return self.supply[self.source() * 4 + colour] > 0

    def pieces_left(self) -> int:
        return sum(self.supply)

    def with_piece(self, colour: int, square: int) -> "Castle":
        pieces = self.pieces.copy()
        supply = self.supply.copy()
        pieces[self.floor * FLOOR_SIZE + square] = colour
        supply[self.source() * 4 + colour] -= 1
        if self.built % FLOOR_SIZE == FLOOR_SIZE - 1:
            for left in range(4):
                supply[TOP_FLOOR * 4 + left] += supply[self.floor * 4 + left]
                supply[self.floor * 4 + left] = 0
        return Castle(self.has_heap, pieces, supply)

    def with_reserve(self, colour: int) -> "Castle":
        supply = self.supply.copy()
        supply[HEAP * 4 + colour] -= 1
        supply[TOP_FLOOR * 4 + colour] += 1
        return Castle(self.has_heap, self.pieces, supply)


def new_castle(has_heap: bool) -> Castle:
    per_colour = [2, 2, 1, 2] if has_heap else [3, 3, 1, 0]
    supply = [count for count in per_colour for _ in range(4)]
    return Castle(has_heap, [NO_COLOUR] * (3 * FLOOR_SIZE), supply)
