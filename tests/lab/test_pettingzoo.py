import numpy as np
import pytest

import meeplehall
from tests.lab.tables import every_table

checks = pytest.importorskip("pettingzoo.test")

from meeplehall.lab import pettingzoo  # noqa: E402


@every_table
# The check has this to say of every action mask, and of a finished game's empty one.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")
def test_pettingzoo_passes_its_own_checks(game, options):
    checks.api_test(pettingzoo.env(game, seed=1, **options), num_cycles=1000)
    checks.seed_test(lambda: pettingzoo.env(game, **options))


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


def test_it_renders_a_spectators_board_and_names_its_values(capsys):
    env = pettingzoo.env("arnak", render_mode="ansi")
    env.reset(seed=1)
    assert env.render() == env.game_state.render(None)
    named = dict(zip(env.observation_names, env.last()[0]["observation"], strict=True))
    assert (named["seat+0/coins"], named["seat+1/coins"]) == (2, 1)
    env = pettingzoo.env("arkadia", render_mode="human")
    env.reset(seed=1)
    env.step(env.game_state.legal_moves()[0])
    assert capsys.readouterr().out.strip() == env.game_state.render()


def test_the_order_of_calls_is_still_enforced():
    env = pettingzoo.env("arnak")
    assert str(env) == "meeplehall_arnak_v0"
    for early in (env.last, lambda: env.agents, lambda: env.agent_selection):
        with pytest.raises(AttributeError, match="before reset"):
            early()
