"""What the solver needs from a game, for positions in which one seat makes every move left."""

from collections.abc import Hashable, Iterator
from importlib import import_module
from typing import ClassVar

from meeplehall.bots import new_bot
from meeplehall.core.errors import MeeplehallError
from meeplehall.core.state import State
from meeplehall.games import get_game


class Unproved(MeeplehallError):
    """The search is too large, or something face down may change the result."""


class Endgame:
    """`puzzles/<game>.py` names its subclass `ENDGAME`. One instance serves one search."""

    # Whether anything that is turned up can be used before the game ends.
    has_luck: ClassVar[bool] = True

    def key(self, state: State) -> Hashable:
        """Equal only for positions whose lines of play give the same scores."""
        raise NotImplementedError

    def without_luck(self, state: State) -> State:
        """The position less any chance to gain by what is still face down."""
        return state

    def outcomes(self, state: State, move: int) -> list[State]:
        """Every position that the move may lead to, or else raise `Unproved`."""
        raise NotImplementedError

    def lucky_outcomes(self, state: State, move: int) -> list[State]:
        """Positions of which one is at least as good as any deal could make the move."""
        return self.outcomes(state, move)

    def comes_first(self, state: State, move: int) -> bool:
        """Of equally good moves, whether a person would make this one before the others."""
        return False

    def is_half_made(self, state: State) -> bool:
        """Whether the next move only completes the last, so that a hint gives both."""
        return bool(state.proposal())

    def ends_stage(self, start: State, state: State) -> bool:
        """Whether the obvious line, looking ahead from `start`, stops here and counts."""
        raise NotImplementedError

    def reserves(self, state: State) -> int:
        """What is left to play with, by which the obvious line breaks ties."""
        return 0

    def for_bots(self, state: State) -> State:
        """The position as it is set to bots, which play for their lead and not for the goal."""
        return state

    def candidates(self, seed: int) -> Iterator[list[State]]:
        """Positions from one game between bots. A list is simplest first, and gives one puzzle."""
        raise NotImplementedError


def endgame_of(game: str) -> Endgame:
    endgame: Endgame = import_module(f"meeplehall.puzzles.{get_game(game).name}").ENDGAME()
    return endgame


def after(state: State, *moves: int) -> State:
    state = state.clone()
    for move in moves:
        state.apply(move)
    return state


def turn_starts(state: State, level: str, seed: int) -> Iterator[State]:
    """Let bots play the game out, and yield a copy of it whenever a turn begins."""
    bots = [new_bot(level, seed * state.players + seat) for seat in range(state.players)]
    turn = None
    while state.to_move is not None:
        if state.turn != turn:
            turn = state.turn
            yield state.clone()
        state.apply(bots[state.to_move].choose(state))
