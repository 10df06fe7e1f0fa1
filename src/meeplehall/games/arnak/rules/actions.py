"""A turn's main action, and the free actions around it."""

from typing import Any, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.components import ARTIFACT, Card
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.names import (
    ASSISTANT_NAMES,
    GUARDIAN_NAMES,
    IDOL_SLOT_NAMES,
    IDOL_SLOT_POINTS,
    NONE,
)
from meeplehall.games.arnak.model.piles import add_members, has, members
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import TABLET, covers
from meeplehall.games.arnak.model.step import Decision, Source, Step
from meeplehall.games.arnak.rules.effects.assistants import use_assistant
from meeplehall.games.arnak.rules.effects.basic import Choice, Pass, Seq, resolve
from meeplehall.games.arnak.rules.effects.expeditions import Send
from meeplehall.games.arnak.rules.effects.guardians import Overcome
from meeplehall.games.arnak.rules.effects.market import EITHER, Buy, MustBuy
from meeplehall.games.arnak.rules.effects.payment import assistant_side
from meeplehall.games.arnak.rules.effects.research import Research
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import (
    CANNOT_AFFORD,
    can_spare_a_card,
    lay_down,
    pay,
    refusal,
    send_to_exile,
    why_not_spared,
)

ARTIFACT_PLAY_COST: Final = TABLET

_SEND: Final = Send()
_OVERCOME: Final = Overcome()
_BUY: Final = Buy(EITHER)
_RESEARCH: Final = Research()
_PASS: Final = Pass()


def _play_cost(printed: Card) -> int:
    return ARTIFACT_PLAY_COST if printed.kind == ARTIFACT else 0


def _card_obstacle(position: Position, printed: Card) -> str:
    if printed.effect is None:
        return "no-effect"
    return "" if covers(position.me.resources, _play_cost(printed)) else CANNOT_AFFORD


def _offer_cards(position: Position, free: bool, moves: list[int]) -> None:
    cards = position.rules.cards
    previous = NONE
    for packed in position.me.hidden.hand:
        card = card_in(packed)
        if card != previous:
            printed = cards[card]
            # No free card has a cost.
            if printed.free == free and (free or not _card_obstacle(position, printed)):
                moves.append(mv.card_move(mv.PLAY, card))
            previous = card


def _play_card(position: Position, card: int) -> None:
    printed = position.rules.cards[card]
    note(position, "play", card=card)
    pay(position, _play_cost(printed))
    if printed.once:
        position.me.hidden.remove_from_hand(card)
        send_to_exile(position, card, "hand")
    else:
        lay_down(position, card)
    if printed.effect is not None:
        resolve(position, printed.effect, "card", printed.name)


def _explain_card(position: Position, card: int) -> Reason | None:
    if reason := why_not_spared(position, card):
        return reason
    printed = position.rules.cards[card]
    return refusal(position, _card_obstacle(position, printed), _play_cost(printed))


def _discounted_purchase(position: Position, assistant: int) -> MustBuy:
    effect = assistant_side(position, assistant).effect
    assert isinstance(effect, Buy)
    return MustBuy(effect.kinds, effect.discount)


def _explain_assistant(position: Position, assistant: int) -> Reason | None:
    if not has(position.me.assistants, assistant):
        return {"code": "not-yours"}
    return None if has(position.me.ready, assistant) else {"code": "assistant-not-ready"}


class MainAction(Decision):
    kind = "main-action"
    always_asks = True

    def offer(self, position: Position, moves: list[int]) -> None:
        moves.append(mv.PASS)
        _SEND.offer(position, moves)
        _OVERCOME.offer(position, moves)
        _RESEARCH.offer(position, moves)
        if buyers := position.me.ready & position.rules.main_action_assistants:
            for assistant in members(buyers):
                purchases: list[int] = []
                _discounted_purchase(position, assistant).offer(position, purchases)
                if purchases:
                    moves.append(mv.ASSISTANT + assistant)
        _BUY.offer(position, moves)
        _offer_cards(position, False, moves)

    def choose(self, position: Position, move: int) -> None:
        if move == mv.PASS:
            position.push(_PASS)
        elif move < mv.OVERCOME:
            _SEND.choose(position, move)
        elif move < mv.GLASS:
            _OVERCOME.choose(position, move)
        elif move < mv.ASSISTANT:
            _RESEARCH.choose(position, move)
        elif move < mv.CARD_MOVES:
            assistant = move - mv.ASSISTANT
            use_assistant(position, assistant)
            purchase = _discounted_purchase(position, assistant)
            resolve(position, purchase, "assistant", ASSISTANT_NAMES[assistant])
        elif mv.verb_of(move) == mv.BUY:
            _BUY.choose(position, move)
        else:
            _play_card(position, mv.card_of(move))

    def explain(self, position: Position, move: int) -> Reason | None:
        if move == mv.END_TURN:
            return {"code": "main-action-needed"}
        if mv.verb_of(move) == mv.PLAY:
            return _explain_card(position, mv.card_of(move))
        if mv.ASSISTANT <= move < mv.SPEND_ASSISTANT:
            return _explain_assistant(position, move - mv.ASSISTANT) or {"code": "nothing-to-buy"}
        return (
            _SEND.explain(position, move)
            or _OVERCOME.explain(position, move)
            or _RESEARCH.explain(position, move)
            or _BUY.explain(position, move)
        )


