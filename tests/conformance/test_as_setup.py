"""A position that is written as a set-up and dealt again is the same position."""

import json
from random import Random

import pytest

import meeplehall

EXPANSION = {"leaders": "random", "expansion": True}
VARIANTS = [
    ("arnak", {"players": 3}),
    ("arnak", {"players": 2, "side": "snake"}),
    ("arnak", {"players": 1, "difficulty": 8, "track": "monkey", **EXPANSION}),
    ("arnak", {"players": 3, "track": "lizard", "leaders": ["captain", "baroness", "mystic"]}),
    ("arnak", {"players": 3, "leaders": ["falconer", "professor", "explorer"], "expansion": True}),
    ("arkadia", {"players": 2}),
    ("arkadia", {"players": 4, "castle_supply": "heap"}),
]
# Counts of turns, and what a seat remembers of earlier ones.
HISTORY = {"turn", "idle_turns", "icons", "last", "arrow", "deck_layers", "shown", "options"}
HISTORY |= {"known_at_bottom", "guardians_at_bottom"}


def pieces(value):
    if isinstance(value, dict):
        return {key: pieces(inner) for key, inner in value.items() if key not in HISTORY}
    return [pieces(each) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize(("game", "variant"), VARIANTS)
def test_every_start_of_a_turn_is_dealt_again_from_its_setup(game, variant):
    state, random, turns = meeplehall.new_game(game, seed=3, **variant), Random(3), 0
    while state.to_move is not None:
        turn = state.turn
        eager = [move for move in state.legal_moves() if state.move_name(move) != "pass"]
        state.apply(random.choice(eager or state.legal_moves()))
        if state.turn != turn and (written := json.loads(json.dumps(state.as_setup()))):
            setup, options = written["setup"], written["options"]
            again = meeplehall.new_game(game, state.players, 99, setup, **options)
            assert pieces(again.full_view()) == pieces(state.full_view())
            turns += 1
    assert turns > 10
    assert state.as_setup() is None


def test_the_middle_of_an_action_has_no_setup():
    state = meeplehall.new_game("arkadia", seed=1)
    state.apply(next(m for m in state.legal_moves() if state.move_name(m).startswith("card")))
    assert state.as_setup() is None
