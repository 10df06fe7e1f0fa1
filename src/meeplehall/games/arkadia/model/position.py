"""Everything that a game of Arkadia is at one decision, as plain data.

Only `Position.pending` and the attributes of a position and its seats change in place. Every other
list is replaced when it changes, so a copy shares them.
"""

from typing import Any, Final

from meeplehall.games.arkadia.content.components import CASTLE_SQUARES, NO_CARD
from meeplehall.games.arkadia.content.layout import Layout
from meeplehall.games.arkadia.model.board import LOT, Board
from meeplehall.games.arkadia.model.castle import Castle

# The steps of a turn, as they lie on `Position.pending`.
ACTION_STEP: Final = 0
BUILD_STEP: Final = 1
DRAW_STEP: Final = 2
WORKERS_STEP: Final = 3
CASTLE_STEP: Final = 4
RESERVE_STEP: Final = 5
BANNER_STEP: Final = 6
SELL_STEP: Final = 7
STEP_NAMES: Final = ("action", "build", "draw", "workers", "castle", "reserve", "banner", "sell")

NO_END_IN_SIGHT: Final = -1

_NOTHING: Final[list[int]] = []


class RuleSet:
    """What is settled before the first move."""

    def __init__(self, layout: Layout, options: dict[str, Any]) -> None:
        self.layout = layout
        self.open_screens: bool = options["open_screens"]
        self.last_round: bool = options["last_round"]
        self.has_heap: bool = options["castle_supply"] == "heap"
        self.options: dict[str, Any] = {**options, "layout": layout.text if layout.custom else None}


class Seat:
    def __init__(
        self,
        hand: list[int],
        shown: list[int],
        seals: list[int],
        workers: int,
        neutrals: int,
        banners: int,
        gold: int,
    ) -> None:
        # Both ascending. `shown` is the part of the hand that everyone saw taken face up.
        self.hand = hand
        self.shown = shown
        self.seals = seals
        self.workers = workers
        self.neutrals = neutrals
        self.banners = banners
        self.gold = gold

    def clone(self) -> "Seat":
        return Seat(
            self.hand, self.shown, self.seals, self.workers, self.neutrals, self.banners, self.gold
        )

    def add_seals(self, colour: int, count: int) -> None:
        self.seals = self.seals.copy()
        self.seals[colour] += count

    def score(self, prices: list[int]) -> int:
        total = self.gold
        for colour in range(4):
            total += self.seals[colour] * prices[colour]
        return total


class Position:
    def __init__(
        self,
        rules: RuleSet,
        board: Board,
        castle: Castle,
        seats: list[Seat],
        deck: list[int],
        display: list[int],
        pending: list[int],
    ) -> None:
        self.rules = rules
        self.board = board
        self.castle = castle
        self.seats = seats
        # The top card is the last.
        self.deck = deck
        self.display = display
        # The steps left in this turn, the next one last. Empty once the game is over.
        self.pending = pending
        self.mover = 0
        self.turn = 0
        # This turn's card until its building is laid, its workers until `done`, and its sales.
        self.laying = NO_CARD
        self.placed = _NOTHING
        self.sold = _NOTHING
        # Turns in a row with a skip and no banner.
        self.idle_turns = 0
        # Once floor 2 is full: the turns still to come after this one.
        self.turns_left = NO_END_IN_SIGHT

    def clone(self) -> "Position":
        seats = [seat.clone() for seat in self.seats]
        other = Position(
            self.rules, self.board, self.castle, seats, self.deck, self.display, self.pending.copy()
        )
        other.mover = self.mover
        other.turn = self.turn
        other.laying = self.laying
        other.placed = self.placed
        other.sold = self.sold
        other.idle_turns = self.idle_turns
        other.turns_left = self.turns_left
        return other

    def is_last_turn(self) -> bool:
        """Whether the game ends if the turn ends now."""
        return self.turns_left == 0 or self.idle_turns >= len(self.seats)

    def ending(self) -> str | None:
        if self.pending:
            return None
        return "castle" if self.turns_left == 0 else "stalled"

    def scores(self) -> list[int]:
        return [seat.score(self.castle.prices) for seat in self.seats]

    def winners(self) -> list[int]:
        if self.pending:
            return []
        scores = self.scores()
        best = max(scores)
        return [seat for seat, score in enumerate(scores) if score == best]


def with_one(numbers: list[int], number: int) -> list[int]:
    """Return an ascending list with one more of `number`."""
    at = 0
    while at < len(numbers) and numbers[at] < number:
        at += 1
    more = numbers.copy()
    more.insert(at, number)
    return more


def without_one(numbers: list[int], number: int) -> list[int]:
    """Return the list with one fewer of `number`, if it has any."""
    for at in range(len(numbers)):
        if numbers[at] == number:
            fewer = numbers.copy()
            fewer.pop(at)
            return fewer
    return numbers


def castle_square_name(position: Position, square: int) -> str:
    geometry = position.board.geometry
    x, y = CASTLE_SQUARES[square]
    corner = position.board.buildings[LOT].footprint.squares[0]
    return geometry.names[corner + y * geometry.width + x]
