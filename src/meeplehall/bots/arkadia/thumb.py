"""Rules of thumb, in gold. They draw up shortlists, and the network learns what they miss."""

from typing import Final

from meeplehall.bots.arkadia.survey import Town
from meeplehall.games.arkadia.content.components import BANNER_WORKERS
from meeplehall.games.arkadia.model.position import Position

OWN_WORKER: Final = 5.0
NEUTRAL_WORKER: Final = 1.3
FREE_SIDE: Final = 0.8
_USUAL_PRICE: Final = 2.6
# The worth of a chance to sell.
_BANNER: Final = 4.0


def price_trust(position: Position) -> float:
    """Today's prices count for more as the end nears."""
    return 0.9 if position.turns_left >= 0 else 0.35 + position.castle.built / 60


def likely_price(position: Position, colour: int) -> float:
    """What a seal will fetch."""
    trust = price_trust(position)
    return trust * position.castle.prices[colour] + (1 - trust) * _USUAL_PRICE


def patience(position: Position) -> float:
    """From 1 down to 0: what is still in hand at the end is worth nothing."""
    return 0.0 if position.turns_left >= 0 else min(1.0, (22 - position.castle.built) / 10)


def payout_share(position: Position, gaps: int) -> float:
    """The share of its payout that an unfinished building is good for."""
    return (0.2 if position.turns_left >= 0 else 0.7) - 0.02 * gaps


def rivalry(position: Position) -> float:
    """How much a gain of one opponent counts against the mover."""
    return 1.0 / (len(position.seats) - 1)


def rough_score(position: Position, town: Town, number: int) -> float:
    """A seat's gold, and what its seals, workers and banners should bring."""
    seat = position.seats[number]
    score = float(seat.gold)
    for colour in range(4):
        score += seat.seals[colour] * likely_price(position, colour)
    for prospect in town.prospects:
        if prospect.workers[number]:
            share = payout_share(position, len(prospect.gaps))
            score += prospect.workers[number] * share * likely_price(position, prospect.colour)
    at = 4 * number
    free_sides = town.sides[at] + 2 * town.sides[at + 1] + 3 * town.sides[at + 2]
    in_hand = OWN_WORKER * (seat.workers + BANNER_WORKERS * seat.banners) + _BANNER * seat.banners
    in_hand += NEUTRAL_WORKER * min(seat.neutrals, 8) + FREE_SIDE * free_sides
    return score + patience(position) * in_hand
