"""A player's hand and deck, with what everyone remembers of where the cards lie.

Each entry packs a card with two marks. Cards with one *batch* mark are those that the other
players cannot tell apart: they know which cards a batch holds and where its entries lie, but not
which card is which. A *layer* is the same for the owner: a run of the deck in an unknown order.
The marks change only with public events, so they give nothing away.

Clones share the lists, so a change makes a new list.
"""

from typing import Final

from meeplehall.core.chance import Rng
from meeplehall.core.integers import among
from meeplehall.games.arnak.model.components import COMMON_CARDS
from meeplehall.games.arnak.model.piles import inserted

_MARK: Final = 0x3FF
MOST_MARKS: Final = 500


def entry(card: int, batch: int, layer: int) -> int:
    return (card << 20) | (batch << 10) | layer


def card_in(packed: int) -> int:
    return packed >> 20


def batch_in(packed: int) -> int:
    return (packed >> 10) & _MARK


def layer_in(packed: int) -> int:
    return packed & _MARK


class HiddenCards:
    def __init__(self, hand: list[int], deck: list[int], looking: list[int]) -> None:
        self.hand = hand  # sorted, so equal cards are neighbours
        self.deck = deck  # the top is last
        self.looking = looking  # taken from the deck and not yet placed; sorted

    def clone(self) -> "HiddenCards":
        return HiddenCards(self.hand, self.deck, self.looking)

    def cards(self) -> list[int]:
        return [card_in(packed) for packed in self.hand + self.deck + self.looking]

    def holds(self, card: int) -> bool:
        return any(card_in(packed) == card for packed in self.hand)

    def draw(self, count: int, from_bottom: bool) -> list[int]:
        """Take cards into the hand, and return their entries."""
        drawn = self._take_from_deck(count, from_bottom)
        self.hand = self.hand + drawn
        self.hand.sort()
        return drawn

    def add_to_hand(self, card: int) -> None:
        self.hand = inserted(self.hand, entry(card, 0, 0))

    def put_on_top(self, card: int) -> None:
        mark = self._fresh_mark()
        self.deck = [*self.deck, entry(card, mark, mark)]

    def put_under(self, cards: list[int]) -> None:
        """Put cards, in an order that nobody knows, under the deck."""
        mark = self._fresh_mark()
        self.deck = [entry(card, mark, mark) for card in cards] + self.deck

    def remove_from_hand(self, card: int) -> None:
        """Take a card from the hand, for all to see."""
        batch = self._batch_losing(card) if card < COMMON_CARDS and self.deck else -1
        for index, packed in enumerate(self.hand):
            if card_in(packed) == card and (batch < 0 or batch_in(packed) == batch):
                self.hand = self.hand.copy()
                self.hand.pop(index)
                return

    def look_at(self, count: int, from_bottom: bool) -> None:
        self.looking = sorted(self._take_from_deck(count, from_bottom))
        # The others will not see which of these cards goes where.
        batches = [batch_in(packed) for packed in self.looking]
        for batch in batches:
            self._merge(batch, batches[0])

    def keep_looked_at(self, card: int) -> None:
        self.hand = inserted(self.hand, self._take_looked_at(card))

    def return_looked_at(self, card: int) -> None:
        mark = self._fresh_mark()
        self.deck = [*self.deck, self._take_looked_at(card) | mark]

    def remove_looked_at(self, card: int) -> None:
        self._take_looked_at(card)

    def open_batches(self) -> list[int]:
        """The batches that are not wholly in the hand, from the top of the deck down."""
        batches: list[int] = []
        if self.looking:
            batches.append(batch_in(self.looking[0]))
        for packed in reversed(self.deck):
            if not among(batch_in(packed), batches):
                batches.append(batch_in(packed))
        return batches

    def shuffle_layers(self, rng: Rng) -> None:
        """Deal afresh what the owner does not know."""
        deck: list[int] = []
        start = 0
        for index, packed in enumerate(self.deck):
            if index + 1 == len(self.deck) or layer_in(self.deck[index + 1]) != layer_in(packed):
                layer = self.deck[start : index + 1]
                layer.sort()
                rng.shuffle(layer)
                deck.extend(layer)
                start = index + 1
        self.deck = deck

    def shuffle_batches(self, rng: Rng) -> None:
        """Deal afresh what the other players do not know."""
        entries = self.deck + self.looking + self.hand
        for batch in self.open_batches():
            cards = [card_in(packed) for packed in entries if batch_in(packed) == batch]
            if len(cards) > 1:
                cards.sort()
                rng.shuffle(cards)
                for index, packed in enumerate(entries):
                    if batch_in(packed) == batch:
                        entries[index] = entry(cards.pop(), batch, layer_in(packed))
        in_deck, outside_hand = len(self.deck), len(entries) - len(self.hand)
        self.deck, self.hand = entries[:in_deck], entries[outside_hand:]
        self.hand.sort()
        if self.looking:
            self.looking = sorted(entries[in_deck:outside_hand])

    def _take_from_deck(self, count: int, from_bottom: bool) -> list[int]:
        deck = self.deck
        if from_bottom:
            taken, self.deck = deck[:count], deck[count:]
        else:
            taken, self.deck = deck[len(deck) - count :], deck[: len(deck) - count]
            taken.reverse()
        return [packed & ~_MARK for packed in taken]

    def _take_looked_at(self, card: int) -> int:
        self.looking = self.looking.copy()
        return self.looking.pop([card_in(packed) for packed in self.looking].index(card))

    def _batch_losing(self, card: int) -> int:
        """The batch that the others take a played copy of `card` to come from."""
        batch = -1
        for packed in self.hand:
            if card_in(packed) == card:
                batch = batch_in(packed)
                if not _has_batch(self.deck, batch):
                    return batch
        for packed in self.hand + self.deck:
            if card_in(packed) == card and _has_batch(self.hand, batch_in(packed)):
                self._merge(batch_in(packed), batch)
        return batch

    def _merge(self, batch: int, into: int) -> None:
        if batch != into:
            self.hand = sorted(_remarked(self.hand, batch, into))
            self.deck = _remarked(self.deck, batch, into)
            self.looking = sorted(_remarked(self.looking, batch, into))

    def _fresh_mark(self) -> int:
        return max(max(_top_mark(self.hand), _top_mark(self.deck)), _top_mark(self.looking)) + 1


def _top_mark(zone: list[int]) -> int:
    top = 0
    for packed in zone:
        top = max(top, max(batch_in(packed), layer_in(packed)))
    return top


def _remarked(zone: list[int], batch: int, into: int) -> list[int]:
    return [entry(card_in(p), into, layer_in(p)) if batch_in(p) == batch else p for p in zone]


def _has_batch(zone: list[int], batch: int) -> bool:
    return any(batch_in(packed) == batch for packed in zone)
