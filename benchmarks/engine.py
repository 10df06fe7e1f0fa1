"""The engine's speed beside catanatron and OpenSpiel's C++ hearts: `python -m benchmarks.engine`.

It measures the installed engine and, if that is compiled, the uncompiled source too. Everything
runs on one core and is timed in CPU time. The measures take turns in short rounds, so that a busy
spell of the machine falls on all alike, and each figure is the median of its rounds.
"""

import argparse
import gc
import os
import platform
import subprocess
import sys
import time
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from itertools import count, cycle
from pathlib import Path
from random import Random
from statistics import median

import pyspiel
from catanatron import Color, Game, RandomPlayer

import meeplehall
from meeplehall.lab import pettingzoo
from tests.conformance.deals import PROFILES, profile_of

ROOT = Path(__file__).resolve().parents[1]
PLAYERS = 4
SAMPLE_GAMES = 20

# Each yields, for ever, how many things it has just done.
Work = Iterator[int]


def settings(game: str, seed: int) -> tuple[str, dict[str, object]]:
    """The expansion is measured with everything on, and on each new track in turn."""
    if game != "arnak-leaders":
        return game, {}
    track = ("monkey", "lizard")[seed % 2]
    return "arnak", {"leaders": "random", "track": track, "expansion": True, "red_staff": True}


def deal(game: str, seed: int) -> meeplehall.State:
    name, options = settings(game, seed)
    return meeplehall.new_game(name, PLAYERS, seed, **options)


def eager_game(game: str, seed: int, rng: Random) -> list[int]:
    """The moves of a game between players who rarely pass."""
    state, moves = deal(game, seed), []
    while state.to_move is not None:
        moves.append(profile_of(state.game).eager(state, rng))
        state.apply(moves[-1])
    return moves


def after(game: str, seed: int, moves: list[int]) -> meeplehall.State:
    state = deal(game, seed)
    for move in moves:
        state.apply(move)
    return state


def random_games(game: str) -> Work:
    choose = Random(0).choice
    for seed in count():
        state, decisions = deal(game, seed), 0
        while moves := state.legal_moves():
            state.apply(choose(moves))
            decisions += 1
        yield decisions


def replays(game: str, records: list[list[int]]) -> Work:
    """Recorded beforehand, so that the players' own thinking is not timed."""
    for seed, moves in cycle(enumerate(records)):
        state = deal(game, seed)
        for move in moves:
            state.legal_moves()
            state.apply(move)
        yield len(moves)


def calls(functions: list[Callable[[], object]]) -> Work:
    batch = functions * 10
    while True:
        for function in batch:
            function()
        yield len(batch)


def pettingzoo_steps(game: str, records: list[list[int]]) -> Work:
    tables = [settings(game, seed) for seed in range(2)]
    envs = [pettingzoo.env(name, players=PLAYERS, **options) for name, options in tables]
    for seed, moves in cycle(enumerate(records)):
        env = envs[seed % 2]
        env.reset(seed=seed)
        for move in moves:
            env.last()
            env.step(move)
        yield len(moves)


def new_catan(seed: int) -> Game:
    return Game([RandomPlayer(colour) for colour in Color], seed=seed + 1)


def catan_games() -> Work:
    for seed in count():
        game = new_catan(seed)
        game.play()
        yield len(game.state.actions)


def catan_midgame(seed: int) -> Game:
    whole = new_catan(seed)
    whole.play()
    game = new_catan(seed)
    while len(game.state.actions) < len(whole.state.actions) // 2 and not game.winning_color():
        game.play_tick()
    return game


def hearts_games() -> Work:
    """The deal's chance moves take time, but are no decisions."""
    hearts, choose = pyspiel.load_game("hearts"), Random(0).choice
    while True:
        state, decisions = hearts.new_initial_state(), 0
        while moves := state.legal_actions():
            decisions += not state.is_chance_node()
            state.apply_action(choose(moves))
        yield decisions


def forced_share(game: str) -> float:
    rng, forced = Random(0), []
    for seed in range(SAMPLE_GAMES):
        state = deal(game, seed)
        while moves := state.legal_moves():
            forced.append(len(moves) == 1)
            state.apply(rng.choice(moves))
    return sum(forced) / len(forced)


def catan_forced_share() -> float:
    forced = []

    def decide(player: RandomPlayer, game: Game, actions: list[object]) -> object:
        forced.append(len(actions) == 1)
        return player.decide(game, actions)

    for seed in range(SAMPLE_GAMES):
        new_catan(seed).play(decide_fn=decide)
    return sum(forced) / len(forced)


