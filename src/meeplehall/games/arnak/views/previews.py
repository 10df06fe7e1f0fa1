"""Help for the player to move: a sensible payment, and what some moves would lead to."""

from typing import Any, Final

from meeplehall.games.arnak.content.components import FEAR, STARTING
from meeplehall.games.arnak.model.position import Table
from meeplehall.games.arnak.model.resources import amount_data
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules import moves as mv
from meeplehall.games.arnak.rules.actions import MAIN_ACTION, is_free_action, offer_free_actions
from meeplehall.games.arnak.rules.effects.expeditions import Send
from meeplehall.games.arnak.rules.effects.market import Buy
from meeplehall.games.arnak.rules.effects.payment import PayTravel, SaveIcon, TravelFor, is_source
from meeplehall.games.arnak.rules.effects.research import Research
from meeplehall.games.arnak.rules.move_names import MOVE_SPACE
from meeplehall.games.arnak.rules.rounds import fear_on_returning

_CHOOSE_PASS: Final = MOVE_SPACE.numbers["choose pass"]

# Roughly what giving up each source costs its owner, in tenths of a coin.
_BOON_WORTH: Final = 6
_STARTING_CARD_WORTH: Final = 10
_ASSISTANT_WORTH: Final = 13
_COINS_WORTH: Final = 20


def source_worth(table: Table, move: int) -> int:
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
    return isinstance(step, (PayTravel, SaveIcon))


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
        worth += source_worth(table, move) if is_source(move) else 0
        if not best[1] or worth < best[0]:
            best = (worth, [move, *rest])
    return best


def previews(table: Table, legal: list[int]) -> dict[str, Any]:
    """A warning for a pass, and the price of each move that an effect's discount applies to."""
    found: dict[str, Any] = {}
    for move in legal:
        if move in (mv.PASS, _CHOOSE_PASS):
            found["pass"] = _pass_warning(table)
        elif (price := _discounted_price(table, move)) is not None:
            found[MOVE_SPACE.names[move]] = {"price": amount_data(price)}
    return found


def _discounted_price(table: Table, move: int) -> int | None:
    step = table.stack[-1]
    if move == mv.DECLINE or is_free_action(table, move):
        return None
    if isinstance(step, Buy):
        return step.price(table, mv.card_of(move))
    if isinstance(step, Research):
        return step.price(table, move)
    return step.price(table, move) if isinstance(step, Send) and move >= mv.DISCOVER else None


def _pass_warning(table: Table) -> dict[str, Any]:
    """What the player would leave unused by passing, and the Fear that it would bring."""
    free: list[int] = []
    offer_free_actions(table, free)
    usable = free.copy()
    MAIN_ACTION.offer(table, usable)
    can_send = any(mv.DIG <= m < mv.LIFT or mv.DISCOVER <= m < mv.OVERCOME for m in usable)
    return {
        "fear": fear_on_returning(table, table.me),
        "archaeologists": table.me.archaeologists_at_home() if can_send else 0,
        "cards": len([move for move in usable if mv.verb_of(move) == mv.PLAY]),
        "free_actions": len(free) > 0,
    }
