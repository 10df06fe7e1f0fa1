"""The most promising ways to lay a building or place workers, found by rule of thumb.

A turn has about a thousand actions. Each gets a rough merit here, in gold, without being played;
only the best are played out and shown to the value network.
"""

from typing import Any, Final

from meeplehall.bots.arkadia.part_turns import PartTurn, replayed
from meeplehall.bots.arkadia.survey import Prospect, free_sides, survey
from meeplehall.bots.arkadia.thumb import (
    FREE_SIDE,
    NEUTRAL_WORKER,
    OWN_WORKER,
    likely_price,
    patience,
    payout_share,
    rivalry,
)
from meeplehall.core.integers import among
from meeplehall.games.arkadia.content.components import NO_CARD
from meeplehall.games.arkadia.content.geometry import Footprint
from meeplehall.games.arkadia.content.moves import CARD, DONE, SKIP
from meeplehall.games.arkadia.model.board import EMPTY, LOT, NEUTRAL
from meeplehall.games.arkadia.model.position import ACTION_STEP, BUILD_STEP, WORKERS_STEP, Position

_CASTLE_PIECE: Final = 2.0
# Placements of one card with the same merit are much alike, so few of them are kept.
_MOST_ALIKE: Final = 2


class _Shortlist:
    """The best `size` actions offered, best first."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.merits: list[float] = []
        self.actions: list[list[int]] = []
        self.floor = -1e9

    def offer(self, merit: float, moves: list[int]) -> None:
        at = alike = 0
        while at < len(self.merits) and self.merits[at] >= merit:
            if self.merits[at] == merit and self.actions[at][0] == moves[0]:
                alike += 1
                if alike == _MOST_ALIKE or self.actions[at] == moves:
                    return
            at += 1
        self.merits.insert(at, merit)
        self.actions.insert(at, moves)
        if len(self.merits) > self.size:
            self.merits.pop()
            self.actions.pop()
            self.floor = self.merits[-1]


class _Appraiser:
    """Rough merits of changes to one position's board."""

    def __init__(self, position: Position) -> None:
        self.board = position.board
        self.mover = position.mover
        self.position = position
        self.prices = [likely_price(position, colour) for colour in range(4)]
        self.rivalry = rivalry(position)
        follower = position.seats[(position.mover + 1) % len(position.seats)]
        self.follower_reach = follower.workers + follower.neutrals
        self.patience = patience(position)
        self.prospects = survey(position.board)
        self.stakes = [self._stake(prospect) for prospect in self.prospects]
        # For each square, a bit for each prospect that has a gap there.
        self.sites_at = [0] * position.board.geometry.area
        for index, prospect in enumerate(self.prospects):
            for square in prospect.gaps:
                self.sites_at[square] |= 1 << index

    def standing(self, colour: int, stake: float, gaps: int) -> float:
        """What a building is worth to the mover at the end of this action."""
        price = self.prices[colour]
        if gaps == 0:
            return price * (stake + 1) + _CASTLE_PIECE
        exposure = 0.8 if gaps <= 2 else 0.5 if gaps <= self.follower_reach else 0.0
        share = payout_share(self.position, gaps)
        return price * stake * share - exposure * (price + _CASTLE_PIECE) * self.rivalry

    def filling(self, squares: list[int], own: int) -> float:
        """The gain when these squares fill, the first `own` of them with own workers."""
        touched = 0
        for square in squares:
            touched |= self.sites_at[square]
        gain = 0.0
        index = 0
        while touched >> index:
            if touched >> index & 1:
                prospect, stake = self.prospects[index], self.stakes[index]
                filled = added = 0
                for at in range(len(squares)):
                    if self.sites_at[squares[at]] >> index & 1:
                        filled += 1
                        if at < own:
                            added += 1
                gain += self.standing(prospect.colour, stake + added, len(prospect.gaps) - filled)
                gain -= self.standing(prospect.colour, stake, len(prospect.gaps))
            index += 1
        return gain

    def building(self, footprint: Footprint, cards: list[int], move: int, best: _Shortlist) -> None:
        gaps = 0
        stake = 0.0
        grid = self.board.grid
        for square in footprint.edges:
            occupant = grid[square]
            if occupant == EMPTY:
                gaps += 1
            elif occupant < NEUTRAL:
                stake += 1.0 if occupant == self.mover else -self.rivalry
        shared = self.filling(footprint.squares, 0) + NEUTRAL_WORKER * len(footprint.camps)
        for card in cards:
            merit = shared + self.standing(card & 3, stake, gaps)
            if merit > best.floor:
                best.offer(merit, [CARD + card, move])

    def spot(self, square: int) -> float:
        """What one of the mover's workers can hope to earn there."""
        worth = self.patience * FREE_SIDE * free_sides(self.board, square)
        for index, prospect in enumerate(self.prospects):
            if self.sites_at[square] >> index & 1:
                worth += self.prices[prospect.colour]
        return worth

    def _stake(self, prospect: Prospect) -> float:
        own = prospect.workers[self.mover]
        return own - self.rivalry * (sum(prospect.workers) - own)


