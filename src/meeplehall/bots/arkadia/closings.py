"""The rest of a turn after its action: the draw, castle pieces, and a banner with its sale."""

from typing import Final

from meeplehall.bots.arkadia.part_turns import PartTurn, best_first
from meeplehall.bots.arkadia.survey import survey
from meeplehall.bots.arkadia.thumb import likely_price, rivalry
from meeplehall.core.integers import among
from meeplehall.games.arkadia.content.components import FLOOR_SIZE, NO_COLOUR
from meeplehall.games.arkadia.content.moves import BANNER, DRAW_DECK, END_TURN, RESERVE, castle_move
from meeplehall.games.arkadia.model.castle import HEAP, Castle
from meeplehall.games.arkadia.model.position import (
    BANNER_STEP,
    CASTLE_STEP,
    DRAW_STEP,
    RESERVE_STEP,
    Position,
)

_GOOD_PRICE: Final = 3
_GOOD_SALE: Final = 10
# A face-up card that looks worse than this loses to a blind one.
_BLIND_CARD: Final = -1.0


def quick_closings(action: PartTurn) -> list[PartTurn]:
    """The obvious way to end the turn, and another with a banner if there is much to sell."""
    part = action.branch()
    if part.position.pending[-1] == DRAW_STEP:
        part.play(draws(part.position)[0])
    changes_prices = part.position.pending[-1] == CASTLE_STEP
    part = _with_castle(part, 1)[0]
    position = part.position
    seat, prices = position.seats[position.mover], position.castle.prices
    closings = [part]
    if changes_prices and seat.banners:
        dear = [c for c in range(4) if seat.seals[c] and prices[c] >= _GOOD_PRICE]
        if sum([seat.seals[colour] * prices[colour] for colour in dear]) >= _GOOD_SALE:
            closings.append(_with_sale(part, dear))
    part.play(END_TURN)
    return closings


def all_closings(action: PartTurn, castles: int, cards: int) -> list[PartTurn]:
    """The best few draws and castles, each with no banner and with every sensible sale."""
    starts = [action.branch()]
    if action.position.pending[-1] == DRAW_STEP:
        starts = []
        for move in draws(action.position)[:cards]:
            starts.append(action.branch())
            starts[-1].play(move)
    closings: list[PartTurn] = []
    for start in starts:
        for part in _with_castle(start, castles):
            closings += [_with_sale(part, colours) for colours in _sales(part.position)]
            part.play(END_TURN)
            closings.append(part)
    return closings


def draws(position: Position) -> list[int]:
    """The draws, best first: small buildings in a dear colour are the handiest."""
    layout = position.rules.layout
    ranked: list[tuple[float, int]] = [(-_BLIND_CARD, DRAW_DECK)] if position.deck else []
    for at, card in enumerate(position.display):
        if not among(card, position.display[:at]):
            squares = len(layout.geometry.orientations[card >> 2][0].dx)
            merit = 0.3 * likely_price(position, card & 3) - 0.5 * squares
            ranked.append((-merit, layout.moves.draw + card))
    ranked.sort()
    return [move for _, move in ranked]


def _with_castle(start: PartTurn, width: int) -> list[PartTurn]:
    """The best `width` ways to add the pieces that are due, merging those that come to the same."""
    parts = [start]
    step = start.position.pending[-1]
    if step not in (CASTLE_STEP, RESERVE_STEP):
        return parts
    interest = _interest(start.position)
    while step in (CASTLE_STEP, RESERVE_STEP):
        if step == RESERVE_STEP:
            for part in parts:
                part.play(_reserve(part.position.castle, interest))
        else:
            parts = _with_piece(parts, interest, width)
        step = parts[0].position.pending[-1]
    return parts


def _with_piece(parts: list[PartTurn], interest: list[float], width: int) -> list[PartTurn]:
    longer: list[PartTurn] = []
    seen: set[int] = set()
    for part in parts:
        for gain, move in _pieces(part.position.castle, interest)[:width]:
            branch = part.branch()
            branch.play(move)
            branch.merit = part.merit - gain
            key = _castle_key(branch.position.castle) if width > 1 else 0
            if key not in seen:
                seen.add(key)
                longer.append(branch)
    return best_first(longer, width)


def _pieces(castle: Castle, interest: list[float]) -> list[tuple[float, int]]:
    """Each colour on each colour that it can cover, with the loss to the mover, least first."""
    ranked: list[tuple[float, int]] = []
    covered: list[int] = []
    for square in range(FLOOR_SIZE):
        if castle.is_free(square) and not among(castle.top(square), covered):
            top = castle.top(square)
            covered.append(top)
            lost = 0.0 if top == NO_COLOUR else interest[top]
            for colour in range(4):
                if castle.offers(colour):
                    ranked.append((lost - interest[colour], castle_move(colour, square)))
    ranked.sort()
    return ranked


def _castle_key(castle: Castle) -> int:
    key = 0
    for colour in range(4):
        key = (key * 11 + castle.prices[colour]) * 8 + castle.supply[castle.source() * 4 + colour]
    return key


def _interest(position: Position) -> list[float]:
    """What the mover gains on the others when each colour's price rises by one."""
    against = rivalry(position)
    interest = [0.0, 0.0, 0.0, 0.0]
    prospects = survey(position.board)
    for number, seat in enumerate(position.seats):
        weight = (1.5 if seat.banners else 1.0) if number == position.mover else -against
        for colour in range(4):
            interest[colour] += weight * seat.seals[colour]
        for prospect in prospects:
            interest[prospect.colour] += 0.5 * weight * prospect.workers[number]
    return interest


def _reserve(castle: Castle, interest: list[float]) -> int:
    best = NO_COLOUR
    for colour, count in enumerate(castle.pool(HEAP)):
        if count and (best == NO_COLOUR or interest[colour] > interest[best]):
            best = colour
    return RESERVE + best


def _sales(position: Position) -> list[list[int]]:
    """The sets of colours worth selling: nothing, then the dearest colour, the two dearest..."""
    seat, prices = position.seats[position.mover], position.castle.prices
    selling = position.pending[-1] != BANNER_STEP
    if not selling and (seat.banners == 0 or position.turns_left == 0):
        return []
    held = [c for c in range(4) if seat.seals[c] and prices[c] and not among(c, position.sold)]
    keys = sorted([-(prices[colour] * 256 + seat.seals[colour]) * 4 + colour for colour in held])
    dearest = [key % 4 for key in keys]
    return [dearest[:count] for count in range(1 if selling else 0, len(dearest) + 1)]


def _with_sale(part: PartTurn, colours: list[int]) -> PartTurn:
    sale = part.branch()
    position = sale.position
    numbering = position.rules.layout.moves
    if position.pending[-1] == BANNER_STEP:
        sale.play(BANNER)
    for colour in colours:
        count = min(position.seats[position.mover].seals[colour], numbering.largest_sale)
        sale.play(numbering.sale(colour, count))
    sale.play(END_TURN)
    return sale
