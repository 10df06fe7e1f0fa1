"""One process under load: `python -m benchmarks.server_load [--postgres]`.

Two servers hold 100 and 1,000 live tables, half of each game, with a socket and an HTTP connection
for each of the two seats. They take turns at the same rate of moves, so that a busy spell of the
machine falls on both. A move's time runs from when it was due to be sent, whether or not earlier
ones were answered, until the opponent's socket has the update.
"""

import argparse
import asyncio
import gc
import json
import sys
import tempfile
import time
from collections import deque
from contextlib import ExitStack, closing
from pathlib import Path
from random import Random
from statistics import quantiles

import uvloop
from websockets.asyncio.client import connect

import meeplehall
from benchmarks.server_games import ENGINE, cpu_seconds, peak_megabytes, whole_game
from meeplehall.server.process.network import allow_many_sockets
from meeplehall.store.db.migrate import open_database
from meeplehall.store.draft import Draft, new_table
from meeplehall.store.queries.keys import Grant, hash_key, new_key
from meeplehall.store.queries.tables import Tables
from tests.server.servers import ServerProcess
from tests.store.postgres import Postgres

SIZES = (100, 1000)


class LiveTable:
    """Two browsers that play out a prepared game, so that this process has little to compute."""

    def __init__(self, number: int, game: Draft, start: int) -> None:
        self.id, self.game, self.start, self.revision = f"table{number}", game, start, 0
        self.keys = [new_key(), new_key()]
        # As a proxy would report it, so that each table counts as a client of its own.
        self.client = f"127.1.{number // 250}.{number % 250 + 1}"
        self.sockets, self.connections = [], []
        self.busy = asyncio.Lock()

    def first_draft(self) -> Draft:
        """The table opens somewhere in the middle of the game."""
        state, seats = self.game.revisions[self.start].state, self.game.table.seats
        draft = new_table(state, seats, origin="setup", seed=None, chosen_seed=False, hints=False)
        draft.change(id=self.id)
        return draft

    async def connect(self, port: int) -> None:
        url = f"ws://127.0.0.1:{port}/api/v1/tables/{self.id}/socket"
        headers = {"X-Forwarded-For": self.client}
        for seat, key in enumerate(self.keys):
            socket = await connect(url, additional_headers=headers, ping_interval=None, proxy=None)
            await socket.send(json.dumps({"type": "watch", "key": key, "seat": seat}))
            assert json.loads(await socket.recv())["revision"] == self.revision
            self.sockets.append(socket)
            self.connections.append(await asyncio.open_connection("127.0.0.1", port))

    async def move(self, due: float) -> tuple[float, int]:
        """Return the seconds until the opponent knew, and the bytes that the server sent."""
        async with self.busy, asyncio.timeout(60):
            step = self.game.revisions[self.start + self.revision + 1]
            body = json.dumps(
                {"id": step.request_id, "revision": self.revision, "moves": step.moves}
            )
            if self.connections[step.seat][0].at_eof():
                port = self.sockets[0].remote_address[1]
                self.connections[step.seat] = await asyncio.open_connection("127.0.0.1", port)
            reader, writer = self.connections[step.seat]
            writer.write(
                f"POST /api/v1/tables/{self.id}/seats/{step.seat}/moves HTTP/1.1\r\n"
                f"Host: localhost\r\nAuthorization: Bearer {self.keys[step.seat]}\r\n"
                f"X-Forwarded-For: {self.client}\r\nAccept-Encoding: gzip\r\n"
                f"Content-Length: {len(body)}\r\n\r\n{body}".encode()
            )
            told = await self.sockets[1 - step.seat].recv()
            seconds = time.perf_counter() - due
            echoed = await self.sockets[step.seat].recv()
            head = await reader.readuntil(b"\r\n\r\n")
            reply = await reader.readexactly(int(head.split(b"content-length: ")[1].split()[0]))
            self.revision += 1
            assert head.startswith(b"HTTP/1.1 200"), head
            for text in (told, echoed):
                assert text.startswith(
                    f'{{"type":"updates","updates":[{{"revision":{self.revision},'
                )
            return seconds, len(told) + len(echoed) + len(head) + len(reply)


