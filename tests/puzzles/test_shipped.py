"""The shipped puzzles are what they claim to be."""

import json
from datetime import date, timedelta
from hashlib import blake2b

import pytest

import meeplehall
from meeplehall.puzzles.book import shipped
from meeplehall.puzzles.endgame import after
from meeplehall.puzzles.making import LEAST_MARGIN, MOST_LUCKY_POSITIONS, MOST_POSITIONS
from meeplehall.puzzles.obvious import obvious_score
from meeplehall.puzzles.solver import Solver, rule_out_luck

pytestmark = pytest.mark.parametrize("game", meeplehall.GAME_NAMES)

# Progress is stored under the ids, so those that were released stay, in their order.
RELEASED = {"arnak": (80, "c9d759b47d53"), "arkadia": (80, "e64f341fb0b1")}


def test_released_puzzles_keep_their_ids(game):
    count, digest = RELEASED[game]
    ids = [puzzle.id for puzzle in shipped(game).puzzles]
    assert len(set(ids)) == len(ids) >= count >= 60
    assert blake2b(" ".join(ids[:count]).encode(), digest_size=6).hexdigest() == digest


def test_every_solution_reaches_its_goal_in_any_deal(game):
    for puzzle in shipped(game).puzzles:
        start = meeplehall.from_json(json.dumps(puzzle.saved))
        assert (start.to_move, start.scores()[puzzle.seat]) == (puzzle.seat, puzzle.score)
        assert puzzle.obvious <= puzzle.goal - LEAST_MARGIN
        for deal in (start, *[start.resample(puzzle.seat, seed) for seed in (101, 102)]):
            end = after(deal, *map(start.parse_move, puzzle.solution))
            assert (end.to_move, end.scores()[puzzle.seat]) == (None, puzzle.goal), puzzle.id


def test_a_sample_is_proved_again(game):
    by_size = sorted(shipped(game).puzzles, key=lambda puzzle: puzzle.positions)
    for puzzle in by_size[: 60 if meeplehall.COMPILED else 30 : 6]:
        deal = puzzle.start().resample(puzzle.seat, 7)
        assert Solver(deal, MOST_POSITIONS).best_score(deal) == puzzle.goal, puzzle.id
        assert obvious_score(deal) == puzzle.obvious, puzzle.id
        rule_out_luck(deal, puzzle.goal, MOST_LUCKY_POSITIONS)


def test_every_puzzle_has_its_day_before_any_has_two(game):
    book = shipped(game)
    days = [date(2027, 2, 20) + timedelta(days) for days in range(len(book.puzzles))]
    assert len({book.of_the_day(day).id for day in days}) == len(book.puzzles)
