import csv
import json
import os
import signal
import time
from importlib.resources import files

import pytest

from meeplehall.store.archive.reader import read_game_file


def test_simulate_prints_the_rival_beside_the_player(cli):
    arguments = "simulate arnak --players 1 --games 4 --bot random --option difficulty=5"
    player, rival = json.loads(cli(arguments, "--json"))["standings"]
    assert (player["name"], rival["name"], rival["wins"]) == ("seat 0 (random)", "rival", 4)
    assert sum(rival["points"].values()) == pytest.approx(rival["mean_score"], abs=0.1)
    table = cli(arguments)
    assert "Arnak, solo, 4 games, seed 0, difficulty=5" in table
    row = next(line for line in table.splitlines() if "Mean score" in line)
    assert row.split()[2:] == [f"{player['mean_score']:.1f}", f"{rival['mean_score']:.1f}"]


def test_simulate_takes_the_expansions_options(cli):
    options = ["leaders=captain,mystic", "track=lizard", "expansion=True", "red_staff=True"]
    arguments = "simulate arnak --games 2 --bot random --workers 1 --option "
    table = cli(arguments + " --option ".join(options))
    assert ", ".join(options) in " ".join(table.split())


def test_simulate_reports_cards(cli):
    text = cli("simulate arnak --games 10 --bot random --cards --csv --workers 1")
    rows = list(csv.DictReader(text.splitlines()))
    assert len(rows) > 10
    assert all(float(row["bought_rate"]) == int(row["bought"]) / 10 for row in rows[-5:])


def test_simulate_reads_a_layout_file(cli):
    text = files("meeplehall.games.arkadia").joinpath("layout.txt").read_text(encoding="utf-8")
    text = text.replace("monastery", "修道院")
    arguments = "simulate arkadia --games 2 --bot random --json --workers 1"
    (cli.folder / "box.txt").write_text(text, encoding="utf-16", newline="\r\n")
    own = json.loads(cli(arguments, "--option", "layout=box.txt"))
    assert "修道院" in own["options"]["layout"] and own["games"] == 2
    assert "cannot read the layout" in cli(arguments, "--option", "layout=no.txt", fails=True)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("simulate arnak --option side=fish", "bird, snake"),
        ("simulate arnak --option leaders=captain,pirate", "cannot be 'pirate'"),
        ("simulate arnak --option leaders=mystic,mystic", "names mystic twice"),
        ("simulate arkadia --option layout=~nobody-here/box.txt", "cannot read the layout"),
        ("simulate arnak --option snake", "name=value"),
        ("arena arkadia random random --results .", "cannot write to"),
    ],
)
def test_bad_input_gets_its_cause(cli, arguments, said):
    assert said in cli(arguments, fails=True)


def test_results_depend_on_the_seed_alone(cli, odd):
    arguments = "arena arkadia --games 8 --json random"
    bot = odd("Unseeded")
    report = json.loads(cli(arguments, bot, "--workers", 1))
    assert report["games"] == 8 and report["forfeits"] == []
    assert json.loads(cli(arguments, bot, "--workers", 3)) == report
    assert json.loads(cli(arguments, bot, "--seed", 1))["standings"] != report["standings"]


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_ctrl_c_keeps_what_is_finished_and_the_run_resumes(cli):
    (cli.folder / "bot.py").write_text(
        "import os, time\n"
        "class Bot:\n"
        "    def __init__(self):\n"
        "        with open('starts', 'a') as starts:\n"
        "            starts.write('x')\n"
        "        if os.path.getsize('starts') == 4:\n"
        "            time.sleep(99)\n"
        "    def choose(self, state):\n"
        "        return state.legal_moves()[0]\n"
    )
    starts = cli.folder / "starts"
    starts.touch()
    arguments = "arena arkadia random bot.py:Bot --games 6 --workers 1 --json"
    process = cli.start(arguments, start_new_session=True)
    while starts.stat().st_size < 4:
        assert process.poll() is None
        time.sleep(0.05)
    os.killpg(process.pid, signal.SIGINT)
    output, errors = process.communicate()
    assert (process.returncode, json.loads(output)["games"]) == (130, 3)
    assert "Stopped after 3 of 6 games" in errors and "Traceback" not in errors
    resumed = cli(arguments)
    assert starts.stat().st_size == 4 + 3
    assert cli(arguments) == resumed
    assert starts.stat().st_size == 4 + 3 + 6


@pytest.mark.skipif(os.name == "nt", reason="sends a POSIX signal")
def test_time_spent_suspended_forfeits_no_game(cli):
    (cli.folder / "bot.py").write_text(
        "import os, time\n"
        "class Bot:\n"
        "    def choose(self, state):\n"
        "        if not os.path.exists('thinking'):\n"
        "            time.sleep(0.3)\n"
        "            open('thinking', 'w').close()\n"
        "            while not os.path.exists('resumed'):\n"
        "                time.sleep(0.01)\n"
        "            time.sleep(0.3)\n"
        "        return state.legal_moves()[0]\n"
    )
    arguments = "arena arkadia random bot.py:Bot --games 2 --workers 1 --json --move-seconds 3"
    process = cli.start(arguments, start_new_session=True)
    while not (cli.folder / "thinking").exists():
        assert process.poll() is None
        time.sleep(0.02)
    os.killpg(process.pid, signal.SIGSTOP)
    time.sleep(3.2)
    (cli.folder / "resumed").touch()
    os.killpg(process.pid, signal.SIGCONT)
    report = json.loads(process.communicate()[0])
    assert (report["games"], report["forfeits"]) == (2, [])


@pytest.mark.parametrize("bot", ["First", "Raises"])
def test_any_game_is_saved_as_a_file_that_imports(cli, odd, bot):
    text = cli("arena arnak --only 7 --save games --csv random", odd(bot))
    rows = list(csv.DictReader(text.splitlines()))
    state = read_game_file((cli.folder / "games" / "arnak-0-7.json").read_bytes())[0].state
    if bot == "First":
        assert state.scores() == [int(row["best_score"]) for row in reversed(rows)]
    else:
        assert (state.to_move, rows[1]["forfeits"]) == (0, "1")
