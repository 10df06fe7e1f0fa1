"""The elementary changes to what the player to move holds."""

from typing import Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.components import FEAR, STARTING
from meeplehall.games.arnak.hidden_cards import card_in
from meeplehall.games.arnak.log import note, note_privately
from meeplehall.games.arnak.moves import card_move
from meeplehall.games.arnak.names import NONE
from meeplehall.games.arnak.piles import insert_sorted, with_sorted
from meeplehall.games.arnak.resources import amount_data, reduced
from meeplehall.games.arnak.table import Table

CANNOT_AFFORD: Final = "cannot-afford"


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


def draw(table: Table, most: int, from_bottom: bool = False) -> None:
    hidden = table.me.hidden
    count = min(most, len(hidden.deck))
    if count > 0:
        cards = [hidden.draw(from_bottom) for _ in range(count)]
        table.revealed = True
        note(table, "draw", count=count, where="bottom" if from_bottom else "top")
        note_privately(table, "drew", cards)


def lay_down(table: Table, card: int) -> None:
    """Move a card from the hand to the play area."""
    player = table.me
    player.hidden.remove_from_hand(card)
    insert_sorted(player.play_area, card)


def discard(table: Table, card: int) -> None:
    lay_down(table, card)
    note(table, "discard", card=card)


def send_to_exile(table: Table, card: int, origin: str) -> None:
    """Put away a card that has just left the player's hand or play area."""
    printed = table.box.cards[card]
    table.me.lasting &= ~printed.lasting
    if card == FEAR:
        table.fear_supply += 1
    elif printed.kind != STARTING:
        table.exiled = with_sorted(table.exiled, card)
    note(table, "exile", card=card, where=origin)


def take_fear(table: Table) -> None:
    if table.fear_supply > 0:
        table.fear_supply -= 1
        insert_sorted(table.me.play_area, FEAR)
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
