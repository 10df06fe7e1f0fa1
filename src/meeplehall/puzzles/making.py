"""Finding puzzles in games between bots, and grading them."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from typing import Final

from meeplehall.bots import new_bot
from meeplehall.core.errors import IllegalMove
from meeplehall.core.state import State
from meeplehall.puzzles.book import GRADES, Puzzle
from meeplehall.puzzles.endgame import Unproved, after, endgame_of
from meeplehall.puzzles.obvious import obvious_score
from meeplehall.puzzles.solver import Solver, rule_out_luck

# These keep a puzzle to a few minutes' thought, and its hints quick.
MOST_POSITIONS: Final = 8_000
MOST_LUCKY_POSITIONS: Final = 25_000
_MOST_MOVES: Final = 24
LEAST_GAIN: Final = 6
# By how much the obvious line must fall short.
LEAST_MARGIN: Final = 2
_DEALS_REPLAYED: Final = 20
_TRIES: Final = 3


def puzzles_in_game(game: str, seed: int) -> Iterator[Puzzle]:
    for positions in endgame_of(game).candidates(seed):
        found = []
        # What cannot be solved in a position cannot be in the larger ones either.
        with suppress(Unproved):
            for state in positions:
                if puzzle := _worth_setting(state):
                    found.append(puzzle)
        found.sort(key=lambda puzzle: (puzzle.goal - puzzle.obvious, puzzle.positions))
        if chosen := next((each for each in reversed(found) if _needs_no_luck(each)), None):
            yield graded(chosen)


def _worth_setting(state: State) -> Puzzle | None:
    solver = Solver(state, MOST_POSITIONS)
    score, goal = state.scores()[solver.seat], solver.best_score(state)
    if goal - score < LEAST_GAIN or goal - (obvious := obvious_score(state)) < LEAST_MARGIN:
        return None
    line, text = solver.best_line(state), state.to_json()
    if len(line) > _MOST_MOVES:
        return None
    return Puzzle(
        id=blake2b(text.encode(), digest_size=4).hexdigest(),
        seat=solver.seat,
        score=score,
        goal=goal,
        obvious=obvious,
        solution=[state.move_name(move) for move in line],
        solved_by=None,
        positions=solver.positions,
        saved=json.loads(text),
    )


def _needs_no_luck(puzzle: Puzzle) -> bool:
    """No deal gives more, and the solution can be written down as one line."""
    start = puzzle.start()
    line = [start.parse_move(name) for name in puzzle.solution]
    deals = [start, *[start.resample(puzzle.seat, seed) for seed in range(_DEALS_REPLAYED)]]
    try:
        rule_out_luck(start, puzzle.goal, MOST_LUCKY_POSITIONS)
        ends = [after(deal, *line) for deal in deals]
    except (Unproved, IllegalMove):
        return False
    return all(end.to_move is None and end.scores()[puzzle.seat] == puzzle.goal for end in ends)


def graded(puzzle: Puzzle) -> Puzzle:
    weakest = next((level for level in GRADES if level and _solves(level, puzzle)), None)
    return replace(puzzle, solved_by=weakest)


def _solves(level: str, puzzle: Puzzle) -> bool:
    """Whether it does so in most of its tries, as a weak bot may blunder into the answer."""
    start = puzzle.start()
    start = endgame_of(start.game).for_bots(start)
    results: list[bool] = []
    while max(results.count(True), results.count(False)) <= _TRIES // 2:
        state, bot = start.clone(), new_bot(level, len(results))
        while state.to_move is not None:
            state.apply(bot.choose(state))
        results.append(state.scores()[puzzle.seat] >= puzzle.goal)
    return results[-1]
