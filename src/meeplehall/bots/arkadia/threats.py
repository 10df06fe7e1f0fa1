"""What a seat stands to gain on another with its next action: seals, and the prices that follow.

These are products of counts, which a small network is slow to learn by itself.
"""

from typing import Final

from meeplehall.bots.arkadia.paydays import Payday
from meeplehall.bots.arkadia.thumb import likely_price, patience, payout_share, price_trust
from meeplehall.bots.positions import Positions
from meeplehall.core.integers import among
from meeplehall.games.arkadia.content.components import FLOOR_SIZE, NO_COLOUR
from meeplehall.games.arkadia.model.position import Position

THREAT_BITS: Final = 60
# A worker spent is not a worker lost, as it may earn again.
_WORKER_COST: Final = 2.5
# Pulls are whole numbers, in this many parts of a gold.
_PARTS: Final = 16
_BARE: Final = 4


class Threats:
    def __init__(self, position: Position, actor: int, other: int) -> None:
        self._position = position
        self._actor = actor
        self._other = other
        self._prices = [likely_price(position, colour) for colour in range(4)]
        seat, castle = position.seats[actor], position.castle
        # What one more on a colour's price is worth, for each seal of the other and of the actor.
        self._their_pull = int(_PARTS * price_trust(position))
        self._own_pull = _PARTS if seat.banners else self._their_pull
        theirs = position.seats[other].seals
        self._pulls = [
            self._own_pull * seat.seals[colour] - self._their_pull * theirs[colour]
            for colour in range(4)
        ]
        self._pulls.append(0)
        self._supply = castle.pool(castle.source())
        self._tops = [0] * (_BARE + 1)
        for square in range(FLOOR_SIZE):
            if castle.is_free(square):
                top = castle.top(square)
                self._tops[_BARE if top == NO_COLOUR else top] += 1

    def write(self, paydays: list[Payday], out: Positions) -> None:
        seat = self._position.seats[self._actor]
        by_workers = by_two = by_three = by_four = 0.0
        pieces = 0
        for payday in paydays:
            if payday.hosts and len(payday.gaps) <= seat.workers + seat.neutrals:
                worth = self._worth(payday, min(seat.workers, len(payday.gaps)))
                if worth > by_workers:
                    by_workers, pieces = worth, len(payday.prospects)
            if payday.cover <= 4 and seat.hand:
                worth = self._worth(payday, 0)
                by_four = max(by_four, worth)
                by_three = max(by_three, worth if payday.cover <= 3 else 0.0)
                by_two = max(by_two, worth if payday.cover <= 2 else 0.0)
        out.count(int(by_workers / 2.5 + 0.5), 12)
        out.count(pieces, 3)
        out.count(int(by_two / 3 + 0.5), 6)
        out.count(int(by_three / 3 + 0.5), 7)
        out.count(int(by_four / 3 + 0.5), 7)
        out.count(int(max(by_workers, by_three) / 2 + 0.5), 15)
        out.count(int(self._swing(self._pulls, 1) / 1.5 + 0.5), 10)

    def _worth(self, payday: Payday, workers: int) -> float:
        """The gain over what the rough scores already count, with `workers` of its own placed."""
        pulls = self._pulls.copy()
        worth = -workers * _WORKER_COST * patience(self._position)
        squares = _best_squares(payday, workers)
        for prospect in payday.prospects:
            own, theirs = prospect.workers[self._actor], prospect.workers[self._other]
            counted = (own - theirs) * payout_share(self._position, len(prospect.gaps))
            own += 1
            for square in squares:
                own += 1 if among(square, prospect.gaps) else 0
            worth += (own - theirs - counted) * self._prices[prospect.colour]
            pulls[prospect.colour] += self._own_pull * own - self._their_pull * theirs
        return worth + self._swing(pulls, len(payday.prospects))

    def _swing(self, pulls: list[int], pieces: int) -> float:
        """Each piece is of the colour that pulls most, and covers the one that pulls least."""
        supply, tops = self._supply, self._tops
        swing = 0
        for piece in range(pieces):
            laid = covered = -1
            for colour in range(_BARE + 1):
                pull = pulls[colour]
                if colour != _BARE and supply[colour] and (laid < 0 or pull > pulls[laid]):
                    laid = colour
                if tops[colour] and (covered < 0 or pull < pulls[covered]):
                    covered = colour
            if laid < 0 or covered < 0:
                break
            swing += pulls[laid] - pulls[covered]
            if piece + 1 < pieces:
                supply, tops = supply.copy(), tops.copy()
                supply[laid] -= 1
                tops[covered] -= 1
        return swing / _PARTS


def _best_squares(payday: Payday, count: int) -> list[int]:
    """So many of the gaps, those that the most of its buildings share first."""
    if count == len(payday.gaps):
        return payday.gaps
    squares: list[int] = []
    for wanted in range(len(payday.prospects), 0, -1):
        for square in payday.gaps:
            if len(squares) == count:
                return squares
            shared = 0
            for prospect in payday.prospects:
                shared += 1 if among(square, prospect.gaps) else 0
            if shared == wanted:
                squares.append(square)
    return squares
