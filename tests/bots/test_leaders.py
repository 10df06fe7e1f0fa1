"""Bots play Arnak's expansion, and do not leave their leader's ability unused."""

import pytest

import meeplehall
from tests.bots.playing import play_turn

# What each ability is seen by, in the events of its owner.
ABILITIES = {
    "captain": {"specialist"},
    "falconer": {"eagle"},
    "baroness": {"redirect"},
    "professor": {"from-archive", "unpack"},
    "explorer": {"snack"},
    "mystic": {"ritual-pile", "ritual"},
}


@pytest.mark.parametrize("leader", ABILITIES)
def test_a_bot_finishes_a_game_with_everything_on_and_uses_its_leader(leader):
    track = ("monkey", "lizard")[list(ABILITIES).index(leader) % 2]
    options = {"leaders": leader, "track": track, "expansion": True, "red_staff": True}
    state = meeplehall.new_game("arnak", 1, seed=1, difficulty=7, **options)
    replay, bot, events = state.clone(), meeplehall.new_bot("easy", seed=1), []
    while state.to_move is not None:
        for name in play_turn(state, bot):
            replay.apply(replay.parse_move(name), events)
    assert ABILITIES[leader] <= {event["type"] for event in events}
