"""Help for the player to move: a sensible payment, and what some moves would lead to."""

from typing import Any, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.components import FEAR, STARTING
from meeplehall.games.arnak.model.position import Table
from meeplehall.games.arnak.model.resources import amount_data, covers
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.actions import (
    MAIN_ACTION,
    MainAction,
    is_free_action,
    offer_free_actions,
    take_free_action,
)
from meeplehall.games.arnak.rules.effects.basic import Trade
from meeplehall.games.arnak.rules.effects.deck import DiscardFor, Draw
from meeplehall.games.arnak.rules.effects.expeditions import Send
from meeplehall.games.arnak.rules.effects.market import Buy
from meeplehall.games.arnak.rules.effects.payment import PayTravel, SaveIcon, TravelFor, is_source
from meeplehall.games.arnak.rules.effects.research import Research
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, refusal
from meeplehall.games.arnak.rules.move_names import MOVE_SPACE
from meeplehall.games.arnak.rules.rounds import fear_on_returning
from meeplehall.games.arnak.rules.scoring import GUARDIAN_POINTS, score_sheets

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
    """Warnings for a pass and for moves that would be wasted, and the prices under a discount."""
    found: dict[str, Any] = {}
    for move in legal:
        if move in (mv.PASS, _CHOOSE_PASS):
            found["pass"] = _pass_warning(table)
        elif (reason := _why_futile(table, move)) is not None:
            found[MOVE_SPACE.names[move]] = {"futile": reason}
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


def _why_futile(table: Table, move: int) -> Reason | None:
    """Why the idol, assistant or card that the move uses up would do nothing as things stand."""
    is_free = is_free_action(table, move)
    if not is_free and mv.verb_of(move) != mv.PLAY:
        return None
    # Neither call goes beyond putting the effect on the stack, so nothing is revealed.
    after = table.clone()
    if is_free:
        take_free_action(after, move)
    else:
        MAIN_ACTION.choose(after, move)
    if len(after.stack) == len(table.stack):
        return None
    effect, player = after.stack[-1], after.me
    if isinstance(effect, Trade) and not covers(player.resources, effect.cost):
        return refusal(after, CANNOT_AFFORD, effect.cost)
    if isinstance(effect, Draw) and not player.hidden.deck:
        return {"code": "deck-empty"}
    if isinstance(effect, DiscardFor) and not player.hidden.hand:
        return {"code": "nothing-to-discard"}
    return None


def _pass_warning(table: Table) -> dict[str, Any]:
    """What the player would leave unused by passing, and the Fear that it would bring."""
    free: list[int] = []
    offer_free_actions(table, free)
    main: list[int] = []
    if any(isinstance(step, MainAction) for step in table.stack):
        MAIN_ACTION.offer(table, main)
    can_send = any(mv.DIG <= m < mv.LIFT or mv.DISCOVER <= m < mv.OVERCOME for m in main)
    points = {MOVE_SPACE.names[move]: _sure_points(table, move) for move in main}
    return {
        "fear": fear_on_returning(table, table.me),
        "archaeologists": table.me.archaeologists_at_home() if can_send else 0,
        "cards": len([move for move in free + main if mv.verb_of(move) == mv.PLAY]),
        "free_actions": len(free) > 0,
        "scoring": [{"move": name, "points": n} for name, n in points.items() if n > 0],
    }


def _sure_points(table: Table, move: int) -> int:
    """What a main action scores by itself, whatever is revealed or chosen afterwards."""
    if mv.OVERCOME <= move < mv.ACTIVATE:
        return GUARDIAN_POINTS
    if not (mv.GLASS <= move < mv.ASSISTANT or mv.verb_of(move) == mv.BUY):
        return 0
    after = table.clone()
    MAIN_ACTION.choose(after, move)
    return _points(after) - _points(table)


def _points(table: Table) -> int:
    return sum(score_sheets(table)[table.seat].values())
