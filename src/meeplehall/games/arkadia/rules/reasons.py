"""Why a move is not legal, for a move that `legal.py` has left out."""

from typing import Final

from meeplehall.core.state import Reason
from meeplehall.games.arkadia.content.components import COLOURS
from meeplehall.games.arkadia.content.moves import (
    BANNER,
    CARD,
    CASTLE,
    DONE,
    DRAW_DECK,
    RESERVE,
    SKIP,
    piece_colour,
    piece_square,
)
from meeplehall.games.arkadia.model.board import EMPTY, Board
from meeplehall.games.arkadia.model.castle import HEAP
from meeplehall.games.arkadia.model.position import (
    ACTION_STEP,
    BANNER_STEP,
    BUILD_STEP,
    CASTLE_STEP,
    DRAW_STEP,
    RESERVE_STEP,
    SELL_STEP,
    WORKERS_STEP,
    Position,
)

_OWED: Final = {
    ACTION_STEP: "action-first",
    BUILD_STEP: "build-first",
    DRAW_STEP: "draw-first",
    WORKERS_STEP: "done-first",
    CASTLE_STEP: "castle-first",
    RESERVE_STEP: "reserve-first",
    BANNER_STEP: "action-done",
    SELL_STEP: "action-done",
}


def explain(position: Position, move: int) -> Reason:
    step = position.pending[-1]
    reason = _closing_reason(position, move) if step >= BANNER_STEP else None
    return reason or _step_reason(position, step, move) or {"code": _OWED[step]}


def _step_reason(position: Position, step: int, move: int) -> Reason | None:
    """What is wrong with a move of a kind that belongs to this step, or `None` for other kinds."""
    layout = position.rules.layout
    numbering = layout.moves
    if numbering.worker <= move < numbering.build and step in (ACTION_STEP, WORKERS_STEP):
        return _worker_reason(position, move)
    if step == ACTION_STEP:
        return _action_reason(position, move)
    if step == BUILD_STEP and move >= numbering.build:
        return _build_reason(position, move - numbering.build)
    if step == DRAW_STEP and move == DRAW_DECK:
        return {"code": "deck-empty"}
    if step == DRAW_STEP and numbering.draw <= move < numbering.sell:
        return {"code": "not-on-display", **layout.describe_card(move - numbering.draw)}
    if step == CASTLE_STEP and CASTLE <= move < CARD:
        return _castle_reason(position, piece_colour(move), piece_square(move))
    if step == RESERVE_STEP and RESERVE <= move < CASTLE:
        return {"code": "not-in-heap", "colour": COLOURS[move - RESERVE]}
    return None


def _action_reason(position: Position, move: int) -> Reason | None:
    layout = position.rules.layout
    if move == SKIP:
        return {"code": "can-act"}
    if move == DONE:
        return {"code": "worker-first"}
    if move >= layout.moves.build:
        return _ground_reason(position.board, move - layout.moves.build) or {"code": "card-first"}
    if CARD <= move < layout.moves.draw:
        card = layout.describe_card(move - CARD)
        if move - CARD in position.seats[position.mover].hand:
            return {"code": "fits-nowhere", "building": card["building"]}
        return {"code": "not-in-hand", **card}
    return None


def _build_reason(position: Position, placement: int) -> Reason:
    board = position.board
    building = position.laying >> 2
    squares = board.geometry.squares_of(placement)
    if board.geometry.placement_of(building, squares) is None:
        return {"code": "wrong-shape", "building": position.rules.layout.buildings[building]}
    reason = _ground_reason(board, placement)
    assert reason is not None
    return reason


def _ground_reason(board: Board, placement: int) -> Reason | None:
    footprint = board.geometry.footprint(placement)
    for square in footprint.squares:
        if board.grid[square] != EMPTY:
            return {"code": "occupied", "square": board.geometry.names[square]}
    if all(board.grid[square] == EMPTY for square in footprint.edges):
        return {"code": "touches-nothing"}
    return None


def _worker_reason(position: Position, move: int) -> Reason:
    numbering = position.rules.layout.moves
    board = position.board
    seat = position.seats[position.mover]
    neutral = move >= numbering.neutral
    if (seat.neutrals if neutral else seat.workers) == 0:
        return {"code": "no-neutrals" if neutral else "no-workers"}
    square = move - (numbering.neutral if neutral else numbering.worker)
    if board.grid[square] != EMPTY:
        code = "occupied"
    else:
        code = "other-building" if board.shared_buildings([square]) else "beside-no-building"
    return {"code": code, "square": board.geometry.names[square]}


def _castle_reason(position: Position, colour: int, square: int) -> Reason:
    castle = position.castle
    if not castle.is_free(square):
        return {"code": "square-built", "number": square + 1, "floor": castle.floor + 1}
    if castle.source() == HEAP:
        return {"code": "not-in-heap", "colour": COLOURS[colour]}
    return {"code": "not-in-pool", "colour": COLOURS[colour], "floor": castle.floor + 1}


def _closing_reason(position: Position, move: int) -> Reason | None:
    """The reasons at the end of a turn, when only a banner and its sale are left."""
    numbering = position.rules.layout.moves
    selling = position.pending[-1] == SELL_STEP
    if move == BANNER:
        return {"code": "banner-used" if selling else "no-banners"}
    if RESERVE <= move < CARD:
        return {"code": "no-reserve-due" if move < CASTLE else "no-piece-due"}
    if not numbering.sell <= move < numbering.worker:
        return None
    if not selling:
        return {"code": "banner-first"}
    colour = numbering.sale_colour(move)
    if colour in position.sold:
        return {"code": "already-sold", "colour": COLOURS[colour]}
    held = position.seats[position.mover].seals[colour]
    return {"code": "too-few-seals", "colour": COLOURS[colour], "held": held}
