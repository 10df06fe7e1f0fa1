"""Working through the stack of pending steps, from one decision to the next."""

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.position import Table
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.actions import (
    MainAction,
    explain_free_action,
    is_free_action,
    is_main_action,
    offer_free_actions,
    take_free_action,
)
from meeplehall.games.arnak.rules.holdings import NEEDED_FOR_DISCARD
from meeplehall.games.arnak.rules.rounds import EndTurn


def play(table: Table, move: int) -> list[int]:
    """Carry out a legal move, and return the legal moves at the next decision."""
    if is_free_action(table, move):
        take_free_action(table, move)
    else:
        step = table.stack.pop()
        if move != mv.DECLINE:
            step.choose(table, move)
    return settle(table)


def settle(table: Table) -> list[int]:
    """Resolve all that needs no decision, and return the legal moves at the first that does."""
    stack = table.stack
    while stack:
        step = stack[-1]
        if not step.asks:
            stack.pop()
            step.run(table)
            continue
        moves: list[int] = []
        step.offer(table, moves)
        own = len(moves)
        if own == 0 and not (step.optional and step.may_open(table)):
            stack.pop()
            continue
        if own != 1 or not step.eager:
            _add_common_moves(table, step, moves)
        if len(moves) > 1 or step.always_asks or step.conceals(table):
            return moves
        # A single move is no choice, so nobody is asked.
        stack.pop()
        if own == 1:
            step.choose(table, moves[0])
    return []


def current_moves(table: Table) -> list[int]:
    """The legal moves of a table that is already at a decision."""
    moves: list[int] = []
    if table.stack:
        table.stack[-1].offer(table, moves)
        _add_common_moves(table, table.stack[-1], moves)
    return moves


def _allows_free_actions(table: Table, step: Step) -> bool:
    """A discard that is part of a cost closes them, as any payment does."""
    return step.allows_free_actions and not (step.takes_a_card and table.stack[-2].awaits_payment)


def _add_common_moves(table: Table, step: Step, moves: list[int]) -> None:
    if step.optional:
        moves.append(mv.DECLINE)
    if _allows_free_actions(table, step):
        offer_free_actions(table, moves)
    moves.sort()


def explain(table: Table, move: int) -> Reason:
    """Why a move is not among the legal ones."""
    step = table.stack[-1]
    if is_free_action(table, move):
        reason = explain_free_action(table, move)
        closed = not _allows_free_actions(table, step)
        if reason is None or (closed and reason["code"] == NEEDED_FOR_DISCARD):
            return {"code": "free-actions-closed"}
        return reason
    reason = step.explain(table, move)
    if reason is not None:
        return reason
    if isinstance(step, EndTurn) and is_main_action(move):
        return {"code": "main-action-done"}
    if isinstance(step, MainAction | EndTurn):
        return {"code": "not-now"}
    return {"code": "other-decision", "pending": step.kind}
