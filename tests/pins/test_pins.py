import base64
import gzip
import json
import pickle

import pytest

import meeplehall
from tests.pins.pins import RECORD, moment, move_space

PINS = json.loads(gzip.decompress(RECORD.read_bytes()))
each_game = pytest.mark.parametrize(
    "pin", PINS["games"], ids=lambda pin: f"{pin['game']}-{pin['options']}-{pin['seed']}"[:90]
)


def dealt(pin):
    return meeplehall.new_game(pin["game"], seed=pin["seed"], **pin["options"])


@each_game
def test_a_seed_gives_the_same_deal_move_numbers_and_observation(pin):
    state = dealt(pin)
    assert state.to_json() == pin["deal"]
    assert move_space(state) == pin["move_space"]
    assert state.observation(0) == pin["observation"]


@each_game
def test_the_same_move_numbers_give_the_same_saved_states_and_observations(pin):
    state = dealt(pin)
    for index, (move, expected) in enumerate(zip(pin["moves"], pin["moments"], strict=True)):
        state.apply(move)
        assert moment(state) == expected, f"after move {index}, {state.move_name(move)}"
    assert (state.to_move, state.scores()) == (None, pin["scores"])


@each_game
def test_a_pickled_state_opens_and_plays_on_as_it_did(pin):
    index, pickled = pin["pickle"]["index"], base64.b64decode(pin["pickle"]["bytes"])
    state = pickle.loads(pickled)
    assert moment(state) == pin["moments"][index]
    assert pickle.dumps(state, protocol=4) == pickled
    for move in pin["moves"][index + 1 :]:
        state.apply(move)
    assert moment(state) == pin["moments"][-1]


@pytest.mark.parametrize("pin", PINS["bots"], ids=lambda pin: f"{pin['game']}-{pin['name']}")
def test_a_pickled_bot_opens_and_plays(pin):
    bot = pickle.loads(base64.b64decode(pin["bytes"]))
    state = meeplehall.new_game(pin["game"], seed=2)
    assert bot.choose(state) in state.legal_moves()
