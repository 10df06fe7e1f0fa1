"""Sending an item that was just gained somewhere else."""

from typing import Any, ClassVar

from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.effect import Decision
from meeplehall.games.arnak.rules.events import note


class Redirect(Decision):
    """The item already lies at an end of the deck, in a layer of its own, as everyone saw."""

    nests = False
    optional = True
    allows_free_actions = False

    def __init__(self, card: str) -> None:
        self.card = card

    def item(self, position: Position) -> int:
        return position.rules.names.number("card", self.card)

    def is_in_deck(self, position: Position) -> bool:
        return any(card_in(packed) == self.item(position) for packed in position.me.hidden.deck)

    def redirect(self, position: Position, place: str) -> None:
        hidden, item = position.me.hidden, self.item(position)
        hidden.deck = [packed for packed in hidden.deck if card_in(packed) != item]
        if place == "hand":
            hidden.add_to_hand(item)
        else:
            hidden.put_on_top(item)
        note(position, "redirect", card=item, where=place)

    def details(self) -> dict[str, Any]:
        return {"card": self.card}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return cls(saved.name("card", "card"))


class ItemToTop(Redirect):
    kind: ClassVar = "item-to-top"

    def offer(self, position: Position, moves: list[int]) -> None:
        if self.is_in_deck(position) and len(position.me.hidden.deck) > 1:
            moves.append(position.move(verbs.ACCEPT))

    def choose(self, position: Position, move: Move) -> None:
        self.redirect(position, "top")
