"""The Baroness: an income, and a card that brings an item straight to her hand."""

from typing import ClassVar, Final

from meeplehall.core.integers import among
from meeplehall.games.arnak.content.declare import starting
from meeplehall.games.arnak.content.leaders.boards import AsMainAction, leader_board
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import ITEM, ROUNDS, STARTING, Card, SlotEffect
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.manifest import Manifest, modules_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import Pile
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import COIN, COMPASS, JEWEL
from meeplehall.games.arnak.model.travel import CAR, PLANE, SHIP
from meeplehall.games.arnak.rules.effect import Decision, Effect
from meeplehall.games.arnak.rules.effects.assistants import Refresh
from meeplehall.games.arnak.rules.effects.basic import Choice, Gain, Seq
from meeplehall.games.arnak.rules.effects.branches import AtLeast, PayFor
from meeplehall.games.arnak.rules.effects.deck import Draw
from meeplehall.games.arnak.rules.effects.delivery import Redirect
from meeplehall.games.arnak.rules.effects.market import exile_from_row, refill_row
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import lay_down, why_not_spared
from meeplehall.games.arnak.rules.leader import Leader


def _delivery_card(position: Position) -> int:
    return position.rules.names.number("card", "special-delivery")


class Baroness(Leader):
    def clone(self) -> "Baroness":
        return self  # she has no pieces to change

    def set_up(self, position: Position) -> None:
        """Wherever a `setup` puts Special Delivery, everyone knows it to be in her hand."""
        hidden, card = position.me.hidden, _delivery_card(position)
        if among(card, hidden.cards()):
            hidden.hand = [packed for packed in hidden.hand if card_in(packed) != card]
            hidden.deck = [packed for packed in hidden.deck if card_in(packed) != card]
            hidden.add_to_hand(card)

    def never_in_deck(self, position: Position) -> Pile:
        return (_delivery_card(position),)

    def before_drawing(self, position: Position) -> None:
        player, card = position.me, _delivery_card(position)
        if not among(card, player.hidden.cards()):
            player.play_area = [each for each in player.play_area if each != card]
            player.hidden.add_to_hand(card)
            note(position, "card-back", card=card)

    def item_gained(self, position: Position, card: int) -> None:
        position.push(Deliver(position.rules.cards[card].name))


class SpecialDelivery(Effect):
    """What the card says. It is played only in answer to `Deliver`."""

    kind: ClassVar = "special-delivery"
    conditional = True

    def obstacle(self, position: Position) -> str:
        return "no-item-gained"

    def fits(self, position: Position) -> bool:
        return False


class Deliver(Redirect):
    kind: ClassVar = "deliver"

    def offer(self, position: Position, moves: list[int]) -> None:
        card = _delivery_card(position)
        if self.is_in_deck(position) and why_not_spared(position, card) is None:
            moves.append(position.move(verbs.PLAY, card))

    def choose(self, position: Position, move: Move) -> None:
        note(position, "play", card=move.target)
        lay_down(position, move.target)
        self.redirect(position, "hand")

    def fits(self, position: Position) -> bool:
        return position.rules.cards[self.item(position)].kind == ITEM


class ExileLeftmostItem(Decision):
    kind: ClassVar = "exile-leftmost-item"
    optional = True

    def _items(self, position: Position) -> list[int]:
        return [card for card in position.items.row if card != NONE]

    def offer(self, position: Position, moves: list[int]) -> None:
        if self._items(position):
            moves.append(position.move(verbs.ACCEPT))

    def choose(self, position: Position, move: Move) -> None:
        exile_from_row(position, self._items(position)[0])
        refill_row(position)


_RESEARCH_NOTES: Final = Choice(Gain(COMPASS), AsMainAction(PayFor(2 * COIN, Gain(JEWEL))))
_RESOURCEFULNESS: Final = Choice(
    Gain(COIN), AtLeast(1, "item", Gain(COMPASS)), AtLeast(3, "item", Refresh())
)

BARONESS: Final = Manifest(
    "baroness",
    format=2,
    cards=[
        starting("connections", SHIP, Seq(Gain(COIN), ExileLeftmostItem())),
        starting("research-notes", CAR, _RESEARCH_NOTES),
        starting("resourcefulness", PLANE, _RESOURCEFULNESS),
        Card(
            "special-delivery", STARTING, 0, 0, PLANE, SpecialDelivery(), free=True, reaction=True
        ),
    ],
    boards=[
        leader_board(
            "baroness",
            "connections research-notes resourcefulness special-delivery",
            Baroness,
            [SlotEffect("baroness", Seq(Gain(COIN), Draw(1)), blue=True)],
            round_start={number: Gain(COIN) for number in range(2, ROUNDS + 1)},
        )
    ],
    step_modules=modules_in("content.leaders", "baroness"),
    choices=["refresh"],
    unverified={"cards": ["research-notes"], "blue_effects": ["baroness"]},
)
