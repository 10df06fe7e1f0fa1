"""A long run of Schemathesis, on both databases: `python -m benchmarks.server_fuzz`."""

import argparse
import tempfile
from contextlib import closing
from pathlib import Path

from tests.server.faulty_bots import at_random
from tests.server.fuzzing import NO_LIMITS, fuzz
from tests.server.servers import server_in_thread
from tests.store.postgres import Postgres


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--examples", type=int, default=100, help="for each operation")
    examples = parser.parse_args().examples
    with tempfile.TemporaryDirectory() as folder, closing(Postgres()) as postgres:
        addresses = {"SQLite": Path(folder, "club.db"), "PostgreSQL": postgres.new_database()}
        for name, address in addresses.items():
            with server_in_thread(address, at_random, limits=NO_LIMITS) as server:
                statuses = fuzz(server, examples)
            print(f"{name}: {statuses.total():,} requests, {dict(sorted(statuses.items()))}")


if __name__ == "__main__":
    main()
