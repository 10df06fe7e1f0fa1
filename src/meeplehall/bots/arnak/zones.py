"""The cards of a hand, a deck, a play area or the row, summed up for the network."""

from typing import Final

from meeplehall.bots.arnak.gains import BASE_CARDS, Gains
from meeplehall.bots.positions import Positions
from meeplehall.games.arnak.model.components import ARTIFACT, FEAR, STARTING

_CARDS_PER_WORD: Final = 40


class Zone:
    def __init__(self) -> None:
        # Which cards are here: the base game's in two halves, and the later ones.
        self.low = self.high = self.later = 0
        self.count = self.fear = self.artifacts = self.item_cost = 0
        self.points = self.icons = self.free_gain = self.traits = 0

    def add(self, card: int, gains: Gains) -> None:
        printed = gains.rules.cards[card]
        if card < _CARDS_PER_WORD:
            self.low |= 1 << card
        elif card < BASE_CARDS:
            self.high |= 1 << (card - _CARDS_PER_WORD)
        else:
            self.later |= gains.later_bits[card]
        self.count += 1
        self.points += printed.points
        self.icons += printed.travel
        self.free_gain += gains.likely[card]
        self.traits += gains.traits[card]
        if printed.kind == ARTIFACT:
            self.artifacts += 1
        elif printed.kind != STARTING:
            self.item_cost += printed.cost
        elif card == FEAR:
            self.fear += 1

    def write_base_cards(self, out: Positions) -> None:
        out.bits(self.low, _CARDS_PER_WORD)
        out.bits(self.high, _CARDS_PER_WORD)

    def write(self, out: Positions, most: int) -> None:
        self.write_base_cards(out)
        out.count(self.count - self.fear, most)
        out.count(self.fear, 4)
        out.count(self.artifacts, 4)
        out.count((self.item_cost + 1) >> 1, 7)
