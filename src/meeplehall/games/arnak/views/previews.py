"""Help for the player to move: a sensible payment, and what some moves would lead to."""

from typing import Any, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import STARTING
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import amount_data, covers
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.actions import (
    MAIN_ACTION,
    MainAction,
    offer_free_actions,
    take_free_action,
)
from meeplehall.games.arnak.rules.effect import effect_of, pending
from meeplehall.games.arnak.rules.effects.arrival import arrive
from meeplehall.games.arnak.rules.effects.basic import Trade
from meeplehall.games.arnak.rules.effects.bridges import Crossing
from meeplehall.games.arnak.rules.effects.deck import DiscardFor, Draw
from meeplehall.games.arnak.rules.effects.expeditions import Send
from meeplehall.games.arnak.rules.effects.market import Buy
from meeplehall.games.arnak.rules.effects.payment import PayTravel, SaveIcon, TravelFor
from meeplehall.games.arnak.rules.effects.research import Research, is_research
from meeplehall.games.arnak.rules.effects.sites import NOT_DISCOVERED, Activate
from meeplehall.games.arnak.rules.effects.slots import FillSlot
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, refusal
from meeplehall.games.arnak.rules.rounds import fear_on_returning
from meeplehall.games.arnak.rules.scoring import GUARDIAN_POINTS, score_sheets

# Roughly what giving up each source costs its owner, in tenths of a coin.
_BOON_WORTH: Final = 6
_STARTING_CARD_WORTH: Final = 10
_ASSISTANT_WORTH: Final = 13
_COINS_WORTH: Final = 20


def source_worth(position: Position, move: Move) -> int:
    if move.verb is verbs.SPEND_COINS:
        return _COINS_WORTH
    if move.verb is verbs.SPEND:
        printed = position.rules.cards[move.target]
        if printed.kind == STARTING:
            return 0 if printed.effect is None else _STARTING_CARD_WORTH
        return _STARTING_CARD_WORTH + 4 * printed.cost
    if move.verb is verbs.SPEND_BOON:
        return _BOON_WORTH
    return _ASSISTANT_WORTH if move.verb is verbs.SPEND_ASSISTANT else 0


def _is_paying(step: Step) -> bool:
    return isinstance(step, (PayTravel, SaveIcon))


def proposal(position: Position) -> list[int]:
    """The moves that settle the pending travel cost most cheaply."""
    if position.stack and (
        _is_paying(position.stack[-1]) or isinstance(position.stack[-1], TravelFor)
    ):
        return _cheapest(position)[1]
    return []


def _cheapest(position: Position) -> tuple[int, list[int]]:
    best: tuple[int, list[int]] = (0, [])
    options: list[int] = []
    pending(position)[-1].offer(position, options)
    for number in options:
        move, after = position.decode(number), position.clone()
        pending(after).pop().choose(after, move)
        worth, rest = _cheapest(after) if _is_paying(after.stack[-1]) else (0, [])
        worth += source_worth(position, move)
        if not best[1] or worth < best[0]:
            best = (worth, [number, *rest])
    return best


def previews(position: Position, legal: list[int]) -> dict[str, Any]:
    """Warnings for a pass and for moves that would be wasted, and the prices under a discount."""
    found: dict[str, Any] = {}
    for move in [position.decode(number) for number in legal]:
        if move.name in ("pass", "choose pass"):
            found["pass"] = _pass_warning(position)
        elif (reason := _why_futile(position, move)) is not None:
            found[move.name] = {"futile": reason}
        elif (price := _discounted_price(position, move)) is not None:
            found[move.name] = {"price": amount_data(price)}
    return found


def _discounted_price(position: Position, move: Move) -> int | None:
    step = position.stack[-1]
    if move.verb is verbs.DECLINE or move.free:
        return None
    if isinstance(step, Buy):
        return step.price(position, move.target)
    if isinstance(step, Research):
        return step.price(position, move)
    if isinstance(step, Send) and move.verb is verbs.DISCOVER:
        return step.price(position, move.target)
    return None


def _why_futile(position: Position, move: Move) -> Reason | None:
    """Why the idol, assistant or card that the move uses up would do nothing as things stand."""
    if not (move.free or move.verb is verbs.PLAY or move.verb.by_leader):
        return None
    # Neither call goes beyond putting the effect on the stack, so nothing is revealed.
    after = position.clone()
    if move.free:
        take_free_action(after, move)
    else:
        MAIN_ACTION.choose(after, move)
    if len(after.stack) == len(position.stack):
        return None
    effect, player = after.stack[-1], after.me
    if isinstance(effect, FillSlot):
        effect = effect.chosen(after).effect
    if isinstance(effect, Trade) and not covers(player.resources, effect.cost):
        return refusal(after, CANNOT_AFFORD, effect.cost)
    if isinstance(effect, Draw) and not player.hidden.deck:
        return {"code": "deck-empty"}
    if isinstance(effect, DiscardFor) and not player.hidden.hand:
        return {"code": "nothing-to-discard"}
    if move.verb.by_leader and isinstance(effect, Activate):
        sites: list[int] = []
        effect.offer(after, sites)
        return None if sites else {"code": NOT_DISCOVERED}
    return effect_of(effect).futility(after)


def _pass_warning(position: Position) -> dict[str, Any]:
    """What the player would leave unused by passing, and the Fear that it would bring."""
    free: list[int] = []
    offer_free_actions(position, free)
    main: list[int] = []
    if any(isinstance(step, MainAction) for step in position.stack):
        MAIN_ACTION.offer(position, main)
    actions = [position.decode(number) for number in main]
    can_send = any(move.verb is verbs.DIG or move.verb is verbs.DISCOVER for move in actions)
    points = {move.name: _sure_points(position, move) for move in actions}
    return {
        "fear": fear_on_returning(position, position.me),
        "archaeologists": position.me.archaeologists_at_home() if can_send else 0,
        "cards": len([each for each in free + main if position.decode(each).verb is verbs.PLAY]),
        "free_actions": len(free) > 0,
        "scoring": [{"move": name, "points": n} for name, n in points.items() if n > 0],
    }


def _sure_points(position: Position, move: Move) -> int:
    """What a main action scores by itself, whatever is revealed or chosen afterwards."""
    if move.verb is verbs.OVERCOME:
        return GUARDIAN_POINTS
    if not (is_research(move) or move.verb is verbs.BUY):
        return 0
    after = position.clone()
    MAIN_ACTION.choose(after, move)
    crossing = [step for step in after.stack if isinstance(step, Crossing)]
    if crossing:
        arrive(after, crossing[0].token == "glass", move.target)
    return _points(after) - _points(position)


def _points(position: Position) -> int:
    return sum(score_sheets(position)[position.seat].values())
