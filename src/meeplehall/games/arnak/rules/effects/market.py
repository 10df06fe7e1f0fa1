"""The card row: buying from it, refilling it, and the effects that reach round it."""

from typing import Any, ClassVar, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import (
    ARTIFACT,
    CARD_KIND_NAMES,
    ITEM,
    ITEMS_ON_TOP,
    ROW_SIZE,
)
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import replaced, with_sorted, without
from meeplehall.games.arnak.model.position import Market, Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import COIN, COMPASS, covers
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.effect import Decision, Effect
from meeplehall.games.arnak.rules.effects.basic import May, resolve
from meeplehall.games.arnak.rules.effects.delivery import ItemToTop
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import (
    NOT_A_TARGET,
    add_to_play_area,
    artifact_funds,
    artifact_refusal,
    pay,
    pay_for_artifact,
)
from meeplehall.games.arnak.rules.leader import leader_of

EITHER: Final = ITEM | ARTIFACT
FREE: Final = 99
_ENOUGH_FOR_ANY: Final = FREE * (COIN + COMPASS)
_CARD_KINDS: Final[dict[str, int]] = {"item": ITEM, "artifact": ARTIFACT}


def row_size(position: Position, kind: int) -> int:
    return position.round if kind == ARTIFACT else ROW_SIZE - position.round


def take_from_market(position: Position, card: int) -> None:
    """Take a card from the row, leaving a gap, or from the top of its deck."""
    kind = position.rules.cards[card].kind
    market = position.market(kind)
    for place, on_sale in enumerate(market.row):
        if on_sale == card:
            row = replaced(market.row, place, NONE)
            position.set_market(kind, Market(row, market.deck, market.top_shown))
            return
    position.set_market(kind, Market(market.row, market.deck[:-1], False))
    position.revealed = True


def exile_from_row(position: Position, card: int) -> None:
    take_from_market(position, card)
    position.exiled = with_sorted(position.exiled, card)
    note(position, "row-exile", card=card, by_seat=False)


def refill_row(position: Position) -> None:
    _refill(position, ARTIFACT)
    _refill(position, ITEM)


def _refill(position: Position, kind: int) -> None:
    market = position.market(kind)
    size = row_size(position, kind)
    if len(market.row) == size and not any(card == NONE for card in market.row):
        return
    row = [card for card in market.row if card != NONE]
    deck, top_shown = market.deck, market.top_shown
    while len(row) < size and deck:
        row.append(deck[-1])
        note(position, "refill", card=deck[-1], by_seat=False)
        deck, top_shown = deck[:-1], False
        position.revealed = True
    while len(row) < size:
        row.append(NONE)
    position.set_market(kind, Market(tuple(row), deck, top_shown))


def gain_item(position: Position, card: int, place: str) -> None:
    """Put an item at the deck's `bottom` or `top`, or in the `hand`."""
    player = position.me
    if place == "hand":
        player.hidden.add_to_hand(card)
        return
    if place == "top":
        player.hidden.put_on_top(card)
    else:
        player.hidden.put_under([card])
        if player.lasting & ITEMS_ON_TOP:
            position.push(ItemToTop(position.rules.cards[card].name))
    if leader := leader_of(player):
        leader.item_gained(position, card)


def offer_artifact_effect(position: Position, card: int) -> None:
    """The player may resolve an artifact that did not come from their hand."""
    printed = position.rules.cards[card]
    effect = printed.effect_unheld or printed.effect
    if effect is not None:
        resolve(position, May(effect), "card", printed.name)


