"""The test that stops a match once its answer is clear, and matches against another install."""

import json
import random
from itertools import count
from pathlib import Path

import pytest
from typer.testing import CliRunner

import meeplehall
from meeplehall.cli.app import app
from meeplehall.lab.errors import BadMatch
from meeplehall.lab.match import Match, Outcome
from meeplehall.lab.sequential import SequentialTest

MATCH = Match.between("arkadia", ["easy", "random"])
THIS_INSTALL = Path(meeplehall.__file__).parents[1]


def outcomes(rate, seed):
    chance = random.Random(seed)
    for number in count():
        winner = 0 if chance.random() < rate else 1
        yield Outcome(number, winners=[MATCH.seating(number).index(winner)])


def settled(games):
    test = SequentialTest(MATCH, 0.65)
    return [outcome.number for outcome in test.until_clear(games)], test.verdict()


@pytest.mark.parametrize(("rate", "wrong"), [(0.5, "stronger"), (0.65, "not-stronger")])
def test_it_is_wrong_about_once_in_twenty_at_most(rate, wrong):
    verdicts = [settled(outcomes(rate, seed))[1] for seed in range(400)]
    assert verdicts.count(wrong) <= 28


def test_the_order_in_which_games_finish_changes_nothing():
    games = [outcome for outcome, _ in zip(outcomes(0.9, 1), range(200), strict=False)]
    numbers, verdict = settled(games)
    assert verdict == "stronger"
    assert len(numbers) < 60
    assert settled(reversed(games)) == (numbers, verdict)


@pytest.mark.parametrize("rate", [0.5, 1, 65, float("nan")])
def test_a_rate_that_cannot_be_tested_is_refused(rate):
    with pytest.raises(BadMatch, match=r"above 0\.50"):
        SequentialTest(MATCH, rate)


def test_solo_games_are_refused():
    with pytest.raises(BadMatch, match="at one table"):
        SequentialTest(Match.between("arnak", ["easy", "random"], players=1), 0.6)


def test_the_arena_stops_early_and_says_why(tmp_path):
    arguments = ["arena", "arkadia", "easy", "random", "--test", "0.9", "--workers", "1"]
    arguments += ["--results", str(tmp_path / "games.jsonl")]
    told = CliRunner().invoke(app, arguments)
    assert told.exit_code == 0
    assert "Clear: easy wins more than an even 50%." in told.stdout
    report = json.loads(CliRunner().invoke(app, [*arguments, "--json"]).stdout)
    assert report["test"]["verdict"] == "stronger"
    assert report["games"] < 12


def test_a_bot_of_another_install_plays_as_it_does_here_and_is_timed():
    here = Match.between("arkadia", ["easy", "random"]).play(0)
    there = Match.between("arkadia", [f"easy@{THIS_INSTALL}", "random"]).play(0)
    assert there.moves == here.moves
    assert there.nanoseconds[0] > 5 * there.nanoseconds[1]


def test_a_folder_with_no_working_install_is_named(tmp_path):
    with pytest.raises(meeplehall.UnknownBot, match="has no meeplehall/"):
        Match.between("arkadia", [f"easy@{tmp_path}", "random"])
    (tmp_path / "meeplehall").mkdir()
    (tmp_path / "meeplehall" / "__init__.py").write_text("raise SystemExit")
    with pytest.raises(meeplehall.UnknownBot, match="does not run"):
        Match.between("arkadia", [f"easy@{tmp_path}", "random"])
