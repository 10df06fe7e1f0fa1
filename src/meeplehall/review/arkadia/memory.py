"""What has gone behind each screen, and the cards that have not been seen."""

from collections import Counter
from typing import Any

from meeplehall.games.arkadia.state import ArkadiaState
from meeplehall.games.arkadia.views.knowledge import unseen_cards
from meeplehall.games.arkadia.views.view import holdings


def recall(state: ArkadiaState, seat: int) -> dict[str, Any]:
    position = state.position
    card = position.rules.layout.describe_card
    buildings = position.rules.layout.describe()["buildings"]
    return {
        "seats": [
            {
                **holdings(each),
                "worth": each.score(position.castle.prices),
                "known_cards": [card(number) for number in each.shown],
                "unknown_cards": len(each.hand) - len(each.shown),
            }
            for each in position.seats
        ],
        "unseen": [
            {
                **card(number),
                "shape": buildings[card(number)["building"]]["shape"],
                "copies": copies,
            }
            for number, copies in Counter(unseen_cards(position, seat)).items()
        ],
        "deck": len(position.deck),
    }
