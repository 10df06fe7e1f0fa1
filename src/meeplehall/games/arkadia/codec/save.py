"""The saved form of a position. It uses names, and writes the deck from the top down."""

from typing import Any

from meeplehall.games.arkadia.content.components import (
    COLOURS,
    FLOOR_SIZE,
    NO_CARD,
    by_colour,
    colour_name,
)
from meeplehall.games.arkadia.content.layout import Layout
from meeplehall.games.arkadia.model.board import LOT, NEUTRAL, Board
from meeplehall.games.arkadia.model.castle import HEAP, Castle
from meeplehall.games.arkadia.model.position import NO_END_IN_SIGHT, STEP_NAMES, Position
from meeplehall.games.arkadia.views.view import holdings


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
        "format": 1,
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
