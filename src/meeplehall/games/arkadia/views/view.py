"""What a seat may see, listed piece by piece."""

from typing import Any, Final

from meeplehall.core.integers import among
from meeplehall.games.arkadia.content.components import (
    COLOURS,
    FLOOR_SIZE,
    NO_CARD,
    NO_COLOUR,
    PRINTED_SEALS,
    by_colour,
    colour_name,
)
from meeplehall.games.arkadia.model.board import LOT, NEUTRAL, Board
from meeplehall.games.arkadia.model.castle import HEAP
from meeplehall.games.arkadia.model.position import (
    CASTLE_STEP,
    NO_END_IN_SIGHT,
    RESERVE_STEP,
    STEP_NAMES,
    Position,
    Seat,
    castle_square_name,
)

_BEHIND_A_SCREEN: Final[dict[str, Any]] = dict.fromkeys(("workers", "neutrals", "seals", "gold"))


def view(position: Position, viewer: int | None, everything: bool = False) -> dict[str, Any]:
    layout = position.rules.layout
    board = position.board
    return {
        "game": "arkadia",
        "players": len(position.seats),
        "options": position.rules.options.copy(),
        "layout": layout.describe(),
        "lot": _lot(board),
        "buildings": [_building(position, number) for number in range(1, len(board.buildings))],
        "workers": _workers(board),
        "castle": _castle(position),
        "prices": by_colour(position.castle.prices),
        "display": [layout.describe_card(card) for card in position.display],
        "deck": len(position.deck),
        **own_view(position, viewer, everything),
        **_progress(position),
    }


def own_view(position: Position, viewer: int | None, everything: bool = False) -> dict[str, Any]:
    """The fields that depend on who looks."""
    layout = position.rules.layout
    seats: list[dict[str, Any]] = []
    sheet: list[dict[str, int] | None] = []
    for number, seat in enumerate(position.seats):
        own = everything or number == viewer
        screen_open = own or screens_are_open(position)
        seats.append(
            {
                "banners": seat.banners,
                "cards": len(seat.hand),
                "hand": [layout.describe_card(card) for card in seat.hand] if own else None,
                **(holdings(seat) if screen_open else _BEHIND_A_SCREEN),
            }
        )
        sheet.append(score_sheet(seat, position.castle.prices) if screen_open else None)
    return {"seat": viewer, "seats": seats, "sheet": sheet}


def screens_are_open(position: Position) -> bool:
    return position.rules.open_screens or not position.pending


def holdings(seat: Seat) -> dict[str, Any]:
    """What lies behind a screen, apart from cards."""
    return {
        "workers": seat.workers,
        "neutrals": seat.neutrals,
        "seals": by_colour(seat.seals),
        "gold": seat.gold,
    }


def score_sheet(seat: Seat, prices: list[int]) -> dict[str, int]:
    return {"sales": seat.gold, **by_colour([seat.seals[c] * prices[c] for c in range(4)])}


def _progress(position: Position) -> dict[str, Any]:
    board, pending, laying = position.board, position.pending, position.laying
    return {
        "to_move": position.mover if pending else None,
        "turn": position.turn,
        "step": STEP_NAMES[pending[-1]] if pending else None,
        "laying": None if laying == NO_CARD else position.rules.layout.describe_card(laying),
        "placed": board.geometry.named(position.placed),
        "around": sorted(board.shared_buildings(position.placed)) if position.placed else [],
        "pieces_due": pending.count(CASTLE_STEP),
        "reserves_due": pending.count(RESERVE_STEP),
        "sold": [COLOURS[colour] for colour in position.sold],
        "turns_left": None if position.turns_left == NO_END_IN_SIGHT else position.turns_left,
        "idle_turns": position.idle_turns,
        "ending": position.ending(),
        "winners": position.winners(),
    }


def _lot(board: Board) -> dict[str, Any]:
    squares = board.geometry.named(board.buildings[LOT].footprint.squares)
    still_open = board.geometry.named(board.open_edges(LOT))
    return {"corner": squares[0], "squares": squares, "open": still_open}


def _building(position: Position, number: int) -> dict[str, Any]:
    board = position.board
    building = board.buildings[number]
    return {
        "id": number,
        **position.rules.layout.describe_card(building.card),
        "squares": board.geometry.named(building.footprint.squares),
        "seal": among(number, board.sealed),
        "open": board.geometry.named(board.open_edges(number)),
    }


def _workers(board: Board) -> list[dict[str, Any]]:
    return [
        {"square": board.geometry.names[square], "seat": None if owner == NEUTRAL else owner}
        for square, owner in enumerate(board.grid)
        if owner <= NEUTRAL
    ]


def _castle(position: Position) -> dict[str, Any]:
    castle = position.castle
    squares = [
        {
            "number": square + 1,
            "square": castle_square_name(position, square),
            "printed": colour_name(PRINTED_SEALS[square]),
            "pieces": [COLOURS[c] for c in castle.pieces[square::FLOOR_SIZE] if c != NO_COLOUR],
            "top": colour_name(castle.top(square)),
        }
        for square in range(FLOOR_SIZE)
    ]
    return {
        "floor": castle.floor + 1,
        "squares": squares,
        "pools": [by_colour(castle.pool(pool)) for pool in range(HEAP)],
        "heap": by_colour(castle.pool(HEAP)) if castle.has_heap else None,
        "source": "heap" if castle.source() == HEAP else "pool",
    }
