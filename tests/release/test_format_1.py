"""`format_1/` was written by release 1.0. Never regenerate it: every later release must read it."""

import json
from pathlib import Path
from random import Random

import pytest

import meeplehall
from tests.conformance.deals import play_out

FOLDER = Path(__file__).with_name("format_1")
SAVED = {
    f"{path.stem}-{number}": json.loads(line)
    for path in sorted(FOLDER.glob("*.jsonl"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
}


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_state_opens_as_it_was_and_plays_to_an_end(name):
    saved = SAVED[name]
    state = meeplehall.from_json(json.dumps(saved["state"]))
    assert (state.to_move, state.scores()) == (saved["to_move"], saved["scores"])
    assert json.loads(state.to_json()) == saved["state"]
    assert play_out(state, Random(0)).winners()


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_each_game_is_kept_both_finished_and_unfinished(game):
    kept = [saved for saved in SAVED.values() if saved["state"]["game"] == game]
    assert {saved["to_move"] is None for saved in kept} == {True, False}


def test_a_layout_file_reads_as_it_did():
    state = meeplehall.new_game("arkadia", seed=1, layout=(FOLDER / "layout.txt").read_bytes())
    colours = ("red", "olive", "black", "silver")
    assert state.view(None)["layout"] == {
        "width": 6,
        "height": 4,
        "camps": ["a1", "f2", "c4"],
        "custom": True,
        "buildings": {
            "old-barn": {"shape": ["##"], "cards": dict.fromkeys(colours, 3)},
            "穀倉": {
                "shape": [".#.", "###"],
                "cards": dict(zip(colours, (1, 0, 2, 0), strict=True)),
            },
        },
    }
