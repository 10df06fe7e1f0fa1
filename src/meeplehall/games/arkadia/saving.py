"""A position as JSON-ready data, by name, and the way back. `checks.py` vets what is read."""

from typing import Any, Final

from meeplehall.core.fields import Field
from meeplehall.core.options import read_options
from meeplehall.games.arkadia.board import LOT, NEUTRAL, Board, new_board
from meeplehall.games.arkadia.castle import HEAP, Castle
from meeplehall.games.arkadia.checks import check_position
from meeplehall.games.arkadia.components import (
    BANNERS,
    COLOUR_NUMBERS,
    COLOURS,
    DISPLAY_SIZE,
    FLOOR_SIZE,
    HAND_SIZE,
    MAX_PLAYERS,
    MIN_PLAYERS,
    NO_CARD,
    NO_COLOUR,
    PIECES_PER_COLOUR,
    WORKERS,
    by_colour,
    colour_name,
)
from meeplehall.games.arkadia.layout import Layout
from meeplehall.games.arkadia.layout_faults import MAX_CARDS
from meeplehall.games.arkadia.options import OPTIONS, possible_corners, settle_rules
from meeplehall.games.arkadia.position import (
    NO_END_IN_SIGHT,
    STEP_NAMES,
    Position,
    Rules,
    Seat,
    without_one,
)
from meeplehall.games.arkadia.reading import (
    Box,
    check_worker_count,
    optional_integer,
    read_buildings,
    read_colours,
    read_workers,
)
from meeplehall.games.arkadia.view import holdings

_STEP_NUMBERS: Final = {name: step for step, name in enumerate(STEP_NAMES)}
_LARGE: Final = 1_000_000


def save(position: Position) -> dict[str, Any]:
    layout = position.rules.layout
    names = layout.card_names
    seats = [
        {
            "hand": [names[card] for card in seat.hand],
            "shown": [names[card] for card in seat.shown],
            "banners": seat.banners,
            **holdings(seat),
        }
        for seat in position.seats
    ]
    return {
        "options": position.rules.options,
        "board": _save_board(position.board, layout),
        "castle": _save_castle(position.castle),
        "seats": seats,
        "deck": [names[card] for card in reversed(position.deck)],
        "display": [names[card] for card in position.display],
        "pending": [STEP_NAMES[step] for step in reversed(position.pending)],
        "mover": position.mover,
        "turn": position.turn,
        "laying": None if position.laying == NO_CARD else names[position.laying],
        "placed": layout.geometry.named(position.placed),
        "sold": [COLOURS[colour] for colour in position.sold],
        "idle_turns": position.idle_turns,
        "turns_left": None if position.turns_left == NO_END_IN_SIGHT else position.turns_left,
    }


def load(saved: Field) -> Position:
    entries = saved["seats"].each(MAX_PLAYERS, MIN_PLAYERS)
    players = len(entries)
    rules = _load_rules(saved["options"], players)
    layout = rules.layout
    box = Box(layout)
    board = _load_board(saved["board"], rules, box, players)
    position = Position(
        rules,
        board,
        _load_castle(saved["castle"], rules.has_heap),
        [_load_seat(entries[n], layout, box, board.grid.count(n)) for n in range(players)],
        box.take_all(saved["deck"], MAX_CARDS)[::-1],
        box.take_all(saved["display"], DISPLAY_SIZE),
        [step.named(_STEP_NUMBERS, "step") for step in saved["pending"].each(MAX_CARDS + 3)][::-1],
    )
    position.mover = saved["mover"].integer(0, players - 1)
    position.turn = saved["turn"].integer(0, _LARGE)
    laying = saved.get("laying")
    position.laying = NO_CARD if laying is None else box.take(laying)
    placed = saved["placed"].each(layout.geometry.area)
    position.placed = [square.named(layout.geometry.numbers, "square") for square in placed]
    position.sold = sorted({c.named(COLOUR_NUMBERS, "colour") for c in saved["sold"].each(4)})
    position.idle_turns = saved["idle_turns"].integer(0, players)
    position.turns_left = optional_integer(saved, "turns_left", NO_END_IN_SIGHT, players)
    check_position(position, saved)
    return position


def _save_board(board: Board, layout: Layout) -> dict[str, Any]:
    geometry = board.geometry
    buildings = [
        {
            "card": layout.card_names[building.card],
            "squares": " ".join(geometry.named(building.footprint.squares)),
        }
        for building in board.buildings[1:]
    ]
    workers: dict[str, int | str] = {}
    for square, owner in enumerate(board.grid):
        if owner <= NEUTRAL:
            workers[geometry.names[square]] = "neutral" if owner == NEUTRAL else owner
    return {
        "lot": geometry.names[board.buildings[LOT].footprint.squares[0]],
        "buildings": buildings,
        "sealed": board.sealed,
        "workers": workers,
    }


def _save_castle(castle: Castle) -> dict[str, Any]:
    colours = [colour_name(piece) for piece in castle.pieces]
    return {
        "floors": [colours[at : at + FLOOR_SIZE] for at in range(0, len(colours), FLOOR_SIZE)],
        "pools": [by_colour(castle.pool(pool)) for pool in range(HEAP)],
        "heap": by_colour(castle.pool(HEAP)),
    }


def _load_rules(field: Field, players: int) -> Rules:
    field.names([option.name for option in OPTIONS])
    return settle_rules(players, read_options("arkadia", OPTIONS, field.value, players))


def _load_board(field: Field, rules: Rules, box: Box, players: int) -> Board:
    layout = rules.layout
    corner = field["lot"].named(layout.geometry.numbers, "square")
    if corner not in possible_corners(rules):
        field["lot"].fail("the lot cannot lie there")
    board = read_buildings(field["buildings"], new_board(layout.geometry, layout.lot(corner)), box)
    board = read_workers(field["workers"], board, players)
    count = len(board.sealed)
    sealed = [entry.integer(1, count) for entry in field["sealed"].each(count)]
    return board.without_seals([number for number in board.sealed if number not in sealed])


def _load_castle(field: Field, has_heap: bool) -> Castle:
    pieces: list[int] = []
    for floor in field["floors"].each(3, 3):
        for piece in floor.each(FLOOR_SIZE, FLOOR_SIZE):
            empty = piece.value is None
            pieces.append(NO_COLOUR if empty else piece.named(COLOUR_NUMBERS, "colour"))
    supply: list[int] = []
    for pool in [*field["pools"].each(3, 3), field["heap"]]:
        supply += read_colours(pool, PIECES_PER_COLOUR)
    return Castle(has_heap, pieces, supply)


def _load_seat(field: Field, layout: Layout, box: Box, on_board: int) -> Seat:
    hand = sorted(box.take_all(field["hand"], HAND_SIZE))
    shown = sorted([c.named(layout.card_numbers, "card") for c in field["shown"].each(HAND_SIZE)])
    blind = hand
    for card in shown:
        blind = without_one(blind, card)
    if len(blind) + len(shown) != len(hand):
        field["shown"].fail("these cards are not all in the hand")
    seat = Seat(
        hand,
        shown,
        read_colours(field["seals"], layout.moves.largest_sale),
        field["workers"].integer(0, WORKERS),
        field["neutrals"].integer(0, _LARGE),
        field["banners"].integer(0, BANNERS),
        field["gold"].integer(0, _LARGE),
    )
    check_worker_count(field, seat, on_board)
    return seat
