"""Views and previews that are made in parts equal the whole ones."""

from random import Random

import pytest

import meeplehall
from tests.conformance.deals import profile_of


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_parts_agree_with_the_whole(game):
    state, random = meeplehall.new_game(game, 3, 1), Random(1)
    while state.to_move is not None:
        for seat in range(3):
            assert state.view(None) | state.own_view(seat) == state.view(seat)
        whole, legal = state.previews(), state.legal_moves()
        for move in (random.choice(legal), random.randrange(state.move_count)):
            assert state.preview(move) == whole.get(state.move_name(move))
        brief = state.brief_previews()
        assert brief.keys() <= whole.keys()
        for name, preview in whole.items():
            needed = {key: preview[key] for key in preview.keys() - {"builds", "around"}}
            assert brief.get(name, {}) == needed
        state.apply(profile_of(game).eager(state, random))
