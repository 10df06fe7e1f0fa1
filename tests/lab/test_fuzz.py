"""A damaged bot's name, table's link or file of results gets a named error, or else works."""

import json
import shutil
import sys

import meeplehall
from meeplehall.bots.planners import WEIGHTS
from meeplehall.lab.entrants import Entrant
from meeplehall.lab.errors import BadMatch, CannotJoin
from meeplehall.lab.journal import Journal
from meeplehall.lab.match import Match
from meeplehall.lab.remote.link import Link
from meeplehall.lab.standings import card_rates, standings
from tests.damage import damaged, fuzz, spliced, tries

BOT = "class Mine:\n    def choose(self, state):\n        return state.legal_moves()[0]\n"


def test_damaged_bot_names(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [*sys.path, str(tmp_path)])
    (tmp_path / "fuzzed_bot.py").write_text(BOT, encoding="utf-8")
    shutil.copy(WEIGHTS / "arnak.npz", "own.npz")
    names = ["random", "easy:own.npz", "easy@older", "fuzzed_bot.py:Mine", "fuzzed_bot:Mine"]

    def makes_a_bot(entrant, _):
        assert entrant.short_name and callable(entrant.new_bot(1).choose)

    refused = fuzz(
        tries(500),
        lambda rng: spliced(rng.choice(names), rng),
        lambda name: Entrant.named(name, "arnak"),
        makes_a_bot,
        (meeplehall.UnknownBot, meeplehall.BadWeights),
    )
    assert 0.5 < refused < 1


def test_damaged_links():
    """They are only read, and nothing is sent."""
    whole = f"http://127.0.0.1:8642/table/abc123#key={'k' * 43}"

    def hides_its_key(link, _):
        assert Link.read(link.public) == Link(link.site, link.table, None)

    refused = fuzz(
        tries(500), lambda rng: spliced(whole, rng), Link.read, hides_its_key, CannotJoin
    )
    assert 0.1 < refused < 1


def test_damaged_results(tmp_path):
    match = Match.between("arnak", ["random", "random"])
    journal = Journal(match, tmp_path / "results.jsonl")
    assert list(journal.open()) == []
    heading, played = journal.path.read_bytes(), vars(match.play(0))

    def spoil(rng):
        if rng.random() < 0.3:
            return spliced(heading + json.dumps(played).encode() + b"\n", rng)
        outcome, change = damaged(played, played, rng)
        return heading + json.dumps(outcome).encode() + b"\n", change

    def read(data):
        journal.path.write_bytes(data)
        return list(journal.open())

    def report(outcomes, _):
        json.dumps([standings(match, outcomes, timing=True), card_rates(match, outcomes)])

    assert 0.1 < fuzz(tries(200), spoil, read, report, BadMatch) < 1
