"""One process with many open tables: `python -m benchmarks.server_load [--postgres]`.

Every table has its sockets open, is pinged as by a page that is being looked at, and moves at a
steady pace. A move's time runs from when it was due until every socket of its table has it.
"""

import argparse
import asyncio
import gc
import sys
import tempfile
from contextlib import ExitStack, closing
from pathlib import Path

import uvloop

from benchmarks import server_crowd
from benchmarks.server_crowd import Crowd
from benchmarks.server_games import ENGINE, peak_megabytes
from meeplehall.server.process.network import allow_many_sockets
from tests.server.servers import ServerProcess
from tests.store.postgres import Postgres

MOST_MEGABYTES = 2000
MOST_MS_AT_95 = 100


async def measure(options, crowd: Crowd) -> None:
    # This process's own collector pauses would count against the server.
    gc.disable()
    await crowd.connect(options.sockets)
    pinging = asyncio.create_task(crowd.keep_pinging())
    await crowd.play(options.tables / options.pace, options.seconds)
    assert not pinging.done(), pinging.exception()
    pinging.cancel()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=10_000)
    parser.add_argument("--sockets", type=int, default=1, help="at each table of two seats")
    parser.add_argument("--pace", type=float, default=30, help="seconds between a table's moves")
    parser.add_argument("--seconds", type=int, default=60)
    parser.add_argument("--postgres", action="store_true")
    options = parser.parse_args()
    allow_many_sockets()
    scripts = server_crowd.prepare(options.tables, 2, int(options.seconds / options.pace) + 1)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        address = str(folder / "club.db")
        if options.postgres:
            address = stack.enter_context(closing(Postgres(durable=True))).new_database()
        server_crowd.store(address, scripts, min(2, options.sockets))
        server = stack.enter_context(ServerProcess(folder, "--db", address))
        crowd = Crowd(server, scripts, patches=True)
        uvloop.run(measure(options, crowd))
        megabytes = peak_megabytes(server.process.pid)
    print(f"{options.tables:,} tables, {'PostgreSQL' if options.postgres else 'SQLite'}, {ENGINE}")
    print(f"{len(crowd.seconds):,} moves in {options.seconds} s, {crowd.errors} errors")
    print(", ".join(f"p{n} {crowd.percentile_ms(n):.1f} ms" for n in (50, 95, 99)))
    print(f"{megabytes:.0f} MB at the peak, {crowd.cpu / options.seconds:.0%} of a core")
    met = megabytes < MOST_MEGABYTES and crowd.percentile_ms(95) <= MOST_MS_AT_95
    sys.exit(0 if met and not crowd.errors else "a target was missed")


if __name__ == "__main__":
    main()
