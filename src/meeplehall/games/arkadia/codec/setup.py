"""Arranging a fresh deal as a `setup` asks."""

from typing import Final

from meeplehall.core.chance import pile_rng
from meeplehall.core.errors import BadSetup
from meeplehall.core.fields import Field
from meeplehall.games.arkadia.codec.fields import (
    UnplacedCards,
    check_worker_count,
    optional_integer,
    read_buildings,
    read_colours,
    read_workers,
)
from meeplehall.games.arkadia.codec.setup_castle import read_castle
from meeplehall.games.arkadia.content.components import (
    BANNER_WORKERS,
    BANNERS,
    DISPLAY_SIZE,
    HAND_SIZE,
    NO_CARD,
    STARTING_WORKERS,
    WORKERS,
)
from meeplehall.games.arkadia.content.layout import MAX_SETUP_SEALS
from meeplehall.games.arkadia.content.layout_faults import MAX_CARDS
from meeplehall.games.arkadia.model.board import Board
from meeplehall.games.arkadia.model.castle import TOP_FLOOR
from meeplehall.games.arkadia.model.position import Position, Seat
from meeplehall.games.arkadia.rules.deal import take_cards

_KEYS: Final = (
    "to_move",
    "buildings",
    "workers",
    "castle",
    "turns_left",
    "display",
    "deck",
    "deck_size",
    "seats",
)
_SEAT_KEYS: Final = ("hand", "workers", "neutrals", "banners", "seals", "gold")


def set_up(position: Position, setup: Field, seed: int) -> None:
    """Change a fresh deal into the position that `setup` describes."""
    setup.names(_KEYS)
    players = len(position.seats)
    unplaced = UnplacedCards(position.rules.layout)
    position.mover = optional_integer(setup, "to_move", 0, players - 1)
    position.board = _set_up_board(position.board, setup, unplaced, players)
    _set_up_castle(position, setup, seed)
    given = setup.get("seats")
    entries = [] if given is None else given.each(players)
    while len(entries) < players:
        entries.append(Field({}, f"setup.seats[{len(entries)}]", BadSetup))
    for number, entry in enumerate(entries):
        _set_up_seat(position.seats[number], entry, position.board.grid.count(number))
    _set_up_cards(position, setup, entries, unplaced, seed)


def _set_up_board(board: Board, setup: Field, unplaced: UnplacedCards, players: int) -> Board:
    buildings, workers = setup.get("buildings"), setup.get("workers")
    if buildings is not None:
        board = read_buildings(buildings, board, unplaced)
    if workers is not None:
        board = read_workers(workers, board, players)
    return board.without_seals(board.completed())


def _set_up_castle(position: Position, setup: Field, seed: int) -> None:
    pieces = setup.get("castle")
    if pieces is not None:
        position.castle = read_castle(pieces, position.castle, seed)
    if position.castle.floor == TOP_FLOOR:
        most = len(position.seats) - 1 if position.rules.last_round else 0
        position.turns_left = optional_integer(setup, "turns_left", most, most)
    elif setup.get("turns_left") is not None:
        setup["turns_left"].fail("turns are counted only once floor 2 is full")


def _set_up_seat(seat: Seat, entry: Field, on_board: int) -> None:
    entry.names(_SEAT_KEYS)
    # Workers and banners that are not given are the usual ones, as far as the box has workers.
    spare = max(0, WORKERS - on_board)
    promised = BANNER_WORKERS * optional_integer(entry, "banners", 0, BANNERS)
    usual_workers = max(0, min(STARTING_WORKERS, spare - promised))
    seat.workers = optional_integer(entry, "workers", usual_workers, WORKERS)
    usual_banners = max(0, min(BANNERS, (spare - seat.workers) // BANNER_WORKERS))
    seat.banners = optional_integer(entry, "banners", usual_banners, BANNERS)
    check_worker_count(entry, seat, on_board)
    seat.neutrals = optional_integer(entry, "neutrals", 0, 99)
    seat.gold = optional_integer(entry, "gold", 0, 999)
    seals = entry.get("seals")
    if seals is not None:
        seat.seals = read_colours(seals, MAX_SETUP_SEALS)


def _set_up_cards(
    position: Position, setup: Field, seats: list[Field], unplaced: UnplacedCards, seed: int
) -> None:
    hands = [_named_cards(entry, "hand", unplaced, HAND_SIZE) for entry in seats]
    display = _named_cards(setup, "display", unplaced, DISPLAY_SIZE)
    given = setup.get("deck")
    top = [] if given is None else unplaced.take_all(given, MAX_CARDS)
    rest = unplaced.rest()
    pile_rng(seed, "deck").shuffle(rest)
    for number, hand in enumerate(hands):
        position.seats[number].hand = sorted(_dealt(hand, HAND_SIZE, rest))
    position.display = _dealt(display, DISPLAY_SIZE, rest)
    deck = rest + top[::-1]
    position.deck = deck[len(deck) - optional_integer(setup, "deck_size", len(deck), len(deck)) :]


def _named_cards(field: Field, key: str, unplaced: UnplacedCards, most: int) -> list[int] | None:
    found = field.get(key)
    if found is None:
        return None
    return [NO_CARD if each.value is None else unplaced.take(each) for each in found.each(most)]


def _dealt(named: list[int] | None, usual: int, rest: list[int]) -> list[int]:
    """The cards that are named, with one from `rest` for each that is left to chance."""
    cards: list[int] = []
    for card in [NO_CARD] * usual if named is None else named:
        cards.extend(take_cards(rest, 1) if card == NO_CARD else [card])
    return cards
