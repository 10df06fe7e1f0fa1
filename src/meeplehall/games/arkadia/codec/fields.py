"""Reading the parts that a `setup` and a saved state have in common, checking each."""

from meeplehall.core.fields import Field
from meeplehall.games.arkadia.content.components import BANNER_WORKERS, COLOURS, WORKERS
from meeplehall.games.arkadia.content.layout import Layout
from meeplehall.games.arkadia.content.layout_faults import MAX_CARDS, MAX_SHAPE_SQUARES
from meeplehall.games.arkadia.model.board import EMPTY, NEUTRAL, Board
from meeplehall.games.arkadia.model.position import Seat


class UnplacedCards:
    """The cards that have not been put anywhere yet."""

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._left = layout.copies.copy()

    def take(self, field: Field) -> int:
        card = field.named(self._layout.card_numbers, "card")
        if self._left[card] == 0:
            name, most = field.text(), self._layout.copies[card]
            field.fail(f"the game has only {most} of {name!r}", "no-copy", card=name, most=most)
        self._left[card] -= 1
        return card

    def take_all(self, field: Field, most: int) -> list[int]:
        return [self.take(entry) for entry in field.each(most)]

    def rest(self) -> list[int]:
        return [card for card, count in enumerate(self._left) for _ in range(count)]


def read_buildings(field: Field, board: Board, unplaced: UnplacedCards) -> Board:
    geometry = board.geometry
    for entry in field.each(MAX_CARDS):
        entry.names(("card", "squares"))
        card = unplaced.take(entry["card"])
        names = entry["squares"].text().split()
        if not 1 <= len(names) <= MAX_SHAPE_SQUARES:
            entry["squares"].fail(f"must name 1 to {MAX_SHAPE_SQUARES} squares")
        squares = [_empty_square(entry["squares"], name, board) for name in names]
        placement = geometry.placement_of(card >> 2, squares)
        if placement is None:
            named = entry["card"].text()
            cause = f"these do not have the shape of {named!r}"
            entry["squares"].fail(cause, "wrong-shape", card=named)
        board = board.with_building(card, geometry.footprint(placement))
    return board


def read_workers(field: Field, board: Board, players: int) -> Board:
    if not isinstance(field.value, dict):
        field.fail("must be an object from squares to seats")
    for name in field.value:
        square = _empty_square(field, name, board)
        owner = field[name]
        if owner.value == "neutral":
            board = board.with_worker(square, NEUTRAL)
        else:
            board = board.with_worker(square, owner.integer(0, players - 1))
    return board


def read_colours(field: Field, most: int) -> list[int]:
    """Counts by colour; one that is left out is 0."""
    field.names(COLOURS)
    return [optional_integer(field, colour, 0, most) for colour in COLOURS]


def optional_integer(field: Field, key: str, default: int, most: int) -> int:
    found = field.get(key)
    return default if found is None else found.integer(0, most)


def check_worker_count(field: Field, seat: Seat, on_board: int) -> None:
    if on_board + seat.workers + BANNER_WORKERS * seat.banners > WORKERS:
        field.fail(
            f"a player has {WORKERS} workers, not {on_board} on the board, {seat.workers} in hand"
            f" and {BANNER_WORKERS} for each of {seat.banners} banners",
            "too-many-workers",
            most=WORKERS,
            placed=on_board,
            held=seat.workers,
            promised=BANNER_WORKERS * seat.banners,
        )


def _empty_square(field: Field, name: object, board: Board) -> int:
    square = board.geometry.numbers.get(name) if isinstance(name, str) else None
    if square is None:
        field.fail(f"there is no square called {name!r:.40}")
    if board.grid[square] != EMPTY:
        field.fail(f"{name} is taken already", "square-taken", square=str(name))
    return square
