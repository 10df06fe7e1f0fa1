"""The elementary changes to what the player to move holds."""

from typing import Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model.components import FEAR, STARTING
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import has, inserted, with_sorted
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import amount_data, reduced
from meeplehall.games.arnak.model.verbs import Verb
from meeplehall.games.arnak.rules.events import note, note_drawn
from meeplehall.games.arnak.rules.leader import leader_of

CANNOT_AFFORD: Final = "cannot-afford"
# The pending effect takes things of that sort, but not that one.
NOT_A_TARGET: Final = "not-a-target"
NEEDED_FOR_DISCARD: Final = "needed-for-discard"


def gain(position: Position, amount: int) -> None:
    if amount:
        position.me.resources += amount
        note(position, "gain", amount=amount)


def pay(position: Position, amount: int) -> None:
    if amount:
        position.me.resources -= amount
        note(position, "pay", amount=amount)


def artifact_funds(position: Position) -> int:
    """All that the player could put towards buying or playing an artifact."""
    leader = leader_of(position.me)
    return position.me.resources + (0 if leader is None else leader.savings())


def pay_for_artifact(position: Position, price: int) -> None:
    leader = leader_of(position.me)
    pay(position, price if leader is None else leader.spend_savings(position, price))


def artifact_refusal(position: Position, price: int) -> Reason:
    return {"code": CANNOT_AFFORD, "needs": amount_data(reduced(price, artifact_funds(position)))}


def refusal(position: Position, obstacle: str, cost: int = 0) -> Reason | None:
    """Turn the outcome of a legality check into a reason."""
    if obstacle == CANNOT_AFFORD:
        return {"code": obstacle, "needs": amount_data(reduced(cost, position.me.resources))}
    return {"code": obstacle} if obstacle else None


def can_spare_a_card(position: Position) -> bool:
    """Whether a card can leave the hand, and every discard that is due still be paid."""
    stack = position.stack
    spare = len(position.me.hidden.hand)
    top = len(stack) - 1
    if spare == 0 or spare > top:
        return spare > 0
    for index in range(1, top + 1):
        # Until the draw before it is settled, a discard holds nothing back.
        if stack[index].takes_a_card and (index == top or not stack[index + 1].precedes_discard):
            spare -= 1
    return spare > 0


def why_not_spared(position: Position, card: int) -> Reason | None:
    if not position.me.hidden.holds(card):
        return {"code": "not-in-hand"}
    return None if can_spare_a_card(position) else {"code": NEEDED_FOR_DISCARD}


def explain_held_card(position: Position, move: Move, verb: Verb) -> Reason | None:
    """Why a move that needs only a card in the hand is not offered, if it has that verb."""
    return why_not_spared(position, move.target) if move.verb is verb else None


def draw(position: Position, most: int, from_bottom: bool = False) -> None:
    hidden = position.me.hidden
    count = min(most, len(hidden.deck))
    if count > 0:
        drawn = hidden.draw(count, from_bottom)
        position.revealed = True
        note(position, "draw", count=count, where="bottom" if from_bottom else "top")
        note_drawn(position, drawn)


def lay_down(position: Position, card: int) -> None:
    """Move a card from the hand to the play area."""
    position.me.hidden.remove_from_hand(card)
    add_to_play_area(position, card)


def add_to_play_area(position: Position, card: int) -> None:
    position.me.play_area = inserted(position.me.play_area, card)


def discard(position: Position, card: int) -> None:
    lay_down(position, card)
    note(position, "discard", card=card)


def send_to_exile(position: Position, card: int, origin: str) -> None:
    """Put away a card that has just left the player's hand or play area."""
    printed = position.rules.cards[card]
    note(position, "exile", card=card, where=origin)
    if card == FEAR:
        leader = leader_of(position.me)
        if leader is None or not leader.keep_exiled_fear(position, False):
            position.fear_supply += 1
    elif printed.kind != STARTING:
        position.exiled = with_sorted(position.exiled, card)
    if printed.on_exile is not None:
        position.push(printed.on_exile)


def exile_from_play_area(position: Position, card: int) -> None:
    position.me.play_area = position.me.play_area.copy()
    position.me.play_area.remove(card)
    send_to_exile(position, card, "play")


def take_fear(position: Position) -> None:
    if position.fear_supply > 0:
        position.fear_supply -= 1
        add_to_play_area(position, FEAR)
        note(position, "fear")
    else:
        position.me.fear_tiles += 1
        note(position, "fear-tile")


def offer_cards(position: Position, entries: list[int], verb: Verb, moves: list[int]) -> None:
    """Offer `verb` once for each different card among sorted hidden entries."""
    previous = NONE
    for packed in entries:
        card = card_in(packed)
        if card != previous:
            moves.append(position.move(verb, card))
        previous = card


def why_no_boon(position: Position, guardian: int) -> Reason | None:
    if has(position.me.boons, guardian):
        return None
    return {"code": "boon-used" if has(position.me.guardians, guardian) else "not-yours"}
