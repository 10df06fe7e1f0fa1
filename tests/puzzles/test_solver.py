"""The solver against a search that knows nothing of either game, and against planted luck."""

import json

import pytest

import meeplehall
from meeplehall.puzzles.book import shipped
from meeplehall.puzzles.endgame import Unproved, after, endgame_of
from meeplehall.puzzles.obvious import obvious_score
from meeplehall.puzzles.solver import Solver, rule_out_luck
from tests.games.arnak.table import arnak


def best_in_this_deal(state, seat, known):
    """Every line with the cards face up. Only states that are saved alike count as one."""
    if state.to_move is None:
        return state.scores()[seat]
    saved = json.dumps(json.loads(state.to_json()) | {"turn": 0})
    if saved not in known:
        ends = [best_in_this_deal(after(state, move), seat, known) for move in state.legal_moves()]
        known[saved] = state, max(ends)
    return known[saved][1]


def smallest(game, count):
    return sorted(shipped(game).puzzles, key=lambda puzzle: puzzle.positions)[:count]


@pytest.mark.parametrize(("game", "count"), [("arnak", 5), ("arkadia", 2)])
def test_a_plain_search_of_other_deals_finds_the_same_goal(game, count):
    for seed, puzzle in enumerate(smallest(game, count)):
        deal, known = puzzle.start().resample(puzzle.seat, seed), {}
        assert best_in_this_deal(deal, puzzle.seat, known) == puzzle.goal
        # What the solver takes for one position has one best score.
        endgame, by_key = endgame_of(game), {}
        for state, best in known.values():
            assert by_key.setdefault(endgame.key(state), best) == best


def left_alone(**given):
    return arnak(round=5, others=[{"passed": True}], **given).state


def gain(state):
    return Solver(state, 5000).best_score(state) - state.scores()[0]


def without_archaeologists(**given):
    return left_alone(spaces=["camp-coins 1", "camp-tablets 1"], **given)


def test_a_card_that_may_refill_the_row_is_not_counted_on_and_spoils_the_proof():
    state = without_archaeologists(has="4 coins", items=["hat", "automobile"])
    assert gain(state) == 1
    assert best_in_this_deal(state, 0, {}) == state.scores()[0] + 4
    with pytest.raises(Unproved, match="lucky card"):
        rule_out_luck(state, state.scores()[0] + 1, 5000)


def test_a_refill_that_nothing_could_pay_for_does_not_matter():
    state = without_archaeologists(has="1 coin", items=["hat"])
    assert gain(state) == 1
    rule_out_luck(state, state.scores()[0] + 1, 5000)


@pytest.mark.parametrize(
    ("deck", "sure"), [(["gold-pan"], 2), (["gold-pan", "funding-car"], 0), (["funding-car"], 0)]
)
def test_a_draw_counts_only_if_every_card_would_do(deck, sure):
    state = without_archaeologists(has="", hand=["large-backpack"], deck=deck, items=["lantern"])
    assert gain(state) == sure
    if len(deck) > 1:
        with pytest.raises(Unproved, match="lucky card"):
            rule_out_luck(state, state.scores()[0], 5000)


def test_what_cannot_be_proved_is_refused():
    with pytest.raises(Unproved, match="turned up"):
        gain(left_alone(has="3 compasses, 2 coins"))
    with pytest.raises(Unproved, match="another seat"):
        gain(arnak(round=5).state)
    with pytest.raises(Unproved, match="round 5"):
        gain(arnak(round=4, others=[{"passed": True}]).state)
    with pytest.raises(Unproved, match="last turn"):
        gain(meeplehall.new_game("arkadia", seed=1))
    start = shipped("arnak").puzzles[0].start()
    with pytest.raises(Unproved, match="over 10 positions"):
        Solver(start, 10).best_score(start)


def test_the_obvious_line_fails_a_puzzle_but_not_its_last_turn():
    puzzle = smallest("arnak", 1)[0]
    start = puzzle.start()
    assert obvious_score(start) < puzzle.goal
    last_action = after(start, *map(start.parse_move, puzzle.solution[:-4]))
    assert obvious_score(last_action) == puzzle.goal
