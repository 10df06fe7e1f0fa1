"""Every command of "Writing a bot" runs, but for the learning example. Long ones are cut short."""

import json
import re

import pytest

from tests.release.test_docs import ROOT, blocks, commands
from tests.server.conftest import run, start  # noqa: F401
from tests.server.people import INVITED, Person

GUIDE = ROOT / "docs" / "writing-a-bot.md"
COMMANDS = [words for words in commands(GUIDE) if "masked_ppo" not in " ".join(words)]
FIRST_BOT, SECOND_BOT, TRAIN, OWN_WEIGHTS, JOIN, *OTHERS = COMMANDS
BRIEFLY = ("--games", 2, "--workers", 1)


@pytest.fixture(autouse=True)
def students_folder(tmp_path, monkeypatch):
    for program in blocks(GUIDE, "python"):
        if named := re.match(r"# (\w+\.py)\n", program):
            (tmp_path / named[1]).write_text(program, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def standings(printed):
    report = json.loads(printed)
    assert not report["forfeits"]
    return report["standings"]


def test_the_first_bot_beats_random(run):  # noqa: F811
    _, mine = standings(run(*FIRST_BOT, "--json"))
    assert mine["name"] == "my_bot.py:MyBot" and mine["win_rate_low"] > 0.5


def test_the_second_bot_beats_easy(run):  # noqa: F811
    mine, easy = standings(run(*SECOND_BOT, "--games", 6, "--workers", 1, "--json"))
    assert (mine["name"], easy["name"]) == ("judge.py:Judge", "easy")
    assert mine["win_rate"] > 0.5 and mine["mean_score"] > easy["mean_score"] + 5


def test_trained_weights_enter_the_arena(run):  # noqa: F811
    run(*TRAIN, *BRIEFLY)
    mine, shipped = standings(run(*OWN_WEIGHTS, *BRIEFLY, "--json"))
    assert mine["name"] == "hard:mine.npz" and mine["mean_score"] < shipped["mean_score"]


def test_the_second_bot_takes_a_seat(run, start):  # noqa: F811
    server = start()
    table = Person(server).create(INVITED)
    link = f"{server.url}/table/{table.id}"
    assert "Judge (program)" in run(*(link if "TABLE_ID" in word else word for word in JOIN))
    assert table.look()["table"]["status"] == "finished"


@pytest.mark.parametrize("words", OTHERS, ids=" ".join)
def test_the_other_commands_run(run, words):  # noqa: F811
    assert standings(run(*words, "--games", 1, "--workers", 1, "--json"))
