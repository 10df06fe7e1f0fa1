"""The shipped puzzles, as requests name them."""

from typing import Any, Final

from meeplehall.puzzles.book import Puzzle, shipped
from meeplehall.puzzles.endgame import after
from meeplehall.puzzles.hinting import next_step
from meeplehall.review.steps import play_steps
from meeplehall.store.errors import Refusal

# A hint tells only of what happens in all of so many deals.
_DEALS: Final = 12


def puzzle_at(game: str, puzzle_id: str) -> Puzzle:
    puzzle = shipped(game).find(puzzle_id)
    if puzzle is None:
        raise Refusal("no-such-puzzle", f"GET /api/v1/puzzles/{game} lists the puzzles")
    return puzzle


def find_hint(puzzle: Puzzle, played: list[str]) -> dict[str, Any]:
    """For a worker process."""
    step, start = next_step(puzzle, played), puzzle.start()
    state = after(start, *map(start.parse_move, played[: step.keep]))
    deals = [state.resample(puzzle.seat, seed) for seed in range(_DEALS)]
    moves = [start.parse_move(name) for name in step.moves]
    return {"keep": step.keep, "steps": play_steps(deals, puzzle.seat, moves)}
