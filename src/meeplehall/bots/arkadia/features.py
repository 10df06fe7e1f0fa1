"""A position between two turns as bits for the value network.

Only public facts and those that everyone can remember are used, so no plan profits from a lucky
draw. Colours are listed from the dearest down, so that positions which differ only by such names
look alike. Nothing depends on the size of the board or on its shapes.
"""

from typing import Final

from meeplehall.bots.arkadia.paydays import paydays
from meeplehall.bots.arkadia.survey import Town
from meeplehall.bots.arkadia.threats import THREAT_BITS, Threats
from meeplehall.bots.arkadia.thumb import rough_score
from meeplehall.bots.positions import Positions
from meeplehall.games.arkadia.content.components import FLOOR_SIZE, NO_COLOUR
from meeplehall.games.arkadia.model.castle import HEAP, TOP_FLOOR
from meeplehall.games.arkadia.model.position import Position

# Each set of features starts with the one before, so that older weights can be padded to fit.
FEATURES: Final = ("arkadia-1", "arkadia-2")

_GAP_CLASSES: Final = 5


def write_position(
    position: Position, town: Town, viewer: int, out: Positions
) -> tuple[float, float]:
    """Add the position from the viewer's side, on top of its and its best opponent's rough score.

    `out` takes whole points, so this returns the fractions that were rounded away.
    """
    players = len(position.seats)
    own = rough_score(position, town, viewer)
    rival, rival_score, others = viewer, -1.0, 0.0
    for offset in range(1, players):
        seat = (viewer + offset) % players
        score = rough_score(position, town, seat)
        others += score
        if score > rival_score:
            rival, rival_score = seat, score
    order = _colour_order(position, viewer)
    _write_seat(position, town, viewer, order, out)
    _write_seat(position, town, rival, order, out)
    _write_chances(position, town, viewer, out)
    follower = (viewer + 1) % players if position.mover == viewer else position.mover
    _write_chances(position, town, follower, out)
    _write_colours(position, town, order, out)
    _write_progress(position, out)
    _write_town(town, out)
    out.count(int(own - rival_score + 25) // 5, 9)
    # How closely the other opponents follow the best, any of whom may overtake it.
    behind = rival_score - (others - rival_score) / (players - 2) if players > 2 else 99.0
    out.count(8 - int(behind) // 3, 8)
    out.next_word()
    _write_threats(position, town, viewer, rival, follower, out)
    own_points, rival_points = int(own + 0.5), int(rival_score + 0.5)
    out.end(own_points, rival_points)
    return own - own_points, rival_score - rival_points


def _write_threats(
    position: Position, town: Town, viewer: int, rival: int, follower: int, out: Positions
) -> None:
    """Whoever acts first usually takes the prize, so each order has bits of its own."""
    found = paydays(town.board, town.prospects)
    moves_first = position.mover == viewer
    if not moves_first:
        out.words += [0, 0]
    for actor, other in ((viewer, rival), (follower, viewer)):
        if 0 <= position.turns_left < (actor - position.mover) % len(position.seats):
            out.bits(0, THREAT_BITS)
        else:
            Threats(position, actor, other).write(found, out)
    if moves_first:
        out.bits(0, THREAT_BITS)
        out.bits(0, THREAT_BITS)


def _colour_order(position: Position, viewer: int) -> list[int]:
    prices, seals = position.castle.prices, position.seats[viewer].seals
    order = [0, 0, 0, 0]
    for colour in range(4):
        rank = 0
        for other in range(4):
            lead = (prices[other] - prices[colour]) * 999 + seals[other] - seals[colour]
            if lead > 0 or (lead == 0 and other < colour):
                rank += 1
        order[rank] = colour
    return order


def _write_seat(
    position: Position, town: Town, number: int, order: list[int], out: Positions
) -> None:
    seat, castle = position.seats[number], position.castle
    wait = (number - position.mover) % len(position.seats)
    out.count(wait, 3)
    out.flag(0 <= position.turns_left < wait)
    out.count(seat.workers, 8)
    out.count(seat.neutrals, 6)
    out.count(seat.banners, 4)
    out.count(len(seat.hand), 4)
    worth = seat.score(castle.prices) - seat.gold
    out.count(worth // 5 if seat.banners else 0, 10)
    out.count(0 if seat.banners else worth // 5, 10)
    for colour in order:
        waiting = known_cards = 0
        for prospect in town.prospects:
            if prospect.colour == colour:
                waiting += prospect.workers[number]
        for card in seat.shown:
            if card & 3 == colour:
                known_cards += 1
        out.count(seat.seals[colour], 11)
        out.count(waiting, 6)
        out.count(known_cards, 2)
    for index in range(4 * number, 4 * number + 4):
        out.count(town.sides[index], 5)
    _write_stakes(position, town, number, out)


def _write_stakes(position: Position, town: Town, number: int, out: Positions) -> None:
    """The seals that this seat's workers are waiting for, by how near their buildings are."""
    by_gaps = [0] * _GAP_CLASSES
    coverable = 0
    for prospect in town.prospects:
        if prospect.workers[number]:
            stake = prospect.workers[number] * (position.castle.prices[prospect.colour] + 2)
            by_gaps[min(len(prospect.gaps), _GAP_CLASSES) - 1] += stake
            if prospect.cover <= 3:
                coverable += stake
    for stake in by_gaps:
        out.count((stake + 2) // 5, 5)
    out.count((coverable + 2) // 5, 5)


def _write_chances(position: Position, town: Town, number: int, out: Positions) -> None:
    """The best that this seat could do with its next action."""
    seat, castle = position.seats[number], position.castle
    closable = coverable = closing = placing = extra_seals = by_card = by_neutrals = sale = 0
    for prospect in town.prospects:
        # Twice the mean of today's price and the usual one.
        worth = castle.prices[prospect.colour] + 2
        gaps = len(prospect.gaps)
        placed = min(seat.workers, gaps)
        extra = min(placed, prospect.doubles) + min(placed, prospect.triples)
        extra_seals = max(extra_seals, extra)
        placing = max(placing, (placed + extra) * worth)
        earned = 1 + prospect.workers[number]
        if prospect.cover <= 3 and seat.hand:
            coverable += 1
            by_card = max(by_card, earned * worth)
        if gaps <= seat.neutrals:
            by_neutrals = max(by_neutrals, earned * worth)
        if gaps <= seat.workers + seat.neutrals:
            closable += 1
            earned += placed
            closing = max(closing, (earned + extra) * worth)
        if seat.banners and (prospect.cover <= 3 or gaps <= seat.workers + seat.neutrals):
            for colour in range(4):
                held = seat.seals[colour] + (earned if colour == prospect.colour else 0)
                sale = max(sale, held * (castle.prices[colour] + 1))
    out.count(closable, 3)
    out.count(coverable, 3)
    out.count(closing // 4, 10)
    out.count(placing // 4, 10)
    out.count(extra_seals, 4)
    out.count(by_card // 3, 7)
    out.count(by_neutrals // 4, 5)
    out.count(sale // 5, 9)
    orientations = position.board.geometry.orientations
    tiny = small = 0
    for card in seat.shown:
        squares = len(orientations[card >> 2][0].dx)
        tiny += 1 if squares <= 2 else 0
        small += 1 if squares <= 3 else 0
    out.count(tiny, 2)
    out.count(small, 3)


def _write_colours(position: Position, town: Town, order: list[int], out: Positions) -> None:
    castle = position.castle
    exposed = [0, 0, 0, 0]
    for square in range(FLOOR_SIZE):
        if castle.is_free(square) and castle.top(square) != NO_COLOUR:
            exposed[castle.top(square)] += 1
    unfinished = [0, 0, 0, 0]
    for prospect in town.prospects:
        unfinished[prospect.colour] += 1
    source = castle.source()
    for colour in order:
        out.count(castle.prices[colour], 6)
        out.count(exposed[colour], 3)
        out.count(castle.supply[source * 4 + colour], 3)
        out.count(castle.supply[TOP_FLOOR * 4 + colour] + castle.supply[HEAP * 4 + colour] - 1, 2)
        out.count(unfinished[colour], 3)


def _write_progress(position: Position, out: Positions) -> None:
    out.count(position.castle.built, 20)
    out.count(position.turns_left + 1, 4)
    out.count(position.idle_turns, 2)
    out.count((len(position.deck) + len(position.display) + 3) // 4, 8)
    out.count(len(position.seats) - 2, 2)
    out.flag(not position.rules.last_round)
    out.flag(position.rules.has_heap)


def _write_town(town: Town, out: Positions) -> None:
    by_gaps = [0] * (_GAP_CLASSES + 1)
    by_cover = [0, 0, 0, 0]
    doubles = triples = 0
    for prospect in town.prospects:
        by_gaps[min(len(prospect.gaps), _GAP_CLASSES + 1) - 1] += 1
        if prospect.cover <= 4:
            by_cover[prospect.cover - 1] += 1
        doubles += prospect.doubles
        triples += prospect.triples
    for count in by_gaps:
        out.count(count, 3)
    for count in by_cover:
        out.count(count, 2)
    out.count(doubles // 2, 6)
    out.count(triples // 3, 2)
    out.count(town.camps_in_reach, 4)