def actions(position: Position, builds: int, placings: int) -> list[PartTurn]:
    """Ways to finish the turn's action: at most so many builds and so many sets of workers."""
    step = position.pending[-1]
    sequences: list[list[int]] = [[]]
    if step == BUILD_STEP:
        cards = [position.laying]
        sequences = [moves[1:] for moves in _builds(_Appraiser(position), position, cards, builds)]
    elif step == WORKERS_STEP:
        sequences = [[DONE], *_placings(_Appraiser(position), position, placings)]
    elif step == ACTION_STEP:
        appraiser = _Appraiser(position)
        sequences = _builds(appraiser, position, position.seats[position.mover].hand, builds)
        sequences = sequences + _placings(appraiser, position, placings) or [[SKIP]]
    return [replayed(position, moves) for moves in sequences]


def _builds(
    appraiser: _Appraiser, position: Position, hand: list[int], count: int
) -> list[list[int]]:
    best = _Shortlist(count)
    board, numbering = position.board, position.rules.layout.moves
    previous = NO_CARD
    for card in hand:
        if card >> 2 != previous >> 2:
            cards: list[int] = []
            for other in hand:
                if other >> 2 == card >> 2 and not among(other, cards):
                    cards.append(other)
            moves: list[Any] = []
            board.list_placements(card >> 2, numbering.objects, numbering.build, moves)
            for index in range(len(moves)):
                move: int = moves[index]
                footprint = board.geometry.footprint(move - numbering.build)
                appraiser.building(footprint, cards, move, best)
        previous = card
    return best.actions


def _placings(appraiser: _Appraiser, position: Position, count: int) -> list[list[int]]:
    """Round each building: its best squares, alone or with those that complete some building."""
    seat, board = position.seats[position.mover], position.board
    best = _Shortlist(count)
    if seat.workers + seat.neutrals == 0:
        return []
    around = board.shared_buildings(position.placed) if position.placed else [LOT, *board.sealed]
    for number in around:
        ranked = _ranked(appraiser, board.open_edges(number))
        cores: list[list[int]] = [[]]
        for prospect in appraiser.prospects:
            closable = 0 < len(prospect.gaps) <= min(len(ranked), seat.workers + seat.neutrals)
            if closable and all(among(square, ranked) for square in prospect.gaps):
                cores.append(prospect.gaps)
        for core in cores:
            _offer_sets(appraiser, position, ranked, core, best)
        for square in ranked[1:]:
            _offer_set(appraiser, position, [square], min(1, seat.workers), best)
        if ranked and seat.neutrals:
            _offer_set(appraiser, position, ranked[-1:], 0, best)
    return best.actions


def _ranked(appraiser: _Appraiser, squares: list[int]) -> list[int]:
    area = appraiser.board.geometry.area
    keys = [int(appraiser.spot(square) * 64) * area + square for square in squares]
    keys.sort(reverse=True)
    return [key % area for key in keys]


def _offer_sets(
    appraiser: _Appraiser, position: Position, ranked: list[int], core: list[int], best: _Shortlist
) -> None:
    """Own workers on the best few squares, and neutral ones on what is left of `core`."""
    seat = position.seats[position.mover]
    within = [square for square in ranked if among(square, core)]
    orders = [ranked]
    if 0 < len(core) < len(ranked):
        orders.append(within + [square for square in ranked if not among(square, core)])
    for order in orders:
        for own in range(min(seat.workers, len(order)) + 1):
            squares = order[:own]
            squares += [square for square in within if not among(square, squares)]
            if squares and len(squares) - own <= seat.neutrals:
                _offer_set(appraiser, position, squares, own, best)


def _offer_set(
    appraiser: _Appraiser, position: Position, squares: list[int], own: int, best: _Shortlist
) -> None:
    cost = own * OWN_WORKER + (len(squares) - own) * NEUTRAL_WORKER
    for at in range(own):
        cost -= FREE_SIDE * free_sides(position.board, squares[at])
    merit = appraiser.filling(squares, own) - appraiser.patience * cost
    if merit > best.floor:
        numbering = position.rules.layout.moves
        moves = [
            (numbering.worker if at < own else numbering.neutral) + square
            for at, square in enumerate(squares)
        ]
        moves.sort()
        moves.append(DONE)
        best.offer(merit, moves)
