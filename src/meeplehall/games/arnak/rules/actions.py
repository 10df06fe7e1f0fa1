"""A turn's main action, and the free actions around it."""

from typing import Any, ClassVar, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import ARTIFACT, Card, SlotEffect
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import add_members, has, members
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import TABLET, covers
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.effect import Decision, Effect, Source, effect_of
from meeplehall.games.arnak.rules.effects.assistants import use_assistant
from meeplehall.games.arnak.rules.effects.basic import Choice, Gain, Pass, Seq, resolve
from meeplehall.games.arnak.rules.effects.expeditions import Send
from meeplehall.games.arnak.rules.effects.guardians import Overcome
from meeplehall.games.arnak.rules.effects.market import EITHER, Buy, MustBuy
from meeplehall.games.arnak.rules.effects.payment import assistant_side
from meeplehall.games.arnak.rules.effects.research import Research, is_research
from meeplehall.games.arnak.rules.effects.slots import FillSlot, slots_for, usable_slots
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import (
    CANNOT_AFFORD,
    artifact_funds,
    artifact_refusal,
    can_spare_a_card,
    lay_down,
    pay_for_artifact,
    refusal,
    send_to_exile,
    why_no_boon,
    why_not_spared,
)
from meeplehall.games.arnak.rules.leader import leader_of

ARTIFACT_PLAY_COST: Final = TABLET

_SEND: Final = Send()
_OVERCOME: Final = Overcome()
_BUY: Final = Buy(EITHER)
_RESEARCH: Final = Research()
_PASS: Final = Pass()


def _card_obstacle(position: Position, printed: Card) -> str:
    if printed.effect is None:
        return "no-effect"
    if printed.kind == ARTIFACT and not covers(artifact_funds(position), ARTIFACT_PLAY_COST):
        return CANNOT_AFFORD
    return effect_of(printed.effect).obstacle(position)


def _offer_cards(position: Position, free: bool, moves: list[int]) -> None:
    rules = position.rules
    previous = NONE
    for packed in position.me.hidden.hand:
        card = card_in(packed)
        if card != previous:
            printed = rules.cards[card]
            # No free card has a cost.
            if printed.free == free and (
                (free and not rules.conditional[card]) or not _card_obstacle(position, printed)
            ):
                moves.append(position.move(verbs.PLAY, card))
            previous = card


def _play_card(position: Position, card: int) -> None:
    printed = position.rules.cards[card]
    note(position, "play", card=card)
    if printed.kind == ARTIFACT:
        pay_for_artifact(position, ARTIFACT_PLAY_COST)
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
    obstacle = _card_obstacle(position, position.rules.cards[card])
    if obstacle == CANNOT_AFFORD:
        return artifact_refusal(position, ARTIFACT_PLAY_COST)
    return refusal(position, obstacle)


def _discounted_purchase(position: Position, assistant: int) -> MustBuy:
    effect = assistant_side(position, assistant).effect
    assert isinstance(effect, Buy)
    return MustBuy(effect.kinds, effect.discount)


def _explain_assistant(position: Position, assistant: int) -> Reason | None:
    if not has(position.me.assistants, assistant):
        return {"code": "not-yours"}
    return None if has(position.me.ready, assistant) else {"code": "assistant-not-ready"}


def _idol_obstacle(position: Position, effect: SlotEffect) -> str:
    player = position.me
    if effect.blue and not any(own is effect for own in player.board.blue_effects):
        return "not-yours"
    if player.idols == 0:
        return "no-idol"
    if not slots_for(player, effect):
        return "no-blue-slot" if player.empty_slots() else "no-empty-slot"
    return "" if usable_slots(position, effect) else effect_of(effect.effect).obstacle(position)


def _offer_blue_effects(position: Position, main_action: bool, moves: list[int]) -> None:
    for effect in position.me.board.blue_effects:
        if effect.main_action == main_action and not _idol_obstacle(position, effect):
            number = position.rules.names.number("idol slot effect", effect.name)
            moves.append(position.move(verbs.IDOL, number))


def _slot_idol(position: Position, effect: SlotEffect) -> None:
    player = position.me
    if player.board.slots_in_any_order:
        position.push(FillSlot(effect.name))
    else:
        player.idols -= 1
        player.slots = player.slots << 1 | 1
        note(position, "idol", what=effect.name)
        resolve(position, effect.effect, "idol", effect.name)


def _take_action(position: Position, move: Move) -> None:
    """The actions that can be either free or the main one."""
    if move.verb is verbs.PLAY:
        _play_card(position, move.target)
    elif move.verb is verbs.IDOL:
        _slot_idol(position, position.rules.slot_effects[move.target])
    elif leader := leader_of(position.me):
        leader.act(position, move)


def _explain_action(position: Position, move: Move) -> Reason | None:
    if move.verb is verbs.PLAY:
        return _explain_card(position, move.target)
    if move.verb is verbs.IDOL:
        return refusal(position, _idol_obstacle(position, position.rules.slot_effects[move.target]))
    if not move.verb.by_leader:
        return None
    leader = leader_of(position.me)
    return {"code": "not-yours"} if leader is None else leader.explain(position, move)