def bytes_per_state(game: str, records: list[list[int]]) -> float:
    """Of states played from their own deals, since clones may share their parts."""
    tracemalloc.start()
    states = [after(game, seed, moves[: len(moves) // 2]) for seed, moves in enumerate(records)]
    for state in states:
        state.legal_moves()
    gc.collect()
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    return held / len(states)


def microseconds_by_quarter(game: str, records: list[list[int]]) -> list[float]:
    """The cost of a decision in each quarter of the game."""
    rounds = []
    for _ in range(9):
        spent = [0.0] * 4
        for seed, moves in enumerate(records):
            state = deal(game, seed)
            for quarter in range(4):
                part = moves[len(moves) * quarter // 4 : len(moves) * (quarter + 1) // 4]
                started = time.perf_counter()
                for move in part:
                    state.legal_moves()
                    state.apply(move)
                spent[quarter] += (time.perf_counter() - started) / len(part)
        rounds.append(spent)
    return [min(times) / len(records) * 1e6 for times in zip(*rounds, strict=True)]


def rate(work: Work, seconds: float) -> float:
    started, done = time.process_time(), 0
    while (spent := time.process_time() - started) < seconds:
        done += next(work)
    return done / spent


def works_of(game: str, records: list[list[int]]) -> dict[tuple[str, str], Work]:
    states = [after(game, seed, moves[: len(moves) // 2]) for seed, moves in enumerate(records)]
    return {
        (game, "decisions"): random_games(game),
        (game, "eager"): replays(game, records),
        (game, "clones"): calls([state.clone for state in states]),
        (game, "resamples"): calls([partial(s.resample, s.to_move, 1) for s in states]),
        (game, "observations"): calls([partial(s.observation, s.to_move) for s in states]),
        (game, "steps"): pettingzoo_steps(game, records),
    }


def measure(games: list[str], rounds: int, seconds: float) -> dict[str, dict[str, float]]:
    works = {
        ("catanatron", "decisions"): catan_games(),
        ("catanatron", "clones"): calls([catan_midgame(seed).copy for seed in range(10)]),
        ("hearts", "decisions"): hearts_games(),
    }
    figures = {"catanatron": {"forced": catan_forced_share()}, "hearts": {}}
    for game in games:
        records = [eager_game(game, seed, Random(seed)) for seed in range(SAMPLE_GAMES)]
        works |= works_of(game, records)
        figures[game] = {"forced": forced_share(game), "bytes": bytes_per_state(game, records)}
        figures[game] |= {f"q{n}": t for n, t in enumerate(microseconds_by_quarter(game, records))}
    rates = [{key: rate(work, seconds) for key, work in works.items()} for _ in range(rounds)]
    for subject, measured in works:
        figures[subject][measured] = median(taken[subject, measured] for taken in rates)
    return figures


# Each row's label, key and format, and the figure of catanatron that it is compared with.
ROWS = (
    ("Decisions a second, random players", "decisions", ",.0f", "decisions"),
    ("Decisions a second, eager players", "eager", ",.0f", "decisions"),
    ("Clones a second", "clones", ",.0f", "clones"),
    ("Resamples a second", "resamples", ",.0f", "clones"),
    ("Observations a second", "observations", ",.0f", None),
    ("PettingZoo steps a second", "steps", ",.0f", None),
    ("Random decisions with one legal move", "forced", ".0%", None),
    ("Bytes of a mid-game state", "bytes", ",.0f", None),
    *((f"Microseconds a decision, quarter {n + 1}", f"q{n}", ".1f", None) for n in range(4)),
)


def print_table(figures: dict[str, dict[str, float]]) -> None:
    engine = "Compiled" if meeplehall.COMPILED else "Uncompiled"
    print(f"| {engine} | {' | '.join(figures)} |\n|---|{'--:|' * len(figures)}")
    for label, key, form, yardstick in ROWS:
        cells = []
        for subject, measured in figures.items():
            cell = format(measured[key], form) if key in measured else ""
            if cell and yardstick and subject != "catanatron":
                cell += f" ({measured[key] / figures['catanatron'][yardstick]:.1f}x)"
            cells.append(cell)
        print(f"| {label} | {' | '.join(cells)} |")
    print(flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=PROFILES, help="measure this game alone")
    parser.add_argument("--rounds", type=int, default=7)
    parser.add_argument("--seconds", type=float, default=0.3, help="of each measure in a round")
    parser.add_argument("--one-engine", action="store_true", help="skip the uncompiled source")
    asked = parser.parse_args()
    games = [asked.game] if asked.game else list(PROFILES)
    print(f"Python {platform.python_version()}, {platform.machine()}, {PLAYERS} players\n")
    print_table(measure(games, asked.rounds, asked.seconds))
    if meeplehall.COMPILED and not asked.one_engine:
        command = [sys.executable, "-m", "benchmarks.engine", *sys.argv[1:], "--one-engine"]
        source = os.environ | {"PYTHONPATH": str(ROOT / "src")}
        subprocess.run(command, cwd=ROOT, env=source, check=True)


if __name__ == "__main__":
    main()
