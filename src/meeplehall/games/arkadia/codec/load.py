"""Reading a saved position that is in the present format."""

from typing import Final

from meeplehall.core.fields import Field
from meeplehall.core.options import read_options
from meeplehall.games.arkadia.codec.fields import (
    UnplacedCards,
    check_worker_count,
    optional_integer,
    read_buildings,
    read_colours,
    read_workers,
)
from meeplehall.games.arkadia.codec.validate import check_position
from meeplehall.games.arkadia.content.components import (
    BANNERS,
    COLOUR_NUMBERS,
    DISPLAY_SIZE,
    FLOOR_SIZE,
    HAND_SIZE,
    MAX_PLAYERS,
    MIN_PLAYERS,
    NO_CARD,
    NO_COLOUR,
    PIECES_PER_COLOUR,
    WORKERS,
)
from meeplehall.games.arkadia.content.layout import Layout
from meeplehall.games.arkadia.content.layout_faults import MAX_CARDS
from meeplehall.games.arkadia.model.board import Board, new_board
from meeplehall.games.arkadia.model.castle import Castle
from meeplehall.games.arkadia.model.position import (
    NO_END_IN_SIGHT,
    STEP_NAMES,
    Position,
    RuleSet,
    Seat,
    without_one,
)
from meeplehall.games.arkadia.options import OPTIONS, possible_corners, rule_set_for

_STEP_NUMBERS: Final = {name: step for step, name in enumerate(STEP_NAMES)}
_LARGE: Final = 1_000_000


def load(saved: Field, trusted: bool) -> Position:
    """A `trusted` position was saved by some release, so the present rules need not reach it."""
    entries = saved["seats"].each(MAX_PLAYERS, MIN_PLAYERS)
    players = len(entries)
    rules = _load_rules(saved["options"], players)
    layout = rules.layout
    unplaced = UnplacedCards(layout)
    board = _load_board(saved["board"], rules, unplaced, players)
    position = Position(
        rules,
        board,
        _load_castle(saved["castle"], rules.has_heap),
        [_load_seat(entries[n], layout, unplaced, board.grid.count(n)) for n in range(players)],
        unplaced.take_all(saved["deck"], MAX_CARDS)[::-1],
        unplaced.take_all(saved["display"], DISPLAY_SIZE),
        [step.named(_STEP_NUMBERS, "step") for step in saved["pending"].each(MAX_CARDS + 3)][::-1],
    )
    position.mover = saved["mover"].integer(0, players - 1)
    position.turn = saved["turn"].integer(0, _LARGE)
    laying = saved.get("laying")
    position.laying = NO_CARD if laying is None else unplaced.take(laying)
    placed = saved["placed"].each(layout.geometry.area)
    position.placed = [square.named(layout.geometry.numbers, "square") for square in placed]
    position.sold = sorted({c.named(COLOUR_NUMBERS, "colour") for c in saved["sold"].each(4)})
    position.idle_turns = saved["idle_turns"].integer(0, players)
    position.turns_left = optional_integer(saved, "turns_left", NO_END_IN_SIGHT, players)
    if not trusted:
        check_position(position, saved)
    return position


def _load_rules(field: Field, players: int) -> RuleSet:
    field.names([option.name for option in OPTIONS])
    return rule_set_for(players, read_options("arkadia", OPTIONS, field.value, players))


def _load_board(field: Field, rules: RuleSet, unplaced: UnplacedCards, players: int) -> Board:
    layout = rules.layout
    corner = field["lot"].named(layout.geometry.numbers, "square")
    if corner not in possible_corners(rules):
        field["lot"].fail("the lot cannot lie there")
    board = read_buildings(
        field["buildings"], new_board(layout.geometry, layout.lot(corner)), unplaced
    )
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


def _load_seat(field: Field, layout: Layout, unplaced: UnplacedCards, on_board: int) -> Seat:
    hand = sorted(unplaced.take_all(field["hand"], HAND_SIZE))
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
