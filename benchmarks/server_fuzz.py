"""A long run of the fuzzers, on both databases: `python -m benchmarks.server_fuzz`."""

import argparse
import tempfile
from collections import Counter
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from tests.server.faulty_bots import at_random
from tests.server.fuzzing.routes import NO_LIMITS, fuzz_routes, never_taken
from tests.server.fuzzing.sockets import fuzz_socket
from tests.server.notices.club import club_with_stand_ins
from tests.server.servers import Server, server_in_thread
from tests.store.postgres import Postgres


def _start(stack: ExitStack, address: Path | str, **settings: object) -> Server:
    server: Server = stack.enter_context(
        server_in_thread(address, at_random, limits=NO_LIMITS, **settings)
    )
    return server


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=100, help="for each operation")
    parser.add_argument("--messages", type=int, default=2000, help="on a socket, for each game")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, closing(Postgres()) as postgres:
        addresses = {"SQLite": Path(folder, "club.db"), "PostgreSQL": postgres.new_database()}
        for name, address in addresses.items():
            with ExitStack() as stack:
                club = stack.enter_context(club_with_stand_ins(partial(_start, stack)))
                server = club.start(address)
                by_route = fuzz_routes(club, options.examples)
                replies = fuzz_socket(server, options.messages)
            statuses = sum(by_route.values(), Counter())
            print(f"{name}: {statuses.total():,} requests, {dict(sorted(statuses.items()))}")
            print(f"  of {len(by_route)} routes, these took none: {never_taken(by_route)}")
            print(f"  the socket: {dict(replies.most_common())}")


if __name__ == "__main__":
    main()
