"""Exhaustive search. It tries every legal move, and saves work only on positions met before."""

from collections.abc import Hashable
from typing import Final

from meeplehall.core.state import State
from meeplehall.puzzles.endgame import Unproved, endgame_of

# A value counts points in this unit, less one for each move, so the shortest best line wins.
_POINT: Final = 1000


class Solver:
    """The most that the seat to move can be sure to end with, whatever is face down."""

    def __init__(self, start: State, most_positions: int) -> None:
        if start.to_move is None:
            raise Unproved("the game is over")
        self.seat = start.to_move
        self.endgame = endgame_of(start.game)
        self._most_positions = most_positions
        self._values: dict[Hashable, int] = {}

    @property
    def positions(self) -> int:
        return len(self._values)

    def best_score(self, state: State) -> int:
        return -(-self._value(self.endgame.without_luck(state)) // _POINT)

    def best_move(self, state: State) -> int:
        """The first move of a shortest line to the best score."""
        state = self.endgame.without_luck(state)
        return max(
            state.legal_moves(),
            key=lambda move: (self._move_value(state, move), self.endgame.comes_first(state, move)),
        )

    def best_line(self, state: State) -> list[int]:
        state, line = self.endgame.without_luck(state).clone(), []
        while state.to_move is not None:
            line.append(self.best_move(state))
            state.apply(line[-1])
        return line

    def _move_value(self, state: State, move: int) -> int:
        return min(map(self._value, self.endgame.outcomes(state, move)))

    def _final_value(self, state: State) -> int:
        return state.scores()[self.seat] * _POINT

    def _value(self, state: State) -> int:
        if state.to_move != self.seat:
            if state.to_move is not None:
                raise Unproved("another seat has a move to come")
            return self._final_value(state)
        key = self.endgame.key(state)
        value = self._values.get(key)
        if value is None:
            if len(self._values) >= self._most_positions:
                raise Unproved(f"there are over {self._most_positions:,} positions")
            value = max([self._move_value(state, move) for move in state.legal_moves()]) - 1
            self._values[key] = value
        return value


class _LuckySearch(Solver):
    """Every card falls as the seat would wish. It stops at the first line that beats `goal`."""

    def __init__(self, start: State, most_positions: int, goal: int) -> None:
        super().__init__(start, most_positions)
        self._goal = goal

    def _move_value(self, state: State, move: int) -> int:
        return max(map(self._value, self.endgame.lucky_outcomes(state, move)))

    def _final_value(self, state: State) -> int:
        if state.scores()[self.seat] > self._goal:
            raise Unproved("a lucky card may score more")
        return 0


def rule_out_luck(state: State, goal: int, most_positions: int) -> None:
    """Raise `Unproved` unless no deal of what is face down lets the seat end above `goal`."""
    search = _LuckySearch(state, most_positions, goal)
    if search.endgame.has_luck:
        search._value(state)
