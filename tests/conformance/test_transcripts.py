import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

import meeplehall
from tests.conformance.transcripts import GAMES, GOLDEN, fingerprint, transcript

ROOT = Path(__file__).parents[2]
PRINT_FINGERPRINTS = """
import json, meeplehall
from tests.conformance.transcripts import GAMES, fingerprint
assert not meeplehall.COMPILED
print(json.dumps({name: fingerprint(name) for name in GAMES}))
"""


@pytest.mark.parametrize("name", GAMES)
def test_the_rules_play_as_they_did(name):
    golden = (GOLDEN / f"{name}.txt").read_text(encoding="utf-8")
    assert transcript(name).splitlines() == golden.splitlines()


def test_every_game_has_a_transcript():
    assert {game for game, _ in GAMES.values()} == set(meeplehall.GAME_NAMES)


@pytest.mark.skipif(not meeplehall.COMPILED, reason="there is no compiled engine to compare")
def test_compiled_and_uncompiled_give_out_the_same():
    uncompiled = subprocess.check_output(
        [sys.executable, "-c", PRINT_FINGERPRINTS],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(ROOT / "src"), "PYTHONHASHSEED": "1"},
    )
    assert json.loads(uncompiled) == {name: fingerprint(name) for name in GAMES}
