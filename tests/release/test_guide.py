"""Every command of "Writing a bot" runs, but for the learning example. Long ones are cut short."""

import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.release.test_docs import ROOT, blocks, commands
from tests.server.conftest import run, start  # noqa: F401
from tests.server.people import HERE, INVITED, Person

GUIDE = ROOT / "docs" / "writing-a-bot.md"
COMMANDS = [words for words in commands(GUIDE) if "masked_ppo" not in " ".join(words)]
FIRST_BOT, SECOND_BOT, TRAIN, OWN_WEIGHTS, JOIN, *OTHERS = COMMANDS


@pytest.fixture(autouse=True)
def students_folder(tmp_path, monkeypatch):
    for program in blocks(GUIDE, "python"):
        if named := re.match(r"# (\w+\.py)\n", program):
            (tmp_path / named[1]).write_text(program, encoding="utf-8")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("no_proxy", "127.0.0.1")


def briefly(words, games=1):
    """With few games, and `easy` in place of `hard`, which thinks for seconds."""
    return [*(word.replace("hard", "easy") for word in words), "--games", games, "--workers", 1]


def standings(printed):
    report = json.loads(printed)
    assert not report["forfeits"]
    return report["standings"]


def test_the_first_bot_beats_random(run):  # noqa: F811
    _, mine = standings(run(*FIRST_BOT, "--json"))
    assert mine["name"] == "my_bot.py:MyBot" and mine["win_rate_low"] > 0.5


def test_the_second_bot_beats_easy(run):  # noqa: F811
    mine, easy = standings(run(*briefly(SECOND_BOT, 4), "--json"))
    assert (mine["name"], easy["name"]) == ("judge.py:Judge", "easy")
    assert mine["win_rate"] > 0.5 and mine["mean_score"] > easy["mean_score"] + 5


def test_trained_weights_enter_the_arena(run):  # noqa: F811
    run(*briefly(TRAIN))
    mine, shipped = standings(run(*briefly(OWN_WEIGHTS), "--json"))
    assert mine["name"] == "easy:mine.npz" and mine["mean_score"] < shipped["mean_score"]


def test_the_second_bot_takes_a_seat(run, start):  # noqa: F811
    server = start()
    ann = Person(server).create(HERE, INVITED, first=1)
    link = f"{server.url}/table/{ann.id}"
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(run, *(link if "TABLE_ID" in word else word for word in JOIN))
        assert "move" in [entry["kind"] for entry in ann.wait_for_turn()["log"]]
        ann.person.post(f"{ann.path}/resign")
    assert "1. Judge (program)" in playing.result()


@pytest.mark.parametrize("words", OTHERS, ids=" ".join)
def test_the_other_commands_run(run, words):  # noqa: F811
    assert standings(run(*briefly(words), "--json"))
