"""Help for the player to move: a sensible payment, and what some moves would lead to."""

from typing import Any, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.components import FEAR, STARTING
from meeplehall.games.arnak.model.position import Position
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


def source_worth(position: Position, move: int) -> int:
    if move == mv.SPEND_COINS:
        return _COINS_WORTH
    if move >= mv.CARD_MOVES:
        card = mv.card_of(move)
        printed = position.rules.cards[card]
        if printed.kind == STARTING:
            return 0 if card == FEAR else _STARTING_CARD_WORTH
        return _STARTING_CARD_WORTH + 4 * printed.cost
    if move >= mv.SPEND_BOON:
        return _BOON_WORTH
    return _ASSISTANT_WORTH if move >= mv.SPEND_ASSISTANT else 0


def _is_paying(step: Step) -> bool:
    return isinstance(step, (PayTravel, SaveIcon))


def propose_payment(position: Position) -> list[int]:
    """The moves that settle the pending travel cost most cheaply."""
    if position.stack and (
        _is_paying(position.stack[-1]) or isinstance(position.stack[-1], TravelFor)
    ):
        return _cheapest(position)[1]
    return []


def _cheapest(position: Position) -> tuple[int, list[int]]:
    best: tuple[int, list[int]] = (0, [])
    options: list[int] = []
    position.stack[-1].offer(position, options)
    for move in options:
        after = position.clone()
        after.stack.pop().choose(after, move)
        worth, rest = _cheapest(after) if _is_paying(after.stack[-1]) else (0, [])
        worth += source_worth(position, move) if is_source(move) else 0
        if not best[1] or worth < best[0]:
            best = (worth, [move, *rest])
    return best


def previews(position: Position, legal: list[int]) -> dict[str, Any]:
    """Warnings for a pass and for moves that would be wasted, and the prices under a discount."""
    found: dict[str, Any] = {}
    for move in legal:
        if move in (mv.PASS, _CHOOSE_PASS):
            found["pass"] = _pass_warning(position)
        elif (reason := _why_futile(position, move)) is not None:
            found[MOVE_SPACE.names[move]] = {"futile": reason}
        elif (price := _discounted_price(position, move)) is not None:
            found[MOVE_SPACE.names[move]] = {"price": amount_data(price)}
    return found


def _discounted_price(position: Position, move: int) -> int | None:
    step = position.stack[-1]
    if move == mv.DECLINE or is_free_action(position, move):
        return None
    if isinstance(step, Buy):
        return step.price(position, mv.card_of(move))
    if isinstance(step, Research):
        return step.price(position, move)
    return step.price(position, move) if isinstance(step, Send) and move >= mv.DISCOVER else None


def _why_futile(position: Position, move: int) -> Reason | None:
    """Why the idol, assistant or card that the move uses up would do nothing as things stand."""
    is_free = is_free_action(position, move)
    if not is_free and mv.verb_of(move) != mv.PLAY:
        return None
    # Neither call goes beyond putting the effect on the stack, so nothing is revealed.
    after = position.clone()
    if is_free:
        take_free_action(after, move)
    else:
        MAIN_ACTION.choose(after, move)
    if len(after.stack) == len(position.stack):
        return None
    effect, player = after.stack[-1], after.me
    if isinstance(effect, Trade) and not covers(player.resources, effect.cost):
        return refusal(after, CANNOT_AFFORD, effect.cost)
    if isinstance(effect, Draw) and not player.hidden.deck:
        return {"code": "deck-empty"}
    if isinstance(effect, DiscardFor) and not player.hidden.hand:
        return {"code": "nothing-to-discard"}
    return None


def _pass_warning(position: Position) -> dict[str, Any]:
    """What the player would leave unused by passing, and the Fear that it would bring."""
    free: list[int] = []
    offer_free_actions(position, free)
    main: list[int] = []
    if any(isinstance(step, MainAction) for step in position.stack):
        MAIN_ACTION.offer(position, main)
    can_send = any(mv.DIG <= m < mv.LIFT or mv.DISCOVER <= m < mv.OVERCOME for m in main)
    points = {MOVE_SPACE.names[move]: _sure_points(position, move) for move in main}
    return {
        "fear": fear_on_returning(position, position.me),
        "archaeologists": position.me.archaeologists_at_home() if can_send else 0,
        "cards": len([move for move in free + main if mv.verb_of(move) == mv.PLAY]),
        "free_actions": len(free) > 0,
        "scoring": [{"move": name, "points": n} for name, n in points.items() if n > 0],
    }


def _sure_points(position: Position, move: int) -> int:
    """What a main action scores by itself, whatever is revealed or chosen afterwards."""
    if mv.OVERCOME <= move < mv.ACTIVATE:
        return GUARDIAN_POINTS
    if not (mv.GLASS <= move < mv.ASSISTANT or mv.verb_of(move) == mv.BUY):
        return 0
    after = position.clone()
    MAIN_ACTION.choose(after, move)
    return _points(after) - _points(position)


def _points(position: Position) -> int:
    return sum(score_sheets(position)[position.seat].values())
