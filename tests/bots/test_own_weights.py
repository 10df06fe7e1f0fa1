import io
import json
import pickle
import zipfile

import numpy as np
import pytest

import meeplehall
from meeplehall.bots.network import Network
from meeplehall.bots.own_weights import MAX_MEGABYTES
from meeplehall.bots.planners import WEIGHTS

SHIPPED = WEIGHTS / "arnak-solo.npz"


def save_changed(path, last_layer=1.0, **origin):
    network = Network.load(SHIPPED)
    network.parameters[-2] *= last_layer
    network.origin |= origin
    network.save(path)
    return path


def opening(bot):
    state, moves = meeplehall.new_game("arnak", 1, seed=1), []
    while state.round < 3:
        moves.append(bot.choose(state))
        state.apply(moves[-1])
    return moves


def test_a_bot_judges_by_the_file_as_it_was_when_the_bot_was_made(tmp_path):
    file = save_changed(tmp_path / "我的 weights.npz")
    same = meeplehall.new_bot("normal", 1, weights=str(file))
    contrary = meeplehall.new_bot("normal", 1, weights=save_changed(file, last_layer=-1))
    file.unlink()
    shipped = opening(meeplehall.new_bot("normal", 1))
    assert opening(pickle.loads(pickle.dumps(same))) == shipped != opening(contrary)


def test_weights_for_another_game_are_refused():
    bot = meeplehall.new_bot("hard", weights=WEIGHTS / "arkadia.npz")
    with pytest.raises(meeplehall.BadWeights, match="weights for arkadia, not for arnak"):
        bot.choose(meeplehall.new_game("arnak"))


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"features": "arnak-99"}, "trained on the features arnak-99, not on arnak-"),
        ({"game": "chess"}, "for no game of this release: 'chess'"),
        ({"last_layer": np.nan}, "not finite"),
    ],
)
def test_weights_that_do_not_fit_are_refused(tmp_path, changes, cause):
    with pytest.raises(meeplehall.BadWeights, match=cause):
        meeplehall.new_bot("hard", weights=save_changed(tmp_path / "w.npz", **changes))


def written(save, *arrays, **named):
    file = io.BytesIO()
    save(file, *arrays, **named)
    return file.getvalue()


def zipped(name, data):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(name, data)
    return file.getvalue()


ORIGIN = json.dumps({"game": "arnak"})
NO_WEIGHTS = "is damaged, or is not the .npz file"
BAD_FILES = {
    "empty": (lambda whole: b"", NO_WEIGHTS),
    "text": (lambda whole: b"<html>Sign in</html>", NO_WEIGHTS),
    "cut short": (lambda whole: whole[: len(whole) // 2], NO_WEIGHTS),
    "damaged": (lambda whole: whole[:5000] + bytes(100) + whole[5100:], NO_WEIGHTS),
    "line ends changed": (lambda whole: whole.replace(b"\n", b"\r\n"), NO_WEIGHTS),
    "zipped again": (lambda whole: zipped("arnak.npz", whole), NO_WEIGHTS),
    "one array": (lambda whole: written(np.save, np.zeros(3)), NO_WEIGHTS),
    "other arrays": (lambda whole: written(np.savez, a=[1], b=[2]), NO_WEIGHTS),
    "a pickle": (lambda whole: written(np.savez, origin=ORIGIN, p0=[object()]), NO_WEIGHTS),
    "no origin": (lambda whole: written(np.savez, origin="[]", p0=[1]), NO_WEIGHTS),
    "no layers": (lambda whole: written(np.savez, origin=ORIGIN), "does not hold layers"),
    "huge": (lambda whole: zipped("p0.npy", bytes((MAX_MEGABYTES << 20) + 1)), "too large"),
}


@pytest.mark.parametrize("kind", BAD_FILES)
def test_a_file_without_weights_gets_its_cause(tmp_path, kind):
    spoil, cause = BAD_FILES[kind]
    (tmp_path / "w.npz").write_bytes(spoil(SHIPPED.read_bytes()))
    with pytest.raises(meeplehall.BadWeights, match=rf"w\.npz.*{cause}"):
        meeplehall.new_bot("hard", weights=tmp_path / "w.npz")


@pytest.mark.parametrize(
    ("level", "weights", "cause"),
    [
        ("hard", "nowhere.npz", "cannot read weights from nowhere.npz: No such file"),
        ("hard", 3, "by their file's path"),
        ("random", SHIPPED, "`random` takes no weights"),
    ],
)
def test_a_wrong_argument_gets_its_cause(level, weights, cause):
    with pytest.raises(meeplehall.BadWeights, match=cause):
        meeplehall.new_bot(level, weights=weights)
