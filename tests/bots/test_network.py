"""Writing positions as bits, and the network that judges them."""

import random

import numpy as np
import pytest

import meeplehall
from meeplehall.bots.network import Network, as_inputs, as_rows
from meeplehall.bots.planners import planner_for
from meeplehall.bots.positions import WORD_BITS, Positions
from meeplehall.core.errors import BadWeights
from meeplehall.lab.training.learner import Learner
from tests.pins.pins import digest
from tests.pins.test_pins import PINS, dealt


def test_bits_come_out_in_the_order_written_across_words():
    chance, positions, expected = random.Random(1), Positions(), []
    for _ in range(40):
        width = chance.randint(1, WORD_BITS)
        bits = chance.getrandbits(width)
        positions.bits(bits, width)
        expected += [bits >> index & 1 for index in range(width)]
    positions.count(2, 4)
    positions.count(9, 2)
    positions.count(-1, 1)
    positions.one_of(1, 3)
    expected += [1, 1, 0, 0, 1, 1, 0, 0, 1, 0]
    positions.end(0, 0)
    found = as_inputs(as_rows(positions)).reshape(-1, 64)[:, :WORD_BITS].ravel()
    assert found[: len(expected)].tolist() == expected


def test_judging_only_what_changed_gives_what_the_whole_network_does():
    generator = np.random.default_rng(1)
    network = Learner.fresh([128, 16, 8, 4], generator).network()
    network.parameters[-2] *= 100
    evaluator = network.evaluator()
    for size in (5, 1, 3, 20):
        positions = Positions()
        for _ in range(size):
            for word in generator.integers(0, 1 << 20, 2).tolist():
                positions.bits(word, WORD_BITS)
            positions.end(3, 7)
        whole = network.outputs(as_rows(positions))[:, :2] + [3, 7]
        assert evaluator.judge(positions) == pytest.approx(whole.ravel(), abs=1e-4)


def test_saved_weights_load_again(tmp_path):
    network = Network(Learner.fresh([64, 8, 3], np.random.default_rng(1)).latest, {"games": 3})
    network.save(tmp_path / "w.npz")
    loaded = Network.load(tmp_path / "w.npz")
    assert loaded.origin == {"games": 3}
    assert loaded.parameters[0] == pytest.approx(network.parameters[0], abs=1e-3)
    assert loaded.policy == []


def test_a_policy_of_other_sizes_is_refused(tmp_path):
    shipped = planner_for("arnak").network
    policy = Learner.fresh([8, 8, 8], np.random.default_rng(1)).latest
    Network(shipped.parameters, shipped.origin, policy).save(tmp_path / "odd.npz")
    with pytest.raises(BadWeights, match="layers that fit"):
        planner_for("arnak", tmp_path / "odd.npz")


@pytest.mark.parametrize("content", [None, b"", b"not weights", b"PK\x03\x04 cut short"])
def test_a_bad_weights_file_is_named(tmp_path, content):
    if content is not None:
        (tmp_path / "w.npz").write_bytes(content)
    with pytest.raises(BadWeights, match=r"w\.npz"):
        Network.load(tmp_path / "w.npz")


def written_in_pinned_games(game):
    positions, planner = Positions(), planner_for(game)
    for pin in [pin for pin in PINS["games"] if pin["game"] == game][::8]:
        state = dealt(pin)
        for move in pin["moves"][:-1]:
            state.apply(move)
            planner.write_position(state, state.to_move, positions)
    return positions


@pytest.mark.parametrize(
    ("game", "sets"),
    [
        ("arnak", {"arnak-1": (11, "0a76f898a8fa"), "arnak-2": (25, "378e356e66a0")}),
        ("arkadia", {"arkadia-1": (11, "f60a687d3aa6"), "arkadia-2": (15, "af08dc6dc9c0")}),
    ],
)
def test_each_set_of_features_keeps_its_words_and_their_meaning(game, sets):
    """When a digest changes, so must `FEATURES`, and the weights need training again."""
    positions, planner = written_in_pinned_games(game), planner_for(game)
    assert planner.feature_sets() == list(sets)
    for words, written in sets.values():
        assert digest([as_rows(positions)[:, :words].ravel().tolist(), positions.points]) == written
    assert as_rows(positions).shape[1] == words
    assert planner.network.origin["features"] == planner.features()


@pytest.mark.parametrize("origin", [{"features": "arnak-0"}, {"game": "arkadia"}])
def test_weights_trained_on_other_features_are_refused(tmp_path, origin):
    Network(planner_for("arnak").network.parameters, origin).save(tmp_path / "other.npz")
    with pytest.raises(BadWeights, match="trained on the features"):
        planner_for("arnak", tmp_path / "other.npz")


def test_weights_from_the_first_release_name_no_features_and_judge_as_they_did(tmp_path):
    old = Learner.fresh([11 * 64, 8, 2], np.random.default_rng(1)).network()
    old.parameters[-2] *= 100
    Network(old.parameters, {"game": "arnak"}).save(tmp_path / "old.npz")
    planner, positions = planner_for("arnak", tmp_path / "old.npz"), Positions()
    state = meeplehall.new_game("arnak", seed=1)
    planner.write_position(state, 0, positions)
    expected = positions.points[0] + old.outputs(as_rows(positions)[:, :11])[0, 0]
    assert planner.forecast(state, 0).expected_score == pytest.approx(expected, abs=0.02)


@pytest.mark.parametrize("sizes", [[64 * 99, 8, 2], [64, 8, 99], [64, 2]])
def test_layers_of_other_sizes_are_refused(tmp_path, sizes):
    parameters = Learner.fresh(sizes, np.random.default_rng(1)).latest
    Network(parameters, {"game": "arnak"}).save(tmp_path / "odd.npz")
    with pytest.raises(BadWeights, match="layers that fit"):
        planner_for("arnak", tmp_path / "odd.npz")