MAIN_ACTION: Final = MainAction()


def is_main_action(move: int) -> bool:
    """Whether a move that is not a free action could start a main action."""
    return (
        move == mv.PASS
        or mv.DIG <= move < mv.LIFT
        or mv.DISCOVER <= move < mv.ACTIVATE
        or mv.GLASS <= move < mv.SPEND_ASSISTANT
        or mv.verb_of(move) in (mv.PLAY, mv.BUY)
    )


class OrPassFor(Step):
    """A free effect that may instead be the main action: pass, and take something better."""

    kind = "or-pass-for"

    def __init__(self, free: Step, on_passing: Step) -> None:
        self.free = free
        self.on_passing = on_passing
        self._choice = Choice(free, Seq(PassAsMainAction(), on_passing))

    def run(self, position: Position) -> None:
        pending = [step for step in position.stack if not isinstance(step, Source)]
        position.push(self._choice if isinstance(pending[-1], MainAction) else self.free)

    def parts(self) -> list[Step]:
        return [self.free, self.on_passing]

    def details(self) -> dict[str, Any]:
        return {"free": self.free.describe(), "on_passing": self.on_passing.describe()}


class PassAsMainAction(Step):
    kind = "pass-as-main-action"

    def run(self, position: Position) -> None:
        position.stack[:] = [step for step in position.stack if not isinstance(step, MainAction)]
        position.push(_PASS)

    def label(self) -> str:
        return "pass"


def _idol_obstacle(position: Position) -> str:
    if position.me.idols == 0:
        return "no-idol"
    return "no-empty-slot" if position.me.filled_slots == len(IDOL_SLOT_POINTS) else ""


def _usable_boons(position: Position) -> int:
    boons = position.me.boons & ~position.rules.travel_boons
    return boons if position.me.hidden.deck else boons & ~position.rules.boons_needing_deck


def offer_free_actions(position: Position, moves: list[int]) -> None:
    player = position.me
    if player.idols and not _idol_obstacle(position):
        for move in range(mv.IDOL, mv.DIG):
            moves.append(move)
    add_members(player.ready & ~position.rules.main_action_assistants, mv.ASSISTANT, moves)
    if player.boons:
        add_members(_usable_boons(position), mv.BOON, moves)
    if can_spare_a_card(position):
        _offer_cards(position, True, moves)


def is_free_action(position: Position, move: int) -> bool:
    if move >= mv.CARD_MOVES:
        return mv.verb_of(move) == mv.PLAY and position.rules.cards[mv.card_of(move)].free
    if mv.ASSISTANT <= move < mv.SPEND_ASSISTANT:
        return not position.rules.assistants[move - mv.ASSISTANT].main_action
    return mv.IDOL <= move < mv.DIG or mv.BOON <= move < mv.SPEND_BOON


def take_free_action(position: Position, move: int) -> None:
    player = position.me
    if move >= mv.CARD_MOVES:
        _play_card(position, mv.card_of(move))
    elif move >= mv.BOON:
        guardian = move - mv.BOON
        player.boons &= ~(1 << guardian)
        note(position, "boon", guardian=guardian)
        boon = position.rules.guardians[guardian].boon
        if boon is not None:
            resolve(position, boon, "guardian", GUARDIAN_NAMES[guardian])
    elif move >= mv.ASSISTANT:
        assistant = move - mv.ASSISTANT
        resolve(
            position, use_assistant(position, assistant), "assistant", ASSISTANT_NAMES[assistant]
        )
    else:
        player.idols -= 1
        player.filled_slots += 1
        name = IDOL_SLOT_NAMES[move - mv.IDOL]
        note(position, "idol", what=name)
        resolve(position, position.rules.idol_slots[move - mv.IDOL], "idol", name)


def explain_free_action(position: Position, move: int) -> Reason | None:
    if move >= mv.CARD_MOVES:
        return _explain_card(position, mv.card_of(move))
    if move >= mv.BOON:
        guardian = move - mv.BOON
        if not has(position.me.boons, guardian):
            return {"code": "boon-used" if has(position.me.guardians, guardian) else "not-yours"}
        if has(_usable_boons(position), guardian):
            return None
        return {
            "code": "boon-is-travel" if has(position.rules.travel_boons, guardian) else "deck-empty"
        }
    if move >= mv.ASSISTANT:
        return _explain_assistant(position, move - mv.ASSISTANT)
    return refusal(position, _idol_obstacle(position))
