"""A beginner's habits: it wastes no worker, but gives little thought to the castle."""

from meeplehall.bots.arkadia.part_turns import PartTurn
from meeplehall.core.chance import Rng
from meeplehall.games.arkadia.content.components import FLOOR_SIZE
from meeplehall.games.arkadia.content.moves import castle_move
from meeplehall.games.arkadia.model.position import CASTLE_STEP, Position


def with_a_purpose(root: Position, started: list[PartTurn]) -> list[PartTurn]:
    """Leave out the actions that place neutral workers and complete nothing."""
    return [action for action in started if not _wastes_neutrals(root, action.position)] or started


def _wastes_neutrals(before: Position, after: Position) -> bool:
    spent = after.seats[before.mover].neutrals < before.seats[before.mover].neutrals
    return spent and len(after.board.sealed) == len(before.board.sealed)


def add_any_pieces(part: PartTurn, rng: Rng) -> None:
    while part.position.pending[-1] == CASTLE_STEP:
        castle = part.position.castle
        colours = [colour for colour in range(4) if castle.offers(colour)]
        squares = [square for square in range(FLOOR_SIZE) if castle.is_free(square)]
        part.play(castle_move(colours[rng.below(len(colours))], squares[rng.below(len(squares))]))
