"""Writing positions as bits, and the network that judges them."""

import random

import numpy as np
import pytest

from meeplehall.bots.network import BadWeights, Network, as_inputs, as_rows
from meeplehall.bots.planners import planner_for
from meeplehall.bots.positions import WORD_BITS, Positions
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


def test_skipping_unused_inputs_changes_no_result():
    generator = np.random.default_rng(1)
    network = Learner.fresh(128, [16], generator).network()
    rows = generator.integers(0, 1 << 20, (5, 2))
    whole = network.layers(as_inputs(rows), network.parameters[0])[-1] * 10
    assert network.points_to_come(rows) == pytest.approx(whole, abs=1e-5)


def test_saved_weights_load_again(tmp_path):
    network = Network(Learner.fresh(64, [8], np.random.default_rng(1)).latest, {"games": 3})
    network.save(tmp_path / "w.npz")
    loaded = Network.load(tmp_path / "w.npz")
    assert loaded.origin == {"games": 3}
    assert loaded.parameters[0] == pytest.approx(network.parameters[0], abs=1e-3)


@pytest.mark.parametrize("content", [None, b"", b"not weights", b"PK\x03\x04 cut short"])
def test_a_bad_weights_file_is_named(tmp_path, content):
    if content is not None:
        (tmp_path / "w.npz").write_bytes(content)
    with pytest.raises(BadWeights, match=r"w\.npz"):
        Network.load(tmp_path / "w.npz")


@pytest.mark.parametrize(
    ("game", "written"), [("arnak", "0a76f898a8fa"), ("arkadia", "f60a687d3aa6")]
)
def test_the_shipped_weights_name_the_features_that_the_planner_writes(game, written):
    """When this digest changes, so must `FEATURES`, and the weights need training again."""
    positions, planner = Positions(), planner_for(game)
    for pin in [pin for pin in PINS["games"] if pin["game"] == game][::8]:
        state = dealt(pin)
        for move in pin["moves"][:-1]:
            state.apply(move)
            planner.write_position(state, state.to_move, positions)
    assert (planner.features(), digest([positions.words, positions.points])) == (
        f"{game}-1",
        written,
    )
    assert planner.network.origin["features"] == planner.features()


@pytest.mark.parametrize("origin", [{"features": "arnak-0"}, {"game": "arkadia"}])
def test_weights_trained_on_other_features_are_refused(tmp_path, origin):
    Network(planner_for("arnak").network.parameters, origin).save(tmp_path / "other.npz")
    with pytest.raises(BadWeights, match="trained on the features"):
        planner_for("arnak", tmp_path / "other.npz")


def test_weights_from_the_first_release_name_no_features_and_still_load(tmp_path):
    Network(planner_for("arnak").network.parameters, {"game": "arnak"}).save(tmp_path / "old.npz")
    assert planner_for("arnak", tmp_path / "old.npz").network.origin == {"game": "arnak"}
