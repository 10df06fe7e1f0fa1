"""What a seat remembers, and a fresh deal of all that it cannot know."""

from typing import Any

from meeplehall.core.chance import Rng
from meeplehall.games.arkadia.content.components import NO_CARD
from meeplehall.games.arkadia.model.position import Position, with_one
from meeplehall.games.arkadia.views.view import holdings


def memory(position: Position) -> dict[str, Any]:
    """The same for every seat: all that goes behind a screen, but blind cards, does so openly."""
    names = position.rules.layout.card_names
    seats = [
        {**holdings(seat), "shown": [names[card] for card in seat.shown]} for seat in position.seats
    ]
    return {"seats": seats, "mover": position.mover}


def unseen_cards(position: Position, viewer: int) -> list[int]:
    """The cards that may be in the deck or blind in another hand, ascending."""
    left = position.rules.layout.copies.copy()
    for building in position.board.buildings:
        if building.card != NO_CARD:
            left[building.card] -= 1
    if position.laying != NO_CARD:
        left[position.laying] -= 1
    for card in position.display:
        left[card] -= 1
    for number, seat in enumerate(position.seats):
        for card in seat.hand if number == viewer else seat.shown:
            left[card] -= 1
    unseen: list[int] = []
    for card in range(len(left)):
        for _ in range(left[card]):
            unseen.append(card)
    return unseen


def resample(position: Position, viewer: int, rng: Rng) -> Position:
    unseen = unseen_cards(position, viewer)
    rng.shuffle(unseen)
    fresh = position.clone()
    for number, seat in enumerate(fresh.seats):
        if number != viewer:
            hand = seat.shown
            for _ in range(len(seat.hand) - len(seat.shown)):
                hand = with_one(hand, unseen.pop())
            seat.hand = hand
    # Some are left over only where a setup cut the deck short.
    fresh.deck = unseen[: len(position.deck)]
    return fresh