class Crowd:
    def __init__(self, address: str, size: int, games: list[Draft], moves_each: int) -> None:
        self.size, self.tables = size, deque()
        self.seconds, self.bytes, self.errors, self.cpu, self.database_cpu = [], 0, 0, 0.0, 0.0
        random = Random(size)
        with closing(open_database(address)) as database:
            for number in range(size):
                game = games[number % len(games)]
                table = LiveTable(number, game, random.randrange(game.table.revision - moves_each))
                grants = [Grant(hash_key(key), seat) for seat, key in enumerate(table.keys)]
                Tables(database).create(table.first_draft(), grants)
                self.tables.append(table)

    async def play(self, rate: int, seconds: int) -> None:
        start, moves = time.perf_counter(), []
        for number in range(rate * seconds):
            due = start + number / rate
            while (early := due - time.perf_counter()) > 0:
                await asyncio.sleep(max(early, 0.001))
            self.tables.rotate()
            moves.append(asyncio.create_task(self.tables[0].move(due)))
        for result in await asyncio.gather(*moves, return_exceptions=True):
            if isinstance(result, BaseException):
                self.errors += 1
                print(f"error: {result!r}", file=sys.stderr)
            else:
                self.seconds.append(result[0])
                self.bytes += result[1]


async def measure(options, servers: dict[Crowd, ServerProcess], postgres: Postgres | None) -> bool:
    def used(server: ServerProcess) -> tuple[float, float]:
        return cpu_seconds(server.process.pid), cpu_seconds(
            postgres.process_id()
        ) if postgres else 0

    for crowd, server in servers.items():
        for table in crowd.tables:
            await table.connect(server.port)
    # This process's own collector pauses would count against the servers.
    gc.disable()
    for _ in range(options.rounds):
        for crowd, server in servers.items():
            before = used(server)
            await crowd.play(options.rate, options.seconds)
            after = used(server)
            crowd.cpu += after[0] - before[0]
            crowd.database_cpu += after[1] - before[1]

    print(
        f"{options.rate} moves a second, {'PostgreSQL' if postgres else 'SQLite'}, {ENGINE} engine"
    )
    print("tables  sockets   moves  errors  p50 ms  p95 ms  p99 ms  peak MB  CPU ms (db)  kB sent")
    slow = []
    for crowd, server in servers.items():
        cuts, count = quantiles(crowd.seconds, n=100), len(crowd.seconds)
        slow.append(cuts[94])
        times = " ".join(f"{1000 * cuts[percent - 1]:7.1f}" for percent in (50, 95, 99))
        print(
            f"{crowd.size:6} {2 * crowd.size:8} {count:7} {crowd.errors:7} {times} "
            f"{peak_megabytes(server.process.pid):8.0f} {1000 * crowd.cpu / count:5.2f} "
            f"({1000 * crowd.database_cpu / count:.2f}) {crowd.bytes / count / 1000:8.1f}"
        )
    print(f"p95 with {SIZES[1]:,} tables is {slow[1] / slow[0]:.2f} times that with {SIZES[0]}")
    small = all(peak_megabytes(server.process.pid) < 1024 for server in servers.values())
    # Two servers that both fall behind would have a fine ratio too.
    kept_up = max(slow) < 0.5
    return (
        small and kept_up and slow[1] <= 2 * slow[0] and not any(crowd.errors for crowd in servers)
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rate", type=int, default=200)
    parser.add_argument("--rounds", type=int, default=6)
    parser.add_argument("--seconds", type=int, default=10, help="of each round")
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    allow_many_sockets()
    moves = options.rate * options.rounds * options.seconds
    games = [whole_game(game, seed) for seed in range(5) for game in meeplehall.GAME_NAMES]
    games = [game for game in games if game.table.revision > moves // SIZES[0] + 1]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = (
            stack.enter_context(closing(Postgres(durable=True))) if options.postgres else None
        )
        servers = {}
        for size in SIZES:
            address = postgres.new_database() if postgres else str(folder / f"{size}.db")
            crowd = Crowd(address, size, games, moves // size + 1)
            servers[crowd] = stack.enter_context(ServerProcess(folder, "--db", address))
        met = uvloop.run(measure(options, servers, postgres))
    sys.exit(0 if met else "a target was missed")


if __name__ == "__main__":
    main()
