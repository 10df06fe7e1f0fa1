"""Whether the parts of a loaded position agree, so that play can go on from it to the end."""

import re
from typing import Final

from meeplehall.core.fields import Field
from meeplehall.games.arkadia.content.components import (
    COLOURS,
    FLOOR_SIZE,
    HAND_SIZE,
    NO_CARD,
    NO_COLOUR,
    PIECES_PER_COLOUR,
)
from meeplehall.games.arkadia.model.board import NEUTRAL
from meeplehall.games.arkadia.model.castle import (
    HEAP,
    RESERVES_PER_FLOOR,
    TOP_FLOOR,
    Castle,
    new_castle,
)
from meeplehall.games.arkadia.model.position import (
    BUILD_STEP,
    DRAW_STEP,
    NO_END_IN_SIGHT,
    RESERVE_STEP,
    SELL_STEP,
    STEP_NAMES,
    WORKERS_STEP,
    Position,
)
from meeplehall.games.arkadia.rules.legal import legal_moves

_POSSIBLE_STEPS: Final = re.compile(
    r"|sell|(action|build|draw|workers) banner|(reserve ){0,2}(castle )*banner"
)


def check_position(position: Position, saved: Field) -> None:
    steps = " ".join([STEP_NAMES[step] for step in reversed(position.pending)])
    if not _POSSIBLE_STEPS.fullmatch(steps):
        saved["pending"].fail("no turn has these steps in this order")
    _check_castle(position.castle, position.pending.count(RESERVE_STEP), saved["castle"])
    _check_turn(position, saved)
    _check_seals(position, saved["board"]["sealed"])
    if (position.turns_left == NO_END_IN_SIGHT) != (position.castle.floor < TOP_FLOOR):
        saved.fail("turns_left is counted exactly when floor 2 is full")
    if not position.pending and not position.is_last_turn():
        saved["pending"].fail("it is empty, but the game has not ended")
    if position.pending and not legal_moves(position):
        saved["pending"].fail("the next step has no legal move")


def _check_castle(castle: Castle, reserves_due: int, field: Field) -> None:
    for colour in range(4):
        if castle.pieces.count(colour) + sum(castle.supply[colour::4]) != PIECES_PER_COLOUR:
            field.fail(f"there must be {PIECES_PER_COLOUR} {COLOURS[colour]} pieces in all")
    if NO_COLOUR in castle.pieces[: castle.floor * FLOOR_SIZE] or any(
        piece != NO_COLOUR for piece in castle.pieces[(castle.floor + 1) * FLOOR_SIZE :]
    ):
        field["floors"].fail("a floor is begun before the one below is full")
    if reserves_due and not (castle.has_heap and castle.built in (FLOOR_SIZE, 2 * FLOOR_SIZE)):
        field.fail("pieces go from the heap to pool 3 only when a floor has just been filled")
    fresh = new_castle(castle.has_heap)
    in_heap = fresh.pool_size(HEAP) + reserves_due
    for floor in range(TOP_FLOOR):
        built = max(0, min(FLOOR_SIZE, castle.built - floor * FLOOR_SIZE))
        left = fresh.pool_size(floor) - built
        if castle.pool_size(floor) != (0 if built == FLOOR_SIZE else max(0, left)):
            field["pools"].fail(f"pool {floor + 1} does not match what is built")
        if castle.has_heap:
            in_heap -= max(0, -left) + (RESERVES_PER_FLOOR if built == FLOOR_SIZE else 0)
    if castle.pool_size(HEAP) != in_heap:
        field["heap"].fail("the heap does not match what is built")


def _check_turn(position: Position, saved: Field) -> None:
    pending, placed, board = position.pending, position.placed, position.board
    if (position.laying != NO_CARD) != (BUILD_STEP in pending):
        saved.fail("a card is being laid exactly in the step 'build'")
    must_draw = BUILD_STEP in pending or DRAW_STEP in pending
    if must_draw and len(position.seats[position.mover].hand) == HAND_SIZE:
        saved["seats"].fail("the hand is full although a card has just been played")
    if bool(placed) != (WORKERS_STEP in pending):
        saved["placed"].fail("workers are listed exactly in the step 'workers'")
    if len(set(placed)) < len(placed) or any(
        board.grid[square] not in (position.mover, NEUTRAL) for square in placed
    ):
        saved["placed"].fail("these are not workers of the seat to move")
    if placed and not board.shared_buildings(placed):
        saved["placed"].fail("these squares do not lie round one building")
    if position.sold and SELL_STEP not in pending:
        saved["sold"].fail("sales are listed only in the step 'sell'")


def _check_seals(position: Position, field: Field) -> None:
    board = position.board
    payout_is_due = DRAW_STEP in position.pending or WORKERS_STEP in position.pending
    for number in range(1, len(board.buildings)):
        enclosed, sealed = board.is_enclosed(number), number in board.sealed
        if not enclosed and not sealed:
            field.fail(f"building {number} is not complete, so it must bear its seal")
        if enclosed and sealed and not payout_is_due:
            field.fail(f"building {number} is complete, so it cannot bear a seal")
