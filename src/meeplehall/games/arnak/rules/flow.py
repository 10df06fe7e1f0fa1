"""Working through the stack of pending steps, from one decision to the next."""

from typing import Any, cast

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.actions import (
    MainAction,
    explain_free_action,
    offer_free_actions,
    take_free_action,
)
from meeplehall.games.arnak.rules.effect import pending
from meeplehall.games.arnak.rules.holdings import NEEDED_FOR_DISCARD
from meeplehall.games.arnak.rules.rounds import EndTurn


def play(position: Position, number: int) -> list[int]:
    """Carry out a legal move, and return the legal moves at the next decision."""
    move = position.decode(number)
    if move.free:
        take_free_action(position, move)
    else:
        step = pending(position).pop()
        if move.verb is not verbs.DECLINE:
            step.choose(position, move)
    return settle(position)


def settle(position: Position) -> list[int]:
    """Resolve all that needs no decision, and return the legal moves at the first that does."""
    stack = pending(position)
    while stack:
        step = stack[-1]
        if not step.asks:
            _drop_top(position)
            step.run(position)
            continue
        moves: list[int] = []
        step.offer(position, moves)
        own = len(moves)
        if own == 0 and not (step.optional and step.may_open(position)):
            _drop_top(position)
            continue
        if own != 1 or not step.eager:
            _add_common_moves(position, step, moves)
        if len(moves) > 1 or step.always_asks or step.conceals(position):
            return moves
        # A single move is no choice, so nobody is asked.
        _drop_top(position)
        if own == 1:
            step.choose(position, position.decode(moves[0]))
    return []


def _drop_top(position: Position) -> None:
    # Untyped, or compiled code would check the class of what is thrown away.
    cast("list[Any]", position.stack).pop()


def legal_moves(position: Position) -> list[int]:
    """The legal moves of a position that is already at a decision."""
    moves: list[int] = []
    if position.stack:
        pending(position)[-1].offer(position, moves)
        _add_common_moves(position, position.stack[-1], moves)
    return moves


def _allows_free_actions(position: Position, step: Step) -> bool:
    """A discard that is part of a cost closes them, as any payment does."""
    return step.allows_free_actions and not (
        step.takes_a_card and position.stack[-2].awaits_payment
    )


def _add_common_moves(position: Position, step: Step, moves: list[int]) -> None:
    if step.optional:
        moves.append(position.move(verbs.DECLINE))
    if _allows_free_actions(position, step):
        offer_free_actions(position, moves)
    if len(moves) > 1:
        moves.sort()


def explain(position: Position, move: Move) -> Reason:
    """Why a move is not among the legal ones."""
    step = pending(position)[-1]
    if move.free:
        reason = explain_free_action(position, move)
        closed = not _allows_free_actions(position, step)
        if reason is None or (closed and reason["code"] == NEEDED_FOR_DISCARD):
            return {"code": "free-actions-closed"}
        return reason
    reason = step.explain(position, move)
    if reason is not None:
        return reason
    if isinstance(step, EndTurn) and move.main:
        return {"code": "main-action-done"}
    if isinstance(step, MainAction | EndTurn):
        return {"code": "not-now"}
    return {"code": "other-decision", "pending": step.kind}


def has_a_move(position: Position) -> bool:
    """Free actions do not count: play never stops at a step that they alone could answer."""
    step = pending(position)[-1]
    moves: list[int] = []
    if step.asks:
        step.offer(position, moves)
    return step.optional or len(moves) > 0
