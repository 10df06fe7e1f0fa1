"""What a move costs, beside release 1.0: `python -m benchmarks.server_moves FOLDER_OF_1.0`.

The folder holds that release compiled, from its `python -m tools.engine FOLDER`. Four servers hold
the same tables, with four sockets at each. They take turns at the same moves and the same rate, so
that a busy spell of the machine falls on all.
"""

import argparse
import asyncio
import gc
import json
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import uvloop

import meeplehall
from benchmarks import server_crowd
from benchmarks.server_crowd import Crowd, Gesture
from benchmarks.server_games import ENGINE, cpu_seconds
from meeplehall.server.process.network import allow_many_sockets
from tests.server.servers import ServerProcess
from tests.store.postgres import Postgres

SOCKETS = 4
OLD, OLD_ROUTES, SQLITE, POSTGRES = "1.0", "1.0's routes", "patches", "patches, PostgreSQL"

_TRY_MOVES = """
import json, sys, meeplehall
for saved, moves in json.load(sys.stdin):
    state = meeplehall.from_json(saved)
    try:
        for move in moves:
            state.apply(state.parse_move(move))
        print("legal")
    except meeplehall.IllegalMove:
        print("refused")
"""


def legal_in(release: Path, scripts: list[list[Gesture]], moves: int) -> list[list[Gesture]]:
    """A few rulings differ, so 1.0 would refuse some moves."""
    tries = [
        (script[0].state.to_json(), [move for gesture in script[:moves] for move in gesture.moves])
        for script in scripts
    ]
    verdicts = subprocess.check_output(
        [sys.executable, "-c", _TRY_MOVES],
        input=json.dumps(tries),
        text=True,
        env=os.environ | {"PYTHONPATH": str(release)},
    ).split()
    return [x for x, verdict in zip(scripts, verdicts, strict=True) if verdict == "legal"]


def fill_for_old_release(file: Path, source: Path) -> None:
    """Copy the columns that 1.0 has. There a key holds its seats itself."""
    with closing(sqlite3.connect(file)) as connection, connection:
        connection.execute("ATTACH ? AS new", [str(source)])
        for table in ("tables", "revisions"):
            columns = ", ".join(x[1] for x in connection.execute(f"PRAGMA table_info({table})"))
            connection.execute(f"INSERT INTO {table} SELECT {columns} FROM new.{table}")
        connection.execute(
            "INSERT INTO grants (table_id, key_hash, role) SELECT table_id, d.key_hash, role "
            "FROM new.grants g JOIN new.devices d ON d.player = g.key_hash"
        )


async def measure(options, crowds: dict[str, Crowd], postgres: Postgres) -> list[bool]:
    """Say for each rate whether the targets were met."""
    # This process's own collector pauses would count against the servers.
    gc.disable()
    await asyncio.gather(*(crowd.connect(SOCKETS) for crowd in crowds.values()))
    met = []
    for rate in options.rates:
        before = cpu_seconds(postgres.process_id())
        for crowd in crowds.values():
            crowd.seconds, crowd.cpu = [], 0.0
        for _ in range(options.rounds):
            for crowd in crowds.values():
                await crowd.play(rate, options.seconds)
        print(f"\n{options.tables:,} tables, {rate} moves a second, {ENGINE} engine")
        met.append(report(crowds))
        each = (cpu_seconds(postgres.process_id()) - before) / len(crowds[POSTGRES].seconds)
        print(f"PostgreSQL itself: {1000 * each:.2f} ms a move", flush=True)
    return met


def report(crowds: dict[str, Crowd]) -> bool:
    print(f"{'':20}  moves errors CPU ms  p50 ms  p95 ms   bytes", *meeplehall.GAME_NAMES)
    for name, crowd in crowds.items():
        print(
            f"{name:20} {len(crowd.seconds):6} {crowd.errors:6} {crowd.cpu_ms:6.2f} "
            f"{crowd.percentile_ms(50):7.1f} {crowd.percentile_ms(95):7.1f}",
            *(f"{crowd.bytes_a_move(game):7,.0f}" for game in (None, *meeplehall.GAME_NAMES)),
        )
    old, new = crowds[OLD], crowds[SQLITE]
    ratios = [
        ("Bytes, to 1.0", new.bytes_a_move() / old.bytes_a_move(), 1 / 10),
        ("CPU, to 1.0", new.cpu_ms / old.cpu_ms, 1 / 3),
        ("CPU by 1.0's routes, to 1.0", crowds[OLD_ROUTES].cpu_ms / old.cpu_ms, 2 / 3),
        ("CPU on PostgreSQL, to SQLite", crowds[POSTGRES].cpu_ms / new.cpu_ms, 1.5),
    ]
    for name, ratio, most in ratios:
        print(f"{name:30} {ratio:.3f} (at most {most:.3f})")
    sound = not any(crowd.errors for crowd in crowds.values())
    return sound and all(ratio <= most for _, ratio, most in ratios)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("release", type=Path)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--seats", type=int, default=2, help="the other sockets are spectators'")
    parser.add_argument("--rates", type=int, nargs="+", default=[150, 25], help="moves a second")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=2, help="of each server's turn")
    options = parser.parse_args()
    allow_many_sockets()
    moves_each = int(sum(options.rates) * options.rounds * options.seconds / options.tables) + 1
    scripts = server_crowd.prepare(2 * options.tables, options.seats, moves_each)
    scripts = legal_in(options.release.resolve(), scripts, moves_each)[: options.tables]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(closing(Postgres(durable=True)))
        addresses = {name: folder / f"{n}.db" for n, name in enumerate((OLD, OLD_ROUTES, SQLITE))}
        addresses[POSTGRES] = postgres.new_database()
        for name in (SQLITE, POSTGRES):
            server_crowd.store(addresses[name], scripts, options.seats)
        shutil.copy(addresses[SQLITE], addresses[OLD_ROUTES])
        crowds = {}
        for name, address in addresses.items():
            code = {"PYTHONPATH": str(options.release.resolve())} if name == OLD else {}
            server = ServerProcess(folder, "--db", address, MEEPLEHALL_BACKUPS="off", **code)
            crowds[name] = Crowd(stack.enter_context(server), scripts, name in (SQLITE, POSTGRES))
        fill_for_old_release(addresses[OLD], addresses[SQLITE])
        met = uvloop.run(measure(options, crowds, postgres))
    sys.exit(0 if met[0] else "a target was missed at the first rate")


if __name__ == "__main__":
    main()
