"""The base games' speed in two builds, in one run: `python -m benchmarks.builds OLD NEW`.

Each folder holds an importable `meeplehall`, as `tools.engine` leaves one. The builds take turns at
each measure of `benchmarks.engine`, and a ratio is the median of those pairs.
"""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import meeplehall
from benchmarks.engine import ROOT, SAMPLE_GAMES, after, eager_game, rate, works_of

MEASURES = ("decisions", "eager", "clones", "resamples", "observations", "steps")


class Build:
    """What a build's own process is asked."""

    def accepts(self, game: str, seed: int, moves: list[int]) -> bool:
        try:
            return after(game, seed, moves).to_move is None
        except meeplehall.IllegalMove:
            return False

    def prepare(self, game: str, records: list[list[int]]) -> None:
        self.works = works_of(game, records)

    def rate(self, game: str, measure: str, seconds: float) -> float:
        return rate(self.works[game, measure], seconds)


def serve() -> None:
    build = Build()
    for method, *arguments in map(json.loads, sys.stdin):
        print(json.dumps(getattr(build, method)(*arguments)), flush=True)


def start(folder: Path) -> subprocess.Popen[str]:
    return subprocess.Popen(
        [sys.executable, "-c", "from benchmarks.builds import serve; serve()"],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(folder.resolve())},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    )


def ask(build: subprocess.Popen[str], *request: object) -> Any:
    assert build.stdin and build.stdout
    print(json.dumps(request), file=build.stdin, flush=True)
    return json.loads(build.stdout.readline())


def shared_game(builds: list[subprocess.Popen[str]], game: str, seed: int) -> list[int]:
    """A corrected ruling can make one build refuse a move, and then the game is played anew."""
    rng = Random(seed)
    for _ in range(100):
        moves = eager_game(game, seed, rng)
        if all(ask(build, "accepts", game, seed, moves) for build in builds):
            return moves
    sys.exit(f"The builds do not play the same {game}.")


def in_turn(builds: list[subprocess.Popen[str]], number: int, request: Any) -> list[float]:
    """Each build goes first in every other round."""
    order = -1 if number % 2 else 1
    return [ask(build, *request) for build in builds[::order]][::order]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("old", type=Path)
    parser.add_argument("new", type=Path)
    parser.add_argument("--rounds", type=int, default=41)
    parser.add_argument("--seconds", type=float, default=0.05, help="of each measure in a round")
    asked = parser.parse_args()
    for folder in asked.old, asked.new:
        if not (folder / "meeplehall").is_dir():
            parser.error(f"{folder} holds no meeplehall")
    print("| A second | Old | New | Ratio | Quartiles |\n|---|--:|--:|--:|--:|")
    with start(asked.old) as old, start(asked.new) as new:
        for game in meeplehall.GAME_NAMES:
            records = [shared_game([old, new], game, seed) for seed in range(SAMPLE_GAMES)]
            for build in old, new:
                ask(build, "prepare", game, records)
            for measure in MEASURES:
                request = ("rate", game, measure, asked.seconds)
                pairs = [in_turn([old, new], number, request) for number in range(asked.rounds)]
                rates = " | ".join(f"{median(each):,.0f}" for each in zip(*pairs, strict=True))
                low, middle, high = quantiles(second / first for first, second in pairs)
                row = f"{game}, {measure} | {rates} | {middle:.2f} | {low:.2f} to {high:.2f}"
                print(f"| {row} |", flush=True)


if __name__ == "__main__":
    main()
