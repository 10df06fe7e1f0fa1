import gc
import json

import pytest

import meeplehall
from tests.lab.tables import every_table

pyspiel = pytest.importorskip("pyspiel")

from benchmarks.ismcts import Ismcts  # noqa: E402
from meeplehall.lab import openspiel  # noqa: E402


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
