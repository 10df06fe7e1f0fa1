import gc
import json

import numpy as np
import pyspiel
import pytest
from pettingzoo.test import api_test, seed_test

import meeplehall
from benchmarks.ismcts import Ismcts
from meeplehall.lab import openspiel, pettingzoo

TABLES = [
    ("arnak", {"players": 3}),
    ("arnak", {"players": 1, "side": "snake", "difficulty": 2}),
    ("arkadia", {"players": 2, "last_round": False}),
]
every_table = pytest.mark.parametrize(("game", "options"), TABLES)


@every_table
# The check has this to say of every action mask, and of a finished game's empty one.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_pettingzoo_passes_its_own_checks(game, options):
    api_test(pettingzoo.env(game, seed=1, **options), num_cycles=1000)
    seed_test(lambda: pettingzoo.env(game, **options))


@every_table
def test_pettingzoo_plays_the_same_game_as_the_engine(game, options):
    env, state = pettingzoo.env(game, **options), meeplehall.new_game(game, seed=4, **options)
    env.reset(seed=4)
    rng, rewards = np.random.default_rng(0), {}
    with pytest.raises(meeplehall.IllegalMove):
        env.step(int(np.argmin(env.last()[0]["action_mask"])))
    for agent in env.agent_iter():
        seen, rewards[agent], over, _, info = env.last()
        assert seen["observation"].tolist() == state.observation(int(agent[-1]))
        assert np.flatnonzero(seen["action_mask"]).tolist() == state.legal_moves()
        move = None if over else rng.choice(state.legal_moves())
        env.step(move)
        if not over:
            state.apply(move)
    assert info == {"scores": state.scores()}
    assert rewards == {
        f"player_{n}": 1 if n in state.winners() else -1 for n in range(state.players)
    }


@every_table
def test_openspiel_passes_its_own_checks(game, options):
    loaded = pyspiel.load_game(f"meeplehall_{game}", {"rng_seed": 1, **options})
    pyspiel.random_sim_test(loaded, num_sims=1, serialize=False, verbose=False)


def dealt(name):
    state = pyspiel.load_game(name).new_initial_state()
    gc.collect()
    state.apply_action(0)
    return state


def test_openspiel_states_show_what_the_engine_shows():
    name = "meeplehall_arnak(players=3,side=snake,blocked_camps=1,rng_seed=5)"
    state = dealt(name)
    assert str(state) == str(dealt(name)) != str(dealt(name.replace("5", "6")))
    assert (state.engine.options["side"], state.engine.options["blocked_camps"]) == ("snake", 1)
    assert state.information_state_string(1) == state.engine.knowledge(1)
    assert json.loads(state.observation_string(1)) == state.engine.view(1)
    assert state.observation_tensor(1) == state.engine.observation(1)
    twin = state.resample_from_infostate(1, pyspiel.UniformProbabilitySampler(7, 0.0, 1.0))
    assert twin.information_state_string(1) == state.information_state_string(1)
    assert str(twin) != str(state)


@every_table
def test_openspiels_ismcts_plays_a_whole_game(game, options):
    state, bot = meeplehall.new_game(game, seed=2, **options), Ismcts(seed=1, simulations=2)
    assert openspiel.to_openspiel(state).get_game().sample.options == state.options
    others = meeplehall.new_bot("random", seed=1)
    while state.to_move is not None:
        state.apply((others if state.to_move else bot).choose(state))
    assert openspiel.to_openspiel(state).returns()[0] == (0 in state.winners()) / len(
        state.winners()
    )
