"""A player's hand and deck, with what everyone remembers of where the cards lie.

Each entry packs a card with two marks. Cards with one *batch* mark are those that the other
players cannot tell apart: they know which cards a batch holds and where its entries lie, but not
which card is which. A *layer* is the same for the owner: a run of the deck in an unknown order.
The marks change only with public events, so they give nothing away.
"""

from typing import Final

from meeplehall.games.arnak.components import STARTING_CARDS
from meeplehall.games.arnak.piles import insert_sorted

_MARK: Final = 0x3FF
_BATCH_BITS: Final = _MARK << 10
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
        self.looking = looking  # drawn by an earring and not yet placed; sorted

    def clone(self) -> "HiddenCards":
        return HiddenCards(self.hand.copy(), self.deck.copy(), self.looking.copy())

    def cards(self) -> list[int]:
        return [card_in(packed) for packed in self.hand + self.deck + self.looking]

    def holds(self, card: int) -> bool:
        return any(card_in(packed) == card for packed in self.hand)

    def draw(self, from_bottom: bool) -> int:
        packed = self.deck.pop(0) if from_bottom else self.deck.pop()
        insert_sorted(self.hand, packed & ~_MARK)
        return card_in(packed)

    def add_to_hand(self, card: int) -> None:
        insert_sorted(self.hand, entry(card, 0, 0))

    def put_on_top(self, card: int) -> None:
        mark = self._fresh_mark()
        self.deck.append(entry(card, mark, mark))

    def put_under(self, cards: list[int]) -> None:
        """Put cards, in an order that nobody knows, under the deck."""
        mark = self._fresh_mark()
        self.deck = [entry(card, mark, mark) for card in cards] + self.deck

    def remove_from_hand(self, card: int) -> None:
        """Take a card from the hand, for all to see."""
        batch = self._batch_losing(card) if card < STARTING_CARDS and self.deck else -1
        for index, packed in enumerate(self.hand):
            if card_in(packed) == card and (batch < 0 or batch_in(packed) == batch):
                self.hand.pop(index)
                return

    def look_at(self, count: int, from_bottom: bool) -> None:
        for _ in range(count):
            packed = self.deck.pop(0) if from_bottom else self.deck.pop()
            insert_sorted(self.looking, packed & ~_MARK)
        # The others will not see which of these cards goes where.
        self._merge([batch_in(packed) for packed in self.looking])

    def keep_looked_at(self, card: int) -> None:
        insert_sorted(self.hand, self._take_looked_at(card))

    def return_looked_at(self, card: int) -> None:
        mark = self._fresh_mark()
        self.deck.append(self._take_looked_at(card) | mark)

    def open_batches(self) -> list[int]:
        """The batches that are not wholly in the hand, from the top of the deck down."""
        batches: list[int] = []
        if self.looking:
            batches.append(batch_in(self.looking[0]))
        index = len(self.deck)
        while index > 0:
            index -= 1
            batch = batch_in(self.deck[index])
            if not _among(batch, batches):
                batches.append(batch)
        return batches

    def _take_looked_at(self, card: int) -> int:
        return self.looking.pop([card_in(packed) for packed in self.looking].index(card))

    def _batch_losing(self, card: int) -> int:
        """The batch that the others take a played copy of `card` to come from."""
        for packed in self.hand:
            if card_in(packed) == card and not _has_batch(self.deck, batch_in(packed)):
                return batch_in(packed)
        possible: list[int] = []
        for packed in self.hand + self.deck:
            batch = batch_in(packed)
            if card_in(packed) == card and _has_batch(self.hand, batch):
                possible.append(batch)
        self._merge(possible)
        return min(possible)

    def _merge(self, batches: list[int]) -> None:
        merged = min(batches)
        if merged == max(batches):
            return
        for zone in (self.hand, self.deck, self.looking):
            for index, packed in enumerate(zone):
                if _among(batch_in(packed), batches):
                    zone[index] = (packed & ~_BATCH_BITS) | (merged << 10)
        self.hand.sort()
        self.looking.sort()

    def _fresh_mark(self) -> int:
        return max(max(_top_mark(self.hand), _top_mark(self.deck)), _top_mark(self.looking)) + 1


def _top_mark(zone: list[int]) -> int:
    top = 0
    for packed in zone:
        top = max(top, max(batch_in(packed), layer_in(packed)))
    return top


def _has_batch(zone: list[int], batch: int) -> bool:
    return any(batch_in(packed) == batch for packed in zone)


def _among(mark: int, marks: list[int]) -> bool:
    return any(other == mark for other in marks)
