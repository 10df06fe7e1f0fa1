"""Self-play training."""

import numpy as np
import pytest
from typer.testing import CliRunner

from meeplehall.bots.network import Network, as_inputs
from meeplehall.bots.planners import planner_for
from meeplehall.cli.app import app
from meeplehall.core.chance import Rng
from meeplehall.core.errors import BadWeights
from meeplehall.lab.jobs import Pool
from meeplehall.lab.training.learner import Learner, td_targets
from meeplehall.lab.training.policy import fit_policy
from meeplehall.lab.training.run import Settings, train
from meeplehall.lab.training.self_play import Batch, Choices, Experience, play_batch


def test_returns_blend_later_estimates_with_the_result():
    silent = Network([np.zeros((64, 4), np.float32), np.zeros(4, np.float32)])
    played = Experience(
        rows=np.ones((4, 1), np.int64),
        points=np.array([[0, 0, 0, 0], [2, 0, 0, 2], [4, 0, 0, 2], [1, 1, 0, 1]], np.float32),
        lengths=np.array([3, 1]),
        finals=np.array([[8, 0, 0, 2], [5, 3, 0, 4]], np.float32),
    )
    own, opponent, spread, category = td_targets(silent, played, trace=0.5).T
    assert (own.tolist(), opponent.tolist()) == ([4, 4, 4, 4], [0, 0, 0, 2])
    assert category.tolist() == [2, 0, 0, 3]
    assert spread == pytest.approx(np.sqrt(np.pi / 2) * np.array([8, 6, 4, 2]), abs=0.01)


def test_fitting_learns_a_rule_that_no_linear_model_can():
    generator = np.random.default_rng(1)
    rows = generator.integers(0, 4, (2048, 1))
    either_but_not_both = 10.0 * ((rows == 1) | (rows == 2))
    targets = np.hstack([either_but_not_both] * 4).astype(np.float32)
    learner = Learner.fresh([64, 16, 4], generator)
    for _ in range(200):
        learner.fit(rows, targets, 0.01, generator)
    assert learner.network().outputs(rows) == pytest.approx(targets, abs=0.5)


def test_the_policy_learns_which_action_is_best_where_and_ignores_unused_places():
    generator = np.random.default_rng(1)
    network = Learner.fresh([64, 16, 4], generator).network()
    rows = generator.integers(1, 3, (256, 1))
    topics = np.tile([1, 2, 0], (256, 1))
    values = np.hstack([3.0 * (rows == 1), 3.0 * (rows == 2), np.full((256, 1), -np.inf)])
    learner = Learner.fresh([16, 8, 3], generator)
    unused = learner.latest[-1][0]
    for _ in range(100):
        fit_policy(
            learner, network, Choices(rows, topics, values.astype(np.float32)), 0.01, generator
        )
    odds = learner.network().layers(network.layers(as_inputs(np.array([[1], [2]])))[1])[-1]
    assert odds[0, 1] - odds[0, 2] > 2 < odds[1, 2] - odds[1, 1]
    assert learner.latest[-1][0] == pytest.approx(unused, abs=1e-6)


def test_a_widened_network_judges_as_before_and_its_new_units_are_alive():
    generator = np.random.default_rng(1)
    narrow = Learner.fresh([64, 8, 4, 3], generator).network()
    wide = Learner.widening(narrow.parameters, [64, 12, 6, 3], generator).network()
    rows = generator.integers(0, 1 << 60, (20, 1))
    assert wide.outputs(rows) == pytest.approx(narrow.outputs(rows), abs=1e-6)
    assert wide.parameters[0][:, 8:].all()


def test_a_run_resumes_from_its_checkpoint_or_its_weights(tmp_path):
    weights = tmp_path / "arnak.npz"

    def games_seen(games, hidden=(8,)):
        return [
            each.games for each in train(Settings("arnak", games, hidden=hidden), weights, pool)
        ]

    with Pool(workers=1) as pool:
        assert games_seen(2) == [0, 2]
        first = Network.load(weights)
        assert games_seen(3) == [2, 3]
        weights.with_suffix(".checkpoint.npz").unlink()
        assert games_seen(4) == [3, 4]
        with pytest.raises(BadWeights, match="--hidden"):
            games_seen(5, hidden=(16,))
        weights.with_suffix(".checkpoint.npz").unlink()
        with pytest.raises(BadWeights, match="only be widened"):
            games_seen(5, hidden=(4,))
    last = Network.load(weights)
    assert last.origin["games"] == 4
    assert not np.array_equal(first.parameters[-1], last.parameters[-1])
    assert not np.array_equal(first.policy[-1], last.policy[-1])


def test_the_command_writes_weights(tmp_path):
    weights = tmp_path / "mine.npz"
    arguments = ["train", "arkadia", "--games", "2", "--workers", "1", "--out", str(weights)]
    assert CliRunner().invoke(app, arguments).exit_code == 0
    assert Network.load(weights).origin["game"] == "arkadia"


def test_solo_training_plays_the_games_that_the_solo_weights_are_for():
    planner = planner_for("arnak")
    games = [planner.solo_training_game(Rng(f"solo/{number}")) for number in range(40)]
    assert all(planner.wants_solo_weights(game) for game in games)
    assert {game.options["side"] for game in games} == {"bird", "snake"}
    _, played = play_batch(Batch("arnak", planner.network, 0, 0, games=4, solo=True))
    assert len(played.experience.finals) == 4


def test_the_command_trains_solo_only_where_there_is_a_solo_mode(tmp_path):
    weights = tmp_path / "mine.npz"
    arguments = ["--solo", "--games", "1", "--workers", "1", "--out", str(weights)]
    refused = CliRunner().invoke(app, ["train", "arkadia", *arguments])
    assert refused.exit_code == 2 and "cannot be played alone" in refused.output
    assert CliRunner().invoke(app, ["train", "arnak", *arguments]).exit_code == 0
    assert Network.load(weights).origin["solo"] is True
