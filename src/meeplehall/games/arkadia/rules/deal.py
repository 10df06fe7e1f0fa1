"""Setting out a new game."""

from meeplehall.core.chance import pile_rng
from meeplehall.games.arkadia.content.components import (
    BANNERS,
    DISPLAY_SIZE,
    HAND_SIZE,
    STARTING_WORKERS,
)
from meeplehall.games.arkadia.model.board import new_board
from meeplehall.games.arkadia.model.castle import new_castle
from meeplehall.games.arkadia.model.position import (
    ACTION_STEP,
    BANNER_STEP,
    Position,
    RuleSet,
    Seat,
)
from meeplehall.games.arkadia.options import possible_corners


def deal(rules: RuleSet, players: int, seed: int) -> Position:
    layout = rules.layout
    corners = possible_corners(rules)
    lot = layout.lot(corners[pile_rng(seed, "lot").below(len(corners))])
    deck = layout.cards.copy()
    pile_rng(seed, "deck").shuffle(deck)
    seats = [
        Seat(sorted(take_cards(deck, HAND_SIZE)), [], [0, 0, 0, 0], STARTING_WORKERS, 0, BANNERS, 0)
        for _ in range(players)
    ]
    display = take_cards(deck, DISPLAY_SIZE)
    board = new_board(layout.geometry, lot)
    castle = new_castle(rules.has_heap)
    return Position(rules, board, castle, seats, deck, display, [BANNER_STEP, ACTION_STEP])


def take_cards(deck: list[int], count: int) -> list[int]:
    return [deck.pop() for _ in range(min(count, len(deck)))]
