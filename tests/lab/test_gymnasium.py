import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import meeplehall
from meeplehall.lab.gymnasium import MOST_ILLEGAL, env
from tests.lab.tables import every_table


def episode(table, seed):
    """Return the rewards of a random learner, and the last `info`."""
    rng, rewards, over = np.random.default_rng(seed), [], False
    seen, info = table.reset(seed=seed)
    while not over:
        state = table.game_state
        assert state.to_move == info["seat"]
        assert seen.tolist() == state.observation(info["seat"])
        legal = np.flatnonzero(table.action_masks())
        assert legal.tolist() == np.flatnonzero(info["action_mask"]).tolist() == state.legal_moves()
        seen, reward, over, cut_short, info = table.step(rng.choice(legal))
        assert not cut_short
        rewards.append(reward)
    return rewards, info


@every_table
# The checker takes no notice of masks.
@pytest.mark.filterwarnings("ignore:an illegal action")
def test_gymnasium_passes_its_own_checker(game, options):
    check_env(env(game, render_mode="ansi", **options))


@every_table
def test_a_win_is_rewarded_at_the_end(game, options):
    rewards, info = episode(env(game, **options), 3)
    assert set(rewards[:-1]) == {0}
    assert rewards[-1] == (1 if info["seat"] in info["winners"] else -1)


def test_a_winner_gets_one_and_a_loser_minus_one():
    table = env("arnak")
    ends = [episode(table, seed) for seed in range(8)]
    verdicts = {(info["seat"] in info["winners"], rewards[-1]) for rewards, info in ends}
    assert verdicts == {(True, 1), (False, -1)}
    assert {info["seat"] for _, info in ends} == {0, 1}


def test_points_add_up_to_what_the_learner_gained():
    rewards, info = episode(env("arnak", [], "points", difficulty=1), 5)
    start = meeplehall.new_game("arnak", 1, 5, difficulty=1).scores()[0]
    assert len(info["scores"]) == 2 and any(rewards[:-1])
    assert start + sum(rewards) == info["scores"][0]


def test_a_function_sees_both_states_and_cannot_spoil_the_game():
    def turns(before, after, seat):
        passed = after.turn - before.turn
        if after.to_move is not None:
            after.apply(after.legal_moves()[0])
        return passed

    table = env("arnak", ["random"], turns, seat=0)
    rewards, info = episode(table, 2)
    assert sum(rewards) == table.game_state.turn - meeplehall.new_game("arnak", seed=2).turn
    assert info["scores"] == episode(env("arnak", seat=0), 2)[1]["scores"]


def test_the_named_opponents_play_their_seats():
    _, info = episode(env("arnak", ["normal", "random"], seat=1), 1)
    assert info["seat"] == 1 and info["winners"] == [2]


def test_an_illegal_action_changes_nothing_until_the_episode_is_cut_short():
    table = env("arkadia")
    seen, _ = table.reset(seed=1)
    illegal = int(np.argmin(table.action_masks()))
    with pytest.warns(UserWarning, match="action_masks"):
        steps = [table.step(illegal) for _ in range(MOST_ILLEGAL)]
    assert [step[1:4] for step in steps[-2:]] == [(0, False, False), (0, False, True)]
    assert (steps[-1][0] == seen).all()
    assert steps[-1][4]["illegal"] == table.game_state.why_illegal(illegal)
    with pytest.raises(ResetNeeded):
        table.step(illegal)


def test_it_renders_the_learners_view_and_names_its_values():
    table = env("arnak", seat=1, render_mode="ansi")
    seen, _ = table.reset(seed=1)
    assert table.render() == table.game_state.render(1) != table.game_state.render()
    named = dict(zip(table.observation_names, seen, strict=True))
    assert named["seat+0/compasses"] == 1 and named["round"] == 1


@pytest.mark.parametrize(
    ("keywords", "cause"),
    [
        ({"reward": "score"}, "reward is 'win', 'points' or a function"),
        ({"opponents": ["best"]}, "there is no bot 'best'"),
        ({"opponents": [object()]}, "an opponent is a name"),
        ({"opponents": ["easy", "easy"], "players": 2}, "2 opponents cannot fill"),
        ({"opponents": []}, "arkadia takes 2 to 4 players"),
        ({"seat": 2}, "there is no seat 2"),
        ({"render_mode": "rgb_array"}, "render_mode may be"),
    ],
)
def test_a_wrong_argument_gets_its_cause(keywords, cause):
    with pytest.raises(meeplehall.MeeplehallError, match=cause):
        env("arkadia", **keywords)
