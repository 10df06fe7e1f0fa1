"""The next step of a puzzle, from wherever the player stands."""

from contextlib import suppress
from dataclasses import dataclass
from typing import Final

from meeplehall.core.state import State
from meeplehall.puzzles.book import Puzzle
from meeplehall.puzzles.endgame import Unproved, after
from meeplehall.puzzles.solver import Solver

# Far more than a proof may take, as each card that the row has shown starts a search of its own.
_MOST_POSITIONS: Final = 200_000


@dataclass(frozen=True)
class NextStep:
    # How many of the moves made can stay, with the goal still sure to be reached.
    keep: int
    # The move to make after those, with whatever completes it. None once the game is over.
    moves: list[str]


def next_step(puzzle: Puzzle, played: list[str]) -> NextStep:
    states = [puzzle.start()]
    for name in played:
        states.append(after(states[-1], states[-1].parse_move(name)))
    solver = Solver(states[0], _MOST_POSITIONS)
    keep = len(played)
    while not (is_known := played[:keep] == puzzle.solution[:keep]):
        if _reaches(solver, states[keep], puzzle.goal):
            break
        keep -= 1
    state, moves = states[keep], list[str]()
    while state.to_move is not None and (not moves or solver.endgame.is_half_made(state)):
        known = puzzle.solution[keep + len(moves)] if is_known else None
        moves.append(known or state.move_name(solver.best_move(state)))
        state.apply(state.parse_move(moves[-1]))
    return NextStep(keep, moves)


def _reaches(solver: Solver, state: State, goal: int) -> bool:
    with suppress(Unproved):
        return solver.best_score(state) >= goal
    return False
