"""A seat's view as a fixed number of bytes. `docs/arkadia-reference.md` lists them in order."""

from typing import Final

from meeplehall.core.observation import SEATS, Row
from meeplehall.games.arkadia.content.components import COLOURS, FLOOR_SIZE
from meeplehall.games.arkadia.model.board import BUILT, EMPTY, NEUTRAL
from meeplehall.games.arkadia.model.castle import Castle
from meeplehall.games.arkadia.model.position import STEP_NAMES, Position, Seat
from meeplehall.games.arkadia.views.view import screens_are_open

_COLOURS: Final = list(COLOURS)
_STEPS: Final = list(STEP_NAMES)
_SEAL_PLANES: Final = [f"seal/{colour}" for colour in COLOURS]
_WORKER_PLANES: Final = [f"worker/{seat}" for seat in SEATS]
_CASTLE_SQUARES: Final = [f"castle/{square + 1}" for square in range(FLOOR_SIZE)]
_SUPPLY: Final = [f"{pool}/{colour}" for pool in ("1", "2", "3", "heap") for colour in COLOURS]
_BEHIND_A_SCREEN: Final = Seat([], [], [0, 0, 0, 0], 0, 0, 0, 0)


def observe(position: Position, viewer: int, row: Row) -> None:
    players, cards = len(position.seats), position.rules.layout.card_names
    _observe_town(row, position, viewer)
    _observe_castle(row, position.castle)
    row.counts("hand", cards, position.seats[viewer].hand)
    row.counts("display", cards, position.display)
    row.one("laying", cards, position.laying)
    row.counts("built", cards, [building.card for building in position.board.buildings[1:]])
    row.counts("steps", _STEPS, position.pending)
    row.counts("sold", _COLOURS, position.sold)
    mover = (position.mover - viewer) % players if position.pending else -1
    row.one("to_move", SEATS[:players], mover)
    row.number("deck", len(position.deck))
    row.number("turns_left+1", position.turns_left + 1)
    row.number("idle_turns", position.idle_turns)
    for offset in range(players):
        row.owner = SEATS[offset]
        seat = position.seats[(viewer + offset) % players]
        _observe_seat(row, seat, offset == 0 or screens_are_open(position))


def _observe_town(row: Row, position: Position, viewer: int) -> None:
    """Planes of one value for each square."""
    board, players = position.board, len(position.seats)
    squares = board.geometry.names
    camps = row.block("camp", squares)
    lot = row.block("lot", squares)
    buildings = row.block("building", squares)
    seals = [row.block(name, squares) for name in _SEAL_PLANES]
    row.counts("placed", squares, position.placed)
    neutrals = row.block("worker/neutral", squares)
    workers = [row.block(name, squares) for name in _WORKER_PLANES[:players]]
    for square, occupant in enumerate(board.grid):
        if occupant == EMPTY:
            if board.geometry.is_camp[square]:
                row.mark(camps + square)
        elif occupant >= BUILT:
            row.mark((lot if occupant == BUILT else buildings) + square)
        elif occupant == NEUTRAL:
            row.mark(neutrals + square)
        else:
            row.mark(workers[(occupant - viewer) % players] + square)
    for number in board.sealed:
        building = board.buildings[number]
        for square in building.footprint.squares:
            row.mark(seals[building.card & 3] + square)


def _observe_castle(row: Row, castle: Castle) -> None:
    for square in range(FLOOR_SIZE):
        row.owner = _CASTLE_SQUARES[square]
        row.one("top", _COLOURS, castle.top(square))
        row.number("height", castle.floor + (0 if castle.is_free(square) else 1))
    row.owner = ""
    row.numbers("pools", _SUPPLY, castle.supply)
    row.numbers("prices", _COLOURS, castle.prices)


def _observe_seat(row: Row, seat: Seat, is_open: bool) -> None:
    row.number("banners", seat.banners)
    row.number("cards", len(seat.hand))
    row.number("screen_open", int(is_open))
    shown = seat if is_open else _BEHIND_A_SCREEN
    row.number("workers", shown.workers)
    row.number("neutrals", shown.neutrals)
    row.numbers("seals", _COLOURS, shown.seals)
    row.number("gold_high_byte", shown.gold >> 8)
    row.number("gold", shown.gold & 255)
