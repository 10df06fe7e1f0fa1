"""A damaged weights file gets `BadWeights`, or else is one that a bot can play by."""

import io
import json
import zipfile

import numpy as np
import pytest

import meeplehall
from meeplehall.bots.planners import network_shape, planner_for
from tests.damage import damaged, fuzz, spliced, tries

ORIGIN = {"game": "arnak", "features": planner_for("arnak").features(), "games": 3}
ODD_ARRAYS = [
    lambda array: array.T,
    lambda array: array[:0],
    lambda array: array[..., :0],
    lambda array: array[1:],
    lambda array: array[None],
    lambda array: array.sum(),
    lambda array: array * np.nan,
    lambda array: array.astype(float) + 1e30,
    lambda array: array.astype(int),
    lambda array: array.astype(str),
]


def arrays():
    """Of a very small network, with a policy."""
    (inputs, outputs), topics = network_shape("arnak"), planner_for("arnak").topics()
    layers = {"p": [(inputs, 2), (2,), (2, outputs), (outputs,)]}
    layers["q"] = [(2, 2), (2,), (2, topics), (topics,)]
    return {
        f"{prefix}{index}": np.full(shape, 0.01, np.float16)
        for prefix, shapes in layers.items()
        for index, shape in enumerate(shapes)
    }


def saved(origin=ORIGIN, **changed):
    file = io.BytesIO()
    np.savez_compressed(file, origin=json.dumps(origin), **arrays() | changed)
    return file.getvalue()


def in_the_archive(rng):
    return spliced(saved(), rng)


def in_a_header(rng):
    file = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(saved())) as whole, zipfile.ZipFile(file, "w") as archive:
        chosen = rng.choice(whole.namelist())
        header, change = spliced(whole.read(chosen)[:80], rng)
        for name in whole.namelist():
            data = whole.read(name)
            archive.writestr(name, header + data[80:] if name == chosen else data)
    return file.getvalue(), f"{chosen} {change}"


def in_an_array(rng):
    name, number = rng.choice(list(arrays())), rng.randrange(len(ODD_ARRAYS))
    return saved(**{name: ODD_ARRAYS[number](arrays()[name])}), f"{name}, change {number}"


def in_the_origin(rng):
    origin, change = damaged(ORIGIN, ORIGIN, rng)
    return saved(origin), change


@pytest.mark.parametrize("spoil", [in_the_archive, in_a_header, in_an_array, in_the_origin])
def test_damaged_weights(tmp_path, spoil):
    file, state = tmp_path / "weights.npz", meeplehall.new_game("arnak", seed=1)

    def read(data):
        file.write_bytes(data)
        return meeplehall.new_bot("easy", 1, weights=file)

    def play(bot, _):
        assert bot.choose(state) in state.legal_moves()

    assert 0.1 < fuzz(tries(60), spoil, read, play, meeplehall.BadWeights) < 1
