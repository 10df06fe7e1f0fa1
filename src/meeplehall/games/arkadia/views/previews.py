"""What each legal move would lead to, so that a client needs no rules of its own."""

from typing import Any

from meeplehall.games.arkadia.content.components import BANNER_WORKERS, COLOURS, by_colour
from meeplehall.games.arkadia.content.moves import (
    BANNER,
    CARD,
    CASTLE,
    DONE,
    DRAW_DECK,
    END_TURN,
    piece_colour,
    piece_square,
)
from meeplehall.games.arkadia.model.board import NEUTRAL, Board
from meeplehall.games.arkadia.model.position import Position
from meeplehall.games.arkadia.rules.legal import build_moves

Preview = dict[str, Any]


def previews(position: Position, legal: list[int]) -> dict[str, Preview]:
    names = position.rules.layout.moves.space().names
    return {names[move]: preview(position, move) for move in legal}


def brief_previews(position: Position, legal: list[int]) -> dict[str, Preview]:
    """Leaves out the cards, and of a worker all but what it would complete."""
    numbering = position.rules.layout.moves
    names = numbering.space().names
    found: dict[str, Preview] = {}
    for move in legal:
        if numbering.worker <= move < numbering.build:
            own = move < numbering.neutral
            square = move - (numbering.worker if own else numbering.neutral)
            board = position.board.with_worker(square, position.mover if own else NEUTRAL)
            if payout := _payout(position, board):
                found[names[move]] = payout
        elif not CARD <= move < numbering.draw:
            found[names[move]] = preview(position, move)
    return found


def preview(position: Position, move: int) -> Preview:
    numbering = position.rules.layout.moves
    prices = position.castle.prices
    if move == END_TURN:
        return {"ends_game": position.is_last_turn()}
    if move == BANNER:
        seals = position.seats[position.mover].seals
        worth = by_colour([seals[colour] * prices[colour] for colour in range(4)])
        return {"workers": BANNER_WORKERS, "worth": worth}
    if move in (DONE, DRAW_DECK) or numbering.draw <= move < numbering.sell:
        return _payout(position, position.board)
    if move < CASTLE:
        return {}
    if move < CARD:
        castle = position.castle.with_piece(piece_colour(move), piece_square(move))
        return {"prices": by_colour(castle.prices)}
    if move < numbering.draw:
        names = numbering.space().names
        card = move - CARD
        return {
            "builds": {names[b]: _build(position, card, b) for b in build_moves(position, card)}
        }
    if move < numbering.worker:
        return {"gold": numbering.sale_count(move) * prices[numbering.sale_colour(move)]}
    if move < numbering.neutral:
        return _worker(position, move - numbering.worker, position.mover)
    if move < numbering.build:
        return _worker(position, move - numbering.neutral, NEUTRAL)
    return _build(position, position.laying, move)


def _build(position: Position, card: int, move: int) -> Preview:
    geometry = position.board.geometry
    footprint = geometry.footprint(move - position.rules.layout.moves.build)
    found = _payout(position, position.board.with_building(card, footprint))
    if footprint.camps:
        found["camps"] = geometry.named(footprint.camps)
    return found


def _worker(position: Position, square: int, owner: int) -> Preview:
    found = _payout(position, position.board.with_worker(square, owner))
    found["around"] = sorted(position.board.shared_buildings([*position.placed, square]))
    return found


def _payout(position: Position, board: Board) -> Preview:
    completed = board.completed()
    if not completed:
        return {}
    earned: list[dict[str, int]] = [{} for _ in position.seats]
    for number in completed:
        colour = COLOURS[board.buildings[number].card & 3]
        for seat, count in enumerate(board.payout(number, position.mover, len(earned))):
            if count:
                earned[seat][colour] = earned[seat].get(colour, 0) + count
    pieces = min(len(completed), position.castle.pieces_left())
    return {"completed": completed, "seals": earned, "pieces": pieces}
