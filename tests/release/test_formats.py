"""Release 1.0 wrote `format_1/`, and 2.0 `format_2/`. Later ones must read them as they are."""

import json
from pathlib import Path
from random import Random

import pytest

import meeplehall
from tests.conformance.deals import PROFILES, play_out, profile_of

HERE = Path(__file__).parent
SAVED = {
    f"{path.parent.name}-{path.stem}-{number}": json.loads(line)
    for path in sorted(HERE.glob("format_*/*.jsonl"))
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
}


@pytest.mark.parametrize("name", SAVED)
def test_a_saved_state_opens_as_it_was_and_plays_to_an_end(name):
    saved = SAVED[name]
    state = meeplehall.from_json(json.dumps(saved["state"]))
    assert (state.to_move, state.scores()) == (saved["to_move"], saved["scores"])
    assert json.loads(state.to_json()) == saved["state"]
    assert play_out(state, Random(0)).winners()


@pytest.mark.parametrize("profile", [*map(profile_of, PROFILES)], ids=PROFILES)
def test_each_format_that_is_written_is_kept_both_finished_and_unfinished(profile):
    state = meeplehall.new_game(profile.game, seed=1, **profile.variants[0])
    written = {"game": profile.game, "format": json.loads(state.to_json())["format"]}
    kept = [saved for saved in SAVED.values() if written.items() <= saved["state"].items()]
    assert {saved["to_move"] is None for saved in kept} == {True, False}


def test_a_layout_file_reads_as_it_did():
    layout = (HERE / "format_1" / "layout.txt").read_bytes()
    state = meeplehall.new_game("arkadia", seed=1, layout=layout)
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
