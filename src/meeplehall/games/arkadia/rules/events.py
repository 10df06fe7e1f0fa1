"""The events of Arkadia. Each function is given the position just after the change."""

from meeplehall.core.events import Event
from meeplehall.games.arkadia.content.components import (
    BANNER_WORKERS,
    COLOURS,
    by_colour,
    colour_name,
)
from meeplehall.games.arkadia.model.board import NEUTRAL
from meeplehall.games.arkadia.model.castle import HEAP, TOP_FLOOR, Castle
from meeplehall.games.arkadia.model.position import Position, castle_square_name


def card_played(position: Position, card: int) -> Event:
    return _event(position, "card", position.rules.layout.describe_card(card))


def building_laid(position: Position) -> Event:
    board = position.board
    camps = board.geometry.named(board.buildings[-1].footprint.camps)
    return {**_about_building(position, "build", len(board.buildings) - 1), "camps": camps}


def drawn_blind(position: Position, card: int) -> list[Event]:
    face = position.rules.layout.describe_card(card)
    return [
        _event(position, "draw", {"source": "deck"}),
        _event(position, "drew", {"only": position.mover, **face}),
    ]


def drawn_face_up(position: Position, card: int, slot: int, refilled: bool) -> list[Event]:
    layout = position.rules.layout
    taken = {"source": "display", "slot": slot, **layout.describe_card(card)}
    events = [_event(position, "draw", taken)]
    if refilled:
        events.append(
            {"type": "refill", "slot": slot, **layout.describe_card(position.display[slot])}
        )
    return events


def worker_placed(position: Position, square: int, neutral: bool) -> Event:
    name = position.board.geometry.names[square]
    return _event(position, "worker", {"square": name, "neutral": neutral})


def paid_out(position: Position, number: int, seals: list[int]) -> Event:
    board = position.board
    earners = [s for s in board.buildings[number].footprint.edges if board.grid[s] < NEUTRAL]
    workers = board.geometry.named(earners)
    return {**_about_building(position, "payout", number), "seals": seals, "workers": workers}


def piece_added(position: Position, before: Castle, colour: int, square: int) -> list[Event]:
    castle = position.castle
    details = {
        "colour": COLOURS[colour],
        "number": square + 1,
        "square": castle_square_name(position, square),
        "floor": before.floor + 1,
        "source": "heap" if before.source() == HEAP else "pool",
        "covered": colour_name(before.top(square)),
        "prices": by_colour(castle.prices),
    }
    events = [_event(position, "castle", details)]
    if castle.floor > before.floor:
        moved = [castle.pool(TOP_FLOOR)[c] - before.pool(TOP_FLOOR)[c] for c in range(4)]
        events.append(_event(position, "floor", {"floor": castle.floor, "moved": by_colour(moved)}))
    return events


def piece_reserved(position: Position, colour: int) -> Event:
    return _event(position, "reserve", {"colour": COLOURS[colour]})


def last_round(position: Position) -> Event:
    return _event(position, "last-round", {"turns": position.turns_left})


def banner_used(position: Position) -> Event:
    left = position.seats[position.mover].banners
    return _event(position, "banner", {"workers": BANNER_WORKERS, "left": left})


def seals_sold(position: Position, colour: int, count: int) -> Event:
    price = position.castle.prices[colour]
    sale = {"colour": COLOURS[colour], "count": count, "price": price, "gold": count * price}
    return _event(position, "sell", sale)


def game_over(position: Position) -> list[Event]:
    scores = position.scores()
    events: list[Event] = [
        {
            "type": "final-sale",
            "seat": number,
            "seals": by_colour(seat.seals),
            "gold": scores[number] - seat.gold,
            "total": scores[number],
        }
        for number, seat in enumerate(position.seats)
    ]
    result = {"ending": position.ending(), "scores": scores, "winners": position.winners()}
    events.append({"type": "game-over", **result})
    return events


def _event(position: Position, kind: str, details: Event) -> Event:
    return {"type": kind, "seat": position.mover, **details}


def _about_building(position: Position, kind: str, number: int) -> Event:
    building = position.board.buildings[number]
    squares = position.board.geometry.named(building.footprint.squares)
    card = position.rules.layout.describe_card(building.card)
    return _event(position, kind, {"id": number, **card, "squares": squares})
