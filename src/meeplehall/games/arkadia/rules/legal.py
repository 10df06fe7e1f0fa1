"""The moves that are open at each step of a turn, ascending."""

from typing import Any

from meeplehall.core.integers import among
from meeplehall.games.arkadia.content.components import FLOOR_SIZE, NO_CARD
from meeplehall.games.arkadia.content.moves import (
    BANNER,
    CARD,
    DONE,
    DRAW_DECK,
    END_TURN,
    RESERVE,
    SKIP,
    castle_move,
)
from meeplehall.games.arkadia.model.board import list_bits
from meeplehall.games.arkadia.model.castle import HEAP
from meeplehall.games.arkadia.model.position import (
    ACTION_STEP,
    BANNER_STEP,
    BUILD_STEP,
    CASTLE_STEP,
    DRAW_STEP,
    RESERVE_STEP,
    WORKERS_STEP,
    Position,
)


def legal_moves(position: Position) -> list[int]:
    if not position.pending:
        return []
    step = position.pending[-1]
    if step == ACTION_STEP:
        return _actions(position)
    if step == BANNER_STEP:
        return [END_TURN, BANNER] if position.seats[position.mover].banners else [END_TURN]
    if step == BUILD_STEP:
        return build_moves(position, position.laying)
    if step == DRAW_STEP:
        return _draws(position)
    if step == WORKERS_STEP:
        moves = [DONE]
        _add_workers(position, moves)
        return moves
    if step == CASTLE_STEP:
        return _castle_moves(position)
    if step == RESERVE_STEP:
        heap = position.castle.pool(HEAP)
        return [RESERVE + colour for colour in range(4) if heap[colour]]
    return _sales(position)


def build_moves(position: Position, card: int) -> list[int]:
    numbering = position.rules.layout.moves
    moves: list[int] = []
    position.board.list_placements(card >> 2, numbering.objects, numbering.build, moves)
    return moves


def _actions(position: Position) -> list[int]:
    moves: list[int] = []
    previous = NO_CARD
    for card in position.seats[position.mover].hand:
        if card != previous and position.board.has_room(card >> 2):
            moves.append(CARD + card)
        previous = card
    _add_workers(position, moves)
    return moves or [SKIP]


def _add_workers(position: Position, moves: list[int]) -> None:
    seat = position.seats[position.mover]
    if seat.workers or seat.neutrals:
        numbering = position.rules.layout.moves
        rows = position.board.worker_rows(position.placed)
        width = position.board.geometry.width
        if seat.workers:
            for y in range(len(rows)):
                list_bits(rows[y], numbering.objects, numbering.worker + y * width, moves)
        if seat.neutrals:
            for y in range(len(rows)):
                list_bits(rows[y], numbering.objects, numbering.neutral + y * width, moves)


def _draws(position: Position) -> list[int]:
    first = position.rules.layout.moves.draw
    moves = [DRAW_DECK] if position.deck else []
    for card in position.display:
        if not among(first + card, moves):
            moves.append(first + card)
    moves.sort()
    return moves


def _castle_moves(position: Position) -> list[int]:
    castle = position.castle
    moves: list[int] = []
    for colour in range(4):
        if castle.offers(colour):
            for square in range(FLOOR_SIZE):
                if castle.is_free(square):
                    moves.append(castle_move(colour, square))
    return moves


def _sales(position: Position) -> list[int]:
    numbering = position.rules.layout.moves
    seals = position.seats[position.mover].seals
    moves: list[Any] = [END_TURN]
    for colour in range(4):
        if not among(colour, position.sold):
            for count in range(1, min(seals[colour], numbering.largest_sale) + 1):
                moves.append(numbering.objects[numbering.sale(colour, count)])
    return moves
