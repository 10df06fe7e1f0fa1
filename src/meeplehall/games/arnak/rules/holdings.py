"""The elementary changes to what the player to move holds."""

from typing import Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model.components import FEAR, STARTING
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.moves import card_move, card_of, verb_of
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import inserted, with_sorted
from meeplehall.games.arnak.model.position import Table
from meeplehall.games.arnak.model.resources import amount_data, reduced
from meeplehall.games.arnak.rules.events import note, note_drawn

CANNOT_AFFORD: Final = "cannot-afford"
# The pending effect takes things of that sort, but not that one.
NOT_A_TARGET: Final = "not-a-target"
NEEDED_FOR_DISCARD: Final = "needed-for-discard"


def gain(table: Table, amount: int) -> None:
    if amount:
        table.me.resources += amount
        note(table, "gain", amount=amount)


def pay(table: Table, amount: int) -> None:
    if amount:
        table.me.resources -= amount
        note(table, "pay", amount=amount)


def refusal(table: Table, obstacle: str, cost: int = 0) -> Reason | None:
    """Turn the outcome of a legality check into a reason."""
    if obstacle == CANNOT_AFFORD:
        return {"code": obstacle, "needs": amount_data(reduced(cost, table.me.resources))}
    return {"code": obstacle} if obstacle else None


def can_spare_a_card(table: Table) -> bool:
    """Whether a card can leave the hand, and every discard that is due still be paid."""
    stack = table.stack
    owed = 0
    for index in range(2, len(stack) - 1):
        # Until the draw before it is settled, a discard holds nothing back.
        if stack[index].takes_a_card and not stack[index + 1].precedes_discard:
            owed += 1
    if len(stack) > 2 and stack[-1].takes_a_card:
        owed += 1
    return len(table.me.hidden.hand) > owed


def why_not_spared(table: Table, card: int) -> Reason | None:
    if not table.me.hidden.holds(card):
        return {"code": "not-in-hand"}
    return None if can_spare_a_card(table) else {"code": NEEDED_FOR_DISCARD}


def explain_held_card(table: Table, move: int, verb: int) -> Reason | None:
    """Why a move that needs only a card in the hand is not offered, if it has that verb."""
    return why_not_spared(table, card_of(move)) if verb_of(move) == verb else None


def draw(table: Table, most: int, from_bottom: bool = False) -> None:
    hidden = table.me.hidden
    count = min(most, len(hidden.deck))
    if count > 0:
        drawn = hidden.draw(count, from_bottom)
        table.revealed = True
        note(table, "draw", count=count, where="bottom" if from_bottom else "top")
        note_drawn(table, drawn)


def lay_down(table: Table, card: int) -> None:
    """Move a card from the hand to the play area."""
    table.me.hidden.remove_from_hand(card)
    add_to_play_area(table, card)


def add_to_play_area(table: Table, card: int) -> None:
    table.me.play_area = inserted(table.me.play_area, card)


def discard(table: Table, card: int) -> None:
    lay_down(table, card)
    note(table, "discard", card=card)


def send_to_exile(table: Table, card: int, origin: str) -> None:
    """Put away a card that has just left the player's hand or play area."""
    printed = table.box.cards[card]
    if card == FEAR:
        table.fear_supply += 1
    elif printed.kind != STARTING:
        table.exiled = with_sorted(table.exiled, card)
    note(table, "exile", card=card, where=origin)


def take_fear(table: Table) -> None:
    if table.fear_supply > 0:
        table.fear_supply -= 1
        add_to_play_area(table, FEAR)
        note(table, "fear")
    else:
        table.me.fear_tiles += 1
        note(table, "fear-tile")


def offer_cards(entries: list[int], verb: int, moves: list[int]) -> None:
    """Offer `verb` once for each different card among sorted hidden entries."""
    previous = NONE
    for packed in entries:
        card = card_in(packed)
        if card != previous:
            moves.append(card_move(verb, card))
        previous = card
