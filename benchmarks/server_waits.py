"""How long people wait at a crowded or a locked server: `python -m benchmarks.server_waits`."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from functools import partial
from pathlib import Path

from benchmarks.server_games import ENGINE
from meeplehall.store.db.database import Database
from tests.server.people import HERE, Person, two_people
from tests.server.servers import ServerProcess
from tests.server.test_failures import another_program_writing
from tests.store.postgres import Postgres

WRITERS = 60


def seconds_of(action) -> float:
    start = time.perf_counter()
    action()
    return time.perf_counter() - start


def bots_first_turn(server: ServerProcess) -> float:
    ann = Person(server).create({"kind": "bot", "bot": "easy"}, HERE, seed="1")
    return seconds_of(ann.wait_for_turn)


def crowded(folder: Path) -> None:
    with ServerProcess(folder, MEEPLEHALL_BOT_WORKERS="2") as server:
        # The first turns start the workers.
        with ThreadPoolExecutor(2) as threads:
            list(threads.map(bots_first_turn, [server] * 4))
        alone = max(bots_first_turn(server) for _ in range(5))
        reviewed = Person(server).create(HERE, seed="1")
        reviewed.finish()
        for _ in range(30):
            Person(server).create(*[{"kind": "bot", "bot": "expert"}] * 4)
        beside = max(bots_first_turn(server) for _ in range(5))
        print(
            f"slowest of 5 easy turns: {alone:.2f} s alone, {beside:.2f} s beside 30 expert tables"
        )
        reviewed.person.post(f"{reviewed.table}/review")
        beside = max(bots_first_turn(server) for _ in range(5))
        time.sleep(15)
        review = reviewed.person.get(f"{reviewed.table}/review")
        print(f"with a review too: {beside:.2f} s")
        print(f"15 s later the review has {review['done']} of {review['total']} turns")


def locked(folder: Path, name: str, address: str) -> None:
    with ServerProcess(folder, "--db", address) as server, closing(Database(address)) as database:
        ann, bo = two_people(server)
        move = partial(ann.attempt, "pass", revision=1)
        with ThreadPoolExecutor(WRITERS) as threads, another_program_writing(database):
            moves = [threads.submit(seconds_of, move) for _ in range(WRITERS)]
            reads = []
            while not all(each.done() for each in moves):
                reads += [seconds_of(bo.look), seconds_of(partial(server.http.get, "/healthz"))]
                time.sleep(0.1)
        slowest = max(each.result() for each in moves)
        print(f"{name} locked: slowest move {slowest:.1f} s, slowest read {max(reads):.1f} s")


def main() -> None:
    print(f"{ENGINE} engine")
    with tempfile.TemporaryDirectory() as scratch, closing(Postgres()) as postgres:
        folder = Path(scratch)
        locked(folder, "SQLite", str(folder / "locked.db"))
        locked(folder, "PostgreSQL", postgres.new_database())
        crowded(folder)


if __name__ == "__main__":
    main()
