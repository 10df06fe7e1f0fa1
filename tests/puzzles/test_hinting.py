from random import Random

import pytest

import meeplehall
from meeplehall.puzzles.book import shipped
from meeplehall.puzzles.endgame import after
from meeplehall.puzzles.hinting import next_step


def ending(puzzle, names):
    start = puzzle.start()
    return after(start, *map(start.parse_move, names))


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_hints_lead_to_the_goal_from_anywhere(game):
    random, kept_own_way, went_back = Random(1), 0, 0
    for puzzle in sorted(shipped(game).puzzles, key=lambda each: each.positions)[:6]:
        # Two workers can be placed in either order.
        swapped = puzzle.solution[1::-1] if "done" in puzzle.solution[2:] else []
        for start, length in (([], 1), ([], 4), ([], 30), (swapped, 2)):
            line = start.copy()
            while len(line) < length and (state := ending(puzzle, line)).to_move is not None:
                line.append(state.move_name(random.choice(state.legal_moves())))
            step = next_step(puzzle, line)
            went_back += step.keep < len(line)
            line = line[: step.keep]
            kept_own_way += line != puzzle.solution[: len(line)]
            while step.moves:
                line += step.moves
                step = next_step(puzzle, line)
                assert step.keep == len(line)
            end = ending(puzzle, line)
            assert (end.to_move, end.scores()[puzzle.seat]) == (None, puzzle.goal)
    assert kept_own_way and went_back


def test_a_card_is_hinted_with_its_place():
    puzzle = next(p for p in shipped("arkadia").puzzles if p.solution[0].startswith("card"))
    assert next_step(puzzle, []).moves == puzzle.solution[:2]
