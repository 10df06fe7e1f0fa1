"""Help for the player to move: a sensible payment, and what passing would bring."""

from typing import Any, Final

from meeplehall.games.arnak import moves as mv
from meeplehall.games.arnak.actions import is_free_action
from meeplehall.games.arnak.components import FEAR, STARTING
from meeplehall.games.arnak.effects.payment import PayTravel, SaveIcon, TravelFor, is_source
from meeplehall.games.arnak.flow import current_moves
from meeplehall.games.arnak.rounds import fear_on_returning
from meeplehall.games.arnak.step import Step
from meeplehall.games.arnak.table import Table

# Roughly what giving up each source costs its owner, in tenths of a coin.
_BOON_WORTH: Final = 6
_STARTING_CARD_WORTH: Final = 10
_ASSISTANT_WORTH: Final = 13
_COINS_WORTH: Final = 20


def _worth(table: Table, move: int) -> int:
    if move == mv.SPEND_COINS:
        return _COINS_WORTH
    if move >= mv.CARD_MOVES:
        card = mv.card_of(move)
        printed = table.box.cards[card]
        if printed.kind == STARTING:
            return 0 if card == FEAR else _STARTING_CARD_WORTH
        return _STARTING_CARD_WORTH + 4 * printed.cost
    if move >= mv.SPEND_BOON:
        return _BOON_WORTH
    return _ASSISTANT_WORTH if move >= mv.SPEND_ASSISTANT else 0


def _is_paying(step: Step) -> bool:
    return isinstance(step, PayTravel | SaveIcon)


def propose_payment(table: Table) -> list[int]:
    """The moves that settle the pending travel cost most cheaply."""
    if table.stack and (_is_paying(table.stack[-1]) or isinstance(table.stack[-1], TravelFor)):
        return _cheapest(table)[1]
    return []


def _cheapest(table: Table) -> tuple[int, list[int]]:
    best: tuple[int, list[int]] = (0, [])
    options: list[int] = []
    table.stack[-1].offer(table, options)
    for move in options:
        after = table.clone()
        after.stack.pop().choose(after, move)
        worth, rest = _cheapest(after) if _is_paying(after.stack[-1]) else (0, [])
        worth += _worth(table, move) if is_source(move) else 0
        if not best[1] or worth < best[0]:
            best = (worth, [move, *rest])
    return best


def pass_warning(table: Table) -> dict[str, Any]:
    """What the player would leave unused by passing, and the Fear that it would bring."""
    legal = current_moves(table)
    can_send = any(mv.DIG <= m < mv.LIFT or mv.DISCOVER <= m < mv.OVERCOME for m in legal)
    return {
        "fear": fear_on_returning(table, table.me),
        "archaeologists": table.me.archaeologists_at_home() if can_send else 0,
        "cards": len([move for move in legal if mv.verb_of(move) == mv.PLAY]),
        "free_actions": any(is_free_action(table, move) for move in legal),
    }