class Buy(Decision):
    """Buy a card of those kinds. An item goes to the deck's `bottom` or `top`, or the `hand`."""

    kind: ClassVar = "buy"
    optional = True

    def __init__(
        self, kinds: int, discount: int = 0, item_to: str = "bottom", or_top_card: bool = False
    ) -> None:
        self.kinds = kinds
        self.discount = discount
        self.item_to = item_to
        self.or_top_card = or_top_card

    def price(self, position: Position, card: int) -> int:
        printed = position.rules.cards[card]
        return max(printed.cost - self.discount, 0) * (COIN if printed.kind == ITEM else COMPASS)

    def _add_affordable(self, position: Position, funds: int, moves: list[int]) -> None:
        """Add the move to buy each card on sale that those funds would pay for."""
        if self.kinds & ITEM:
            self._add_from(position, position.items, funds, moves)
        if self.kinds & ARTIFACT:
            self._add_from(position, position.artifacts, funds, moves)
            if leader := leader_of(position.me):
                for card in leader.artifacts_for_sale():
                    self._add(position, card, funds, moves)

    def _add_from(self, position: Position, market: Market, funds: int, moves: list[int]) -> None:
        for card in market.row:
            if card != NONE:
                self._add(position, card, funds, moves)
        if self.or_top_card and market.top_shown:
            self._add(position, market.deck[-1], funds, moves)

    def _add(self, position: Position, card: int, funds: int, moves: list[int]) -> None:
        if covers(funds, self.price(position, card)):
            moves.append(position.move(verbs.BUY, card))

    def for_sale(self, position: Position) -> list[int]:
        moves: list[int] = []
        self._add_affordable(position, _ENOUGH_FOR_ANY, moves)
        return [position.decode(move).target for move in moves]

    def offer(self, position: Position, moves: list[int]) -> None:
        # Savings hold no coins, so they never pay for an item.
        self._add_affordable(position, artifact_funds(position), moves)

    def choose(self, position: Position, move: Move) -> None:
        card = move.target
        printed = position.rules.cards[card]
        note(position, "buy", card=card, where=self.item_to if printed.kind == ITEM else "play")
        if printed.kind == ITEM:
            pay(position, self.price(position, card))
            take_from_market(position, card)
            gain_item(position, card, self.item_to)
            return
        pay_for_artifact(position, self.price(position, card))
        leader = leader_of(position.me)
        if leader is not None and card in leader.artifacts_for_sale():
            leader.sell(position, card)
        else:
            take_from_market(position, card)
        add_to_play_area(position, card)
        offer_artifact_effect(position, card)

    def may_open(self, position: Position) -> bool:
        return len(self.for_sale(position)) > 0

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is not verbs.BUY:
            return None
        if move.target not in self.for_sale(position):
            return {"code": "not-for-sale"}
        return artifact_refusal(position, self.price(position, move.target))

    def details(self) -> dict[str, Any]:
        return {
            "kinds": [CARD_KIND_NAMES[kind] for kind in (ITEM, ARTIFACT) if self.kinds & kind],
            "discount": "free" if self.discount == FREE else self.discount,
            "item_to": self.item_to,
            "or_top_card": self.or_top_card,
        }

    @classmethod
    def read(cls, saved: Reader) -> Step:
        kinds = {
            each.named(_CARD_KINDS, "kind of card") for each in saved.field["kinds"].each(2, 1)
        }
        discount = FREE if saved.field["discount"].value == "free" else saved.number("discount", 0)
        item_to = saved.word("item_to", ["bottom", "top", "hand"])
        return cls(sum(kinds), discount, item_to, saved.flag("or_top_card"))


class MustBuy(Buy):
    """The discount assistant's purchase. Nothing may come between, lest it spend the price."""

    kind: ClassVar = "must-buy"
    optional = False
    allows_free_actions = False
    always_asks = True


class ShowTopCard(Effect):
    kind: ClassVar = "show-top-card"

    def __init__(self, deck: int) -> None:
        self.deck = deck

    def run(self, position: Position) -> None:
        market = position.market(self.deck)
        if market.deck:
            position.set_market(self.deck, Market(market.row, market.deck, True))
            position.revealed = True
            note(position, "show", card=market.deck[-1])

    def details(self) -> dict[str, Any]:
        return {"deck": CARD_KIND_NAMES[self.deck]}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return ShowTopCard(saved.field["deck"].named(_CARD_KINDS, "kind of card"))


class ExileRightmostItem(Effect):
    kind: ClassVar = "exile-rightmost-item"

    def run(self, position: Position) -> None:
        cards = [card for card in position.items.row if card != NONE]
        if cards:
            exile_from_row(position, cards[-1])


class Salvage(Decision):
    """Put an item from the exile pile under the deck."""

    kind: ClassVar = "salvage"
    optional = True

    def offer(self, position: Position, moves: list[int]) -> None:
        for card in position.exiled:
            if position.rules.cards[card].kind == ITEM:
                moves.append(position.move(verbs.BUY, card))

    def choose(self, position: Position, move: Move) -> None:
        card = move.target
        position.exiled = without(position.exiled, card)
        note(position, "salvage", card=card)
        gain_item(position, card, "bottom")

    def explain(self, position: Position, move: Move) -> Reason | None:
        return {"code": NOT_A_TARGET} if move.verb is verbs.BUY else None