class MainAction(Decision):
    kind: ClassVar = "main-action"
    nests = False
    always_asks = True

    def offer(self, position: Position, moves: list[int]) -> None:
        player = position.me
        moves.append(position.move(verbs.PASS))
        _SEND.offer(position, moves)
        _OVERCOME.offer(position, moves)
        _RESEARCH.offer(position, moves)
        if buyers := player.ready & position.rules.main_action_assistants:
            for assistant in members(buyers):
                purchases: list[int] = []
                _discounted_purchase(position, assistant).offer(position, purchases)
                if purchases:
                    moves.append(position.move(verbs.ASSISTANT, assistant))
        _BUY.offer(position, moves)
        _offer_cards(position, False, moves)
        if player.idols:
            _offer_blue_effects(position, True, moves)
        if leader := leader_of(player):
            leader.offer_main_actions(position, moves)

    def choose(self, position: Position, move: Move) -> None:
        verb = move.verb
        if verb is verbs.PASS:
            position.push(_PASS)
        elif verb is verbs.DIG or verb is verbs.DISCOVER:
            _SEND.choose(position, move)
        elif verb is verbs.BUY:
            _BUY.choose(position, move)
        elif verb is verbs.OVERCOME:
            _OVERCOME.choose(position, move)
        elif is_research(move):
            _RESEARCH.choose(position, move)
        elif verb is verbs.ASSISTANT:
            use_assistant(position, move.target)
            purchase = _discounted_purchase(position, move.target)
            resolve(position, purchase, "assistant", position.rules.names.assistants[move.target])
        else:
            _take_action(position, move)

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is verbs.END_TURN:
            return {"code": "main-action-needed"}
        if move.verb is verbs.ASSISTANT:
            return _explain_assistant(position, move.target) or {"code": "nothing-to-buy"}
        return (
            _explain_action(position, move)
            or _SEND.explain(position, move)
            or _OVERCOME.explain(position, move)
            or _RESEARCH.explain(position, move)
            or _BUY.explain(position, move)
        )

    def fits(self, position: Position) -> bool:
        return len(position.stack) > 1 and self is position.stack[1]


MAIN_ACTION: Final = MainAction()


def is_main_action_next(position: Position) -> bool:
    """Whether the free action now being resolved was taken with nothing else under way."""
    waiting = [step for step in position.stack if not isinstance(step, Source)]
    return isinstance(waiting[-1], MainAction)


def use_up_main_action(position: Position) -> None:
    position.stack[:] = [step for step in position.stack if not isinstance(step, MainAction)]


class OrPassFor(Effect):
    """A free effect that may instead be the main action: pass, and take something better."""

    kind: ClassVar = "or-pass-for"

    def __init__(self, free: Step, on_passing: Step) -> None:
        self.free = free
        self.on_passing = on_passing
        self.choice = Choice(free, Seq(PassAsMainAction(), on_passing))

    def run(self, position: Position) -> None:
        position.push(self.choice if is_main_action_next(position) else self.free)

    def parts(self) -> list[Step]:
        return [self.free, self.on_passing]

    def details(self) -> dict[str, Any]:
        return {"free": self.free.describe(), "on_passing": self.on_passing.describe()}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        free, on_passing = saved.step("free"), saved.step("on_passing")
        if not (isinstance(free, Gain) and isinstance(on_passing, Gain)):
            saved.field.fail("both effects must be gains")
        return OrPassFor(free, on_passing)


class PassAsMainAction(Effect):
    kind: ClassVar = "pass-as-main-action"

    def run(self, position: Position) -> None:
        use_up_main_action(position)
        position.push(_PASS)

    def label(self) -> str:
        return "pass"


def _usable_boons(position: Position) -> int:
    boons = position.me.boons & ~position.rules.travel_boons
    return boons if position.me.hidden.deck else boons & ~position.rules.boons_needing_deck


def offer_free_actions(position: Position, moves: list[int]) -> None:
    player, rules = position.me, position.rules
    if player.idols and player.empty_slots():
        add_members(rules.usual_slot_effects, position.move(verbs.IDOL), moves)
        _offer_blue_effects(position, False, moves)
    if ready := player.ready & ~rules.main_action_assistants:
        add_members(ready, position.move(verbs.ASSISTANT), moves)
    if player.boons:
        add_members(_usable_boons(position), position.move(verbs.BOON), moves)
    if can_spare_a_card(position):
        _offer_cards(position, True, moves)
    if leader := leader_of(player):
        leader.offer_free_actions(position, moves)


def take_free_action(position: Position, move: Move) -> None:
    if move.verb is verbs.BOON:
        guardian = position.rules.guardians[move.target]
        position.me.boons &= ~(1 << move.target)
        note(position, "boon", guardian=move.target)
        if guardian.boon is not None:
            resolve(position, guardian.boon, "guardian", guardian.name)
    elif move.verb is verbs.ASSISTANT:
        name = position.rules.names.assistants[move.target]
        resolve(position, use_assistant(position, move.target), "assistant", name)
    else:
        _take_action(position, move)


def explain_free_action(position: Position, move: Move) -> Reason | None:
    if move.verb is verbs.ASSISTANT:
        return _explain_assistant(position, move.target)
    if move.verb is not verbs.BOON:
        return _explain_action(position, move)
    guardian = move.target
    if reason := why_no_boon(position, guardian):
        return reason
    if has(_usable_boons(position), guardian):
        return None
    return {
        "code": "boon-is-travel" if has(position.rules.travel_boons, guardian) else "deck-empty"
    }
