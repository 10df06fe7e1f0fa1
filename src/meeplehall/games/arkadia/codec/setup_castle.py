"""The castle of a `setup`: its pieces in the order built, or what is known of its floors."""

from typing import Final

from meeplehall.core.chance import Rng, pile_rng
from meeplehall.core.errors import BadSetup
from meeplehall.core.fields import Field
from meeplehall.games.arkadia.content.components import COLOUR_NUMBERS, COLOURS, FLOOR_SIZE
from meeplehall.games.arkadia.model.castle import HEAP, RESERVES_PER_FLOOR, TOP_FLOOR, Castle

_PIECES: Final = {
    f"{name} {square + 1}": colour * FLOOR_SIZE + square
    for colour, name in enumerate(COLOURS)
    for square in range(FLOOR_SIZE)
}
_RESERVES: Final = {f"reserve {name}": colour for colour, name in enumerate(COLOURS)}
# Chance may give a covered square the very piece that a floor above needs.
_ATTEMPTS: Final = 60


def read_castle(field: Field, empty: Castle, seed: int) -> Castle:
    if not isinstance(field.value, dict):
        return _in_order(field, empty)
    field.names(("floors", "reserves"))
    for attempt in range(1, _ATTEMPTS):
        try:
            return _by_floors(field, empty, pile_rng(seed, "castle", attempt))
        except BadSetup:
            continue
    return _by_floors(field, empty, pile_rng(seed, "castle"))


def _in_order(field: Field, castle: Castle) -> Castle:
    reserves_due = 0
    for entry in field.each(32):
        if reserves_due:
            colour = entry.named(_RESERVES, "move from the heap, which is due here,")
            if not castle.pool(HEAP)[colour]:
                entry.fail(f"the heap has no {COLOURS[colour]} piece")
            castle = castle.with_reserve(colour)
            reserves_due -= 1
            continue
        colour, square = divmod(entry.named(_PIECES, "castle piece and square"), FLOOR_SIZE)
        if not castle.offers(colour):
            entry.fail(f"no {COLOURS[colour]} piece is left for floor {castle.floor + 1}")
        if not castle.is_free(square):
            entry.fail(f"square {square + 1} of floor {castle.floor + 1} is built already")
        castle = castle.with_piece(colour, square)
        if castle.has_heap and castle.built % FLOOR_SIZE == 0:
            reserves_due = RESERVES_PER_FLOOR
    if reserves_due:
        field.fail("a full floor must be followed by two entries such as 'reserve red'")
    return castle


def _by_floors(field: Field, castle: Castle, rng: Rng) -> Castle:
    floors = field["floors"].each(TOP_FLOOR + 1)
    given = field.get("reserves")
    entries = [] if given is None else given.each(TOP_FLOOR * RESERVES_PER_FLOOR)
    reserves = [entry.named(COLOUR_NUMBERS, "colour") for entry in entries]
    for number, floor in enumerate(floors):
        squares = floor.each(FLOOR_SIZE, FLOOR_SIZE)
        castle = _with_floor(castle, squares, number < len(floors) - 1, rng)
        if castle.has_heap and castle.floor > number:
            for _ in range(RESERVES_PER_FLOOR):
                heap = castle.pool(HEAP)
                wished = [colour for colour in reserves if heap[colour]]
                if wished:
                    reserves.remove(wished[0])
                castle = castle.with_reserve(wished[0] if wished else _any_of(heap, rng))
    return castle


def _with_floor(castle: Castle, squares: list[Field], is_full: bool, rng: Rng) -> Castle:
    """A square that is not named is empty or, on a full floor, gets any piece that is left."""
    named = {
        square: field.named(COLOUR_NUMBERS, "colour")
        for square, field in enumerate(squares)
        if field.value is not None
    }
    unknown = [square for square in range(FLOOR_SIZE) if is_full and square not in named]
    while named or unknown:
        on_offer = [square for square in named if castle.offers(named[square])]
        if on_offer:
            castle = castle.with_piece(named.pop(on_offer[0]), on_offer[0])
        elif unknown:
            castle = castle.with_piece(_any_of(castle.pool(castle.source()), rng), unknown.pop())
        else:
            square = min(named)
            colour, floor = COLOURS[named[square]], castle.floor + 1
            cause = f"no {colour} piece is left for floor {floor}"
            squares[square].fail(cause, "no-piece", colour=colour, floor=floor)
    return castle


def _any_of(counts: list[int], rng: Rng) -> int:
    pieces = [colour for colour, count in enumerate(counts) for _ in range(count)]
    return pieces[rng.below(len(pieces))]
