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
from meeplehall.games.arnak.model.position import Table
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


def _card_obstacle(table: Table, printed: Card) -> str:
    if printed.effect is None:
        return "no-effect"
    return "" if covers(table.me.resources, _play_cost(printed)) else CANNOT_AFFORD


def _offer_cards(table: Table, free: bool, moves: list[int]) -> None:
    cards = table.box.cards
    previous = NONE
    for packed in table.me.hidden.hand:
        card = card_in(packed)
        if card != previous:
            printed = cards[card]
            # No free card has a cost.
            if printed.free == free and (free or not _card_obstacle(table, printed)):
                moves.append(mv.card_move(mv.PLAY, card))
            previous = card


def _play_card(table: Table, card: int) -> None:
    printed = table.box.cards[card]
    note(table, "play", card=card)
    pay(table, _play_cost(printed))
    if printed.once:
        table.me.hidden.remove_from_hand(card)
        send_to_exile(table, card, "hand")
    else:
        lay_down(table, card)
    if printed.effect is not None:
        resolve(table, printed.effect, "card", printed.name)


def _explain_card(table: Table, card: int) -> Reason | None:
    if reason := why_not_spared(table, card):
        return reason
    printed = table.box.cards[card]
    return refusal(table, _card_obstacle(table, printed), _play_cost(printed))


def _discounted_purchase(table: Table, assistant: int) -> MustBuy:
    effect = assistant_side(table, assistant).effect
    assert isinstance(effect, Buy)
    return MustBuy(effect.kinds, effect.discount)


def _explain_assistant(table: Table, assistant: int) -> Reason | None:
    if not has(table.me.assistants, assistant):
        return {"code": "not-yours"}
    return None if has(table.me.ready, assistant) else {"code": "assistant-not-ready"}


class MainAction(Decision):
    kind = "main-action"
    always_asks = True

    def offer(self, table: Table, moves: list[int]) -> None:
        moves.append(mv.PASS)
        _SEND.offer(table, moves)
        _OVERCOME.offer(table, moves)
        _RESEARCH.offer(table, moves)
        if buyers := table.me.ready & table.box.main_action_assistants:
            for assistant in members(buyers):
                purchases: list[int] = []
                _discounted_purchase(table, assistant).offer(table, purchases)
                if purchases:
                    moves.append(mv.ASSISTANT + assistant)
        _BUY.offer(table, moves)
        _offer_cards(table, False, moves)

    def choose(self, table: Table, move: int) -> None:
        if move == mv.PASS:
            table.push(_PASS)
        elif move < mv.OVERCOME:
            _SEND.choose(table, move)
        elif move < mv.GLASS:
            _OVERCOME.choose(table, move)
        elif move < mv.ASSISTANT:
            _RESEARCH.choose(table, move)
        elif move < mv.CARD_MOVES:
            assistant = move - mv.ASSISTANT
            use_assistant(table, assistant)
            purchase = _discounted_purchase(table, assistant)
            resolve(table, purchase, "assistant", ASSISTANT_NAMES[assistant])
        elif mv.verb_of(move) == mv.BUY:
            _BUY.choose(table, move)
        else:
            _play_card(table, mv.card_of(move))

    def explain(self, table: Table, move: int) -> Reason | None:
        if move == mv.END_TURN:
            return {"code": "main-action-needed"}
        if mv.verb_of(move) == mv.PLAY:
            return _explain_card(table, mv.card_of(move))
        if mv.ASSISTANT <= move < mv.SPEND_ASSISTANT:
            return _explain_assistant(table, move - mv.ASSISTANT) or {"code": "nothing-to-buy"}
        return (
            _SEND.explain(table, move)
            or _OVERCOME.explain(table, move)
            or _RESEARCH.explain(table, move)
            or _BUY.explain(table, move)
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

    def run(self, table: Table) -> None:
        pending = [step for step in table.stack if not isinstance(step, Source)]
        table.push(self._choice if isinstance(pending[-1], MainAction) else self.free)

    def parts(self) -> list[Step]:
        return [self.free, self.on_passing]

    def details(self) -> dict[str, Any]:
        return {"free": self.free.describe(), "on_passing": self.on_passing.describe()}


class PassAsMainAction(Step):
    kind = "pass-as-main-action"

    def run(self, table: Table) -> None:
        table.stack[:] = [step for step in table.stack if not isinstance(step, MainAction)]
        table.push(_PASS)

    def label(self) -> str:
        return "pass"


def _idol_obstacle(table: Table) -> str:
    if table.me.idols == 0:
        return "no-idol"
    return "no-empty-slot" if table.me.filled_slots == len(IDOL_SLOT_POINTS) else ""


def _usable_boons(table: Table) -> int:
    boons = table.me.boons & ~table.box.travel_boons
    return boons if table.me.hidden.deck else boons & ~table.box.boons_needing_deck


def offer_free_actions(table: Table, moves: list[int]) -> None:
    player = table.me
    if player.idols and not _idol_obstacle(table):
        for move in range(mv.IDOL, mv.DIG):
            moves.append(move)
    add_members(player.ready & ~table.box.main_action_assistants, mv.ASSISTANT, moves)
    if player.boons:
        add_members(_usable_boons(table), mv.BOON, moves)
    if can_spare_a_card(table):
        _offer_cards(table, True, moves)


def is_free_action(table: Table, move: int) -> bool:
    if move >= mv.CARD_MOVES:
        return mv.verb_of(move) == mv.PLAY and table.box.cards[mv.card_of(move)].free
    if mv.ASSISTANT <= move < mv.SPEND_ASSISTANT:
        return not table.box.assistants[move - mv.ASSISTANT].main_action
    return mv.IDOL <= move < mv.DIG or mv.BOON <= move < mv.SPEND_BOON


def take_free_action(table: Table, move: int) -> None:
    player = table.me
    if move >= mv.CARD_MOVES:
        _play_card(table, mv.card_of(move))
    elif move >= mv.BOON:
        guardian = move - mv.BOON
        player.boons &= ~(1 << guardian)
        note(table, "boon", guardian=guardian)
        boon = table.box.guardians[guardian].boon
        if boon is not None:
            resolve(table, boon, "guardian", GUARDIAN_NAMES[guardian])
    elif move >= mv.ASSISTANT:
        assistant = move - mv.ASSISTANT
        resolve(table, use_assistant(table, assistant), "assistant", ASSISTANT_NAMES[assistant])
    else:
        player.idols -= 1
        player.filled_slots += 1
        name = IDOL_SLOT_NAMES[move - mv.IDOL]
        note(table, "idol", what=name)
        resolve(table, table.box.idol_slots[move - mv.IDOL], "idol", name)


def explain_free_action(table: Table, move: int) -> Reason | None:
    if move >= mv.CARD_MOVES:
        return _explain_card(table, mv.card_of(move))
    if move >= mv.BOON:
        guardian = move - mv.BOON
        if not has(table.me.boons, guardian):
            return {"code": "boon-used" if has(table.me.guardians, guardian) else "not-yours"}
        if has(_usable_boons(table), guardian):
            return None
        return {"code": "boon-is-travel" if has(table.box.travel_boons, guardian) else "deck-empty"}
    if move >= mv.ASSISTANT:
        return _explain_assistant(table, move - mv.ASSISTANT)
    return refusal(table, _idol_obstacle(table))
