"""What each move does. Events are written only when someone asks for them."""

from meeplehall.core.events import Event
from meeplehall.games.arkadia.content.components import BANNER_WORKERS, NO_CARD
from meeplehall.games.arkadia.content.moves import (
    BANNER,
    CARD,
    CASTLE,
    DONE,
    DRAW_DECK,
    END_TURN,
    RESERVE,
    SKIP,
    piece_colour,
    piece_square,
)
from meeplehall.games.arkadia.model.board import NEUTRAL
from meeplehall.games.arkadia.model.castle import RESERVES_PER_FLOOR, TOP_FLOOR
from meeplehall.games.arkadia.model.position import (
    ACTION_STEP,
    BANNER_STEP,
    BUILD_STEP,
    CASTLE_STEP,
    DRAW_STEP,
    RESERVE_STEP,
    SELL_STEP,
    WORKERS_STEP,
    Position,
    with_one,
    without_one,
)
from meeplehall.games.arkadia.rules.events import (
    banner_used,
    building_laid,
    card_played,
    drawn_blind,
    drawn_face_up,
    game_over,
    last_round,
    paid_out,
    piece_added,
    piece_reserved,
    seals_sold,
    worker_placed,
)

Events = list[Event] | None


def play(position: Position, move: int, events: Events) -> bool:
    """Carry out a legal move and return whether it was a reveal."""
    numbering = position.rules.layout.moves
    position.pending.pop()
    if move == END_TURN:
        _end_turn(position, events)
    elif move == SKIP:
        position.idle_turns += 1
        if events is not None:
            events.append({"type": "skip", "seat": position.mover})
    elif move == DONE:
        position.placed = []
        _pay_out(position, events)
    elif move == BANNER:
        _use_banner(position, events)
    elif move == DRAW_DECK:
        _draw_blind(position, events)
        return True
    elif move < CASTLE:
        _reserve(position, move - RESERVE, events)
    elif move < CARD:
        _add_piece(position, piece_colour(move), piece_square(move), events)
    elif move < numbering.draw:
        _play_card(position, move - CARD, events)
    elif move < numbering.sell:
        return _draw_face_up(position, move - numbering.draw, events)
    elif move < numbering.worker:
        _sell(position, numbering.sale_colour(move), numbering.sale_count(move), events)
    elif move < numbering.neutral:
        _place_worker(position, move - numbering.worker, position.mover, events)
    elif move < numbering.build:
        _place_worker(position, move - numbering.neutral, NEUTRAL, events)
    else:
        _build(position, move - numbering.build, events)
    return False


def _play_card(position: Position, card: int, events: Events) -> None:
    seat = position.seats[position.mover]
    seat.hand = without_one(seat.hand, card)
    seat.shown = without_one(seat.shown, card)
    position.laying = card
    position.idle_turns = 0
    position.pending.append(BUILD_STEP)
    if events is not None:
        events.append(card_played(position, card))


def _build(position: Position, placement: int, events: Events) -> None:
    footprint = position.board.geometry.footprint(placement)
    position.board = position.board.with_building(position.laying, footprint)
    position.laying = NO_CARD
    position.seats[position.mover].neutrals += len(footprint.camps)
    if events is not None:
        events.append(building_laid(position))
    if position.deck or position.display:
        position.pending.append(DRAW_STEP)
    else:
        _pay_out(position, events)


def _draw_blind(position: Position, events: Events) -> None:
    seat = position.seats[position.mover]
    card = _take_from_deck(position)
    seat.hand = with_one(seat.hand, card)
    if events is not None:
        events.extend(drawn_blind(position, card))
    _pay_out(position, events)


def _draw_face_up(position: Position, card: int, events: Events) -> bool:
    seat = position.seats[position.mover]
    seat.hand = with_one(seat.hand, card)
    seat.shown = with_one(seat.shown, card)
    position.display = position.display.copy()
    slot = position.display.index(card)
    refilled = len(position.deck) > 0
    if refilled:
        position.display[slot] = _take_from_deck(position)
    else:
        position.display.pop(slot)
    if events is not None:
        events.extend(drawn_face_up(position, card, slot, refilled))
    _pay_out(position, events)
    return refilled


def _take_from_deck(position: Position) -> int:
    position.deck = position.deck.copy()
    return position.deck.pop()


def _place_worker(position: Position, square: int, owner: int, events: Events) -> None:
    seat = position.seats[position.mover]
    if owner == NEUTRAL:
        seat.neutrals -= 1
    else:
        seat.workers -= 1
    position.board = position.board.with_worker(square, owner)
    position.placed = position.placed.copy()
    position.placed.append(square)
    position.idle_turns = 0
    position.pending.append(WORKERS_STEP)
    if events is not None:
        events.append(worker_placed(position, square, owner == NEUTRAL))


def _pay_out(position: Position, events: Events) -> None:
    board = position.board
    completed = board.completed()
    if not completed:
        return
    position.board = board.without_seals(completed)
    for number in completed:
        seals = board.payout(number, position.mover, len(position.seats))
        for seat in range(len(seals)):
            if seals[seat]:
                position.seats[seat].add_seals(board.buildings[number].card & 3, seals[seat])
        position.pending.append(CASTLE_STEP)
        if events is not None:
            events.append(paid_out(position, number, seals))
    _waive_pieces(position, events)


def _add_piece(position: Position, colour: int, square: int, events: Events) -> None:
    before = position.castle
    position.castle = before.with_piece(colour, square)
    if events is not None:
        events.extend(piece_added(position, before, colour, square))
    if position.castle.floor > before.floor:
        if before.has_heap:
            position.pending.extend([RESERVE_STEP] * RESERVES_PER_FLOOR)
        if position.castle.floor == TOP_FLOOR:
            position.turns_left = len(position.seats) if position.rules.last_round else 0
            if events is not None:
                events.append(last_round(position))
    _waive_pieces(position, events)


def _waive_pieces(position: Position, events: Events) -> None:
    """With pool 3 empty, no piece is added."""
    while position.pending[-1] == CASTLE_STEP and position.castle.pieces_left() == 0:
        position.pending.pop()
        if events is not None:
            events.append({"type": "no-piece", "seat": position.mover})


def _reserve(position: Position, colour: int, events: Events) -> None:
    position.castle = position.castle.with_reserve(colour)
    if events is not None:
        events.append(piece_reserved(position, colour))


def _use_banner(position: Position, events: Events) -> None:
    seat = position.seats[position.mover]
    seat.banners -= 1
    seat.workers += BANNER_WORKERS
    position.idle_turns = 0
    position.pending.append(SELL_STEP)
    if events is not None:
        events.append(banner_used(position))


def _sell(position: Position, colour: int, count: int, events: Events) -> None:
    seat = position.seats[position.mover]
    seat.add_seals(colour, -count)
    seat.gold += count * position.castle.prices[colour]
    position.sold = with_one(position.sold, colour)
    position.pending.append(SELL_STEP)
    if events is not None:
        events.append(seals_sold(position, colour, count))


def _end_turn(position: Position, events: Events) -> None:
    if position.sold:
        position.sold = []
    if position.is_last_turn():
        if events is not None:
            events.extend(game_over(position))
        return
    if position.turns_left > 0:
        position.turns_left -= 1
    position.turn += 1
    position.mover = (position.mover + 1) % len(position.seats)
    position.pending.append(BANNER_STEP)
    position.pending.append(ACTION_STEP)
    if events is not None:
        events.append({"type": "turn", "seat": position.mover})
