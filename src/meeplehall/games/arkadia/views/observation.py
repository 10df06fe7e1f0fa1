"""A seat's view as a fixed number of bytes. `docs/rules-arkadia.md` lists them in order."""

from typing import Final

from meeplehall.games.arkadia.content.components import FLOOR_SIZE, NO_CARD, NO_COLOUR
from meeplehall.games.arkadia.model.board import BUILT, EMPTY, NEUTRAL
from meeplehall.games.arkadia.model.castle import Castle
from meeplehall.games.arkadia.model.position import STEP_NAMES, Position
from meeplehall.games.arkadia.views.view import screens_are_open

# Planes of one value per square.
_CAMP: Final = 0
_LOT: Final = 1
_BUILDING: Final = 2
_SEAL: Final = 3  # + colour
_PLACED: Final = 7
_NEUTRAL: Final = 8
_WORKER: Final = 9  # + seats after the viewer


def observation(position: Position, viewer: int) -> list[int]:
    players = len(position.seats)
    kinds = len(position.rules.layout.copies)
    values = _planes(position, viewer)
    _add_castle(position.castle, values)
    _add_counts(position.seats[viewer].hand, kinds, values)
    _add_counts(position.display, kinds, values)
    _add_counts([] if position.laying == NO_CARD else [position.laying], kinds, values)
    _add_counts([building.card for building in position.board.buildings[1:]], kinds, values)
    _add_counts(position.pending, len(STEP_NAMES), values)
    _add_counts(position.sold, 4, values)
    _add_counts([(position.mover - viewer) % players] if position.pending else [], players, values)
    values += [len(position.deck), position.turns_left + 1, position.idle_turns]
    for offset in range(players):
        seat = position.seats[(viewer + offset) % players]
        values += [seat.banners, len(seat.hand)]
        if offset == 0 or screens_are_open(position):
            behind = [1, seat.workers, seat.neutrals, *seat.seals, seat.gold >> 8, seat.gold & 255]
            values += [min(value, 255) for value in behind]
        else:
            values += [0] * 9
    return values


def _planes(position: Position, viewer: int) -> list[int]:
    board = position.board
    area = board.geometry.area
    players = len(position.seats)
    planes = [0] * ((_WORKER + players) * area)
    for square in range(area):
        occupant = board.grid[square]
        if occupant == EMPTY:
            if board.geometry.is_camp[square]:
                planes[_CAMP * area + square] = 1
        elif occupant >= BUILT:
            planes[(_LOT if occupant == BUILT else _BUILDING) * area + square] = 1
        elif occupant == NEUTRAL:
            planes[_NEUTRAL * area + square] = 1
        else:
            planes[(_WORKER + (occupant - viewer) % players) * area + square] = 1
    for number in board.sealed:
        building = board.buildings[number]
        for square in building.footprint.squares:
            planes[(_SEAL + (building.card & 3)) * area + square] = 1
    for square in position.placed:
        planes[_PLACED * area + square] = 1
    return planes


def _add_castle(castle: Castle, values: list[int]) -> None:
    for square in range(FLOOR_SIZE):
        top = castle.top(square)
        _add_counts([] if top == NO_COLOUR else [top], 4, values)
        values.append(castle.floor + (0 if castle.is_free(square) else 1))
    values += castle.supply
    values += castle.prices


def _add_counts(numbers: list[int], kinds: int, values: list[int]) -> None:
    start = len(values)
    values += [0] * kinds
    for number in numbers:
        values[start + number] += 1
