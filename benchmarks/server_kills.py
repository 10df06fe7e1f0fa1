"""Kill servers under play, then check every game: `python -m benchmarks.server_kills [--club]`.

Each table has two people and a bot. A person repeats a request, with its id, until it is answered.
With `--club` the two people are on different servers of one PostgreSQL, which is crashed too.
"""

import argparse
import secrets
import sys
import tempfile
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from random import Random

import httpx

import meeplehall
from benchmarks.server_forks import ForkedServer
from benchmarks.server_games import ENGINE
from meeplehall.store.db.migrate import open_database
from meeplehall.store.queries import history, jobs
from meeplehall.store.queries.tables import Tables
from tests.server.people import BOT, HERE, INVITED, Chair, Person, taken
from tests.server.servers import ServerProcess, eventually
from tests.store.games import QUIET_HAND
from tests.store.postgres import Postgres

PATIENCE_SECONDS = 120


class Persistent(Person):
    def send(self, *arguments, **more) -> httpx.Response:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while time.monotonic() < deadline:
            with suppress(httpx.TransportError):
                reply = super().send(*arguments, **more)
                self.heard.clear()
                if reply.status_code != 503:
                    return reply
            time.sleep(0.2)
        raise TimeoutError("the server never came back")


class Club:
    def __init__(self, servers: list[ServerProcess]) -> None:
        self.people = [Persistent(servers[0]), Persistent(servers[-1])]
        self.closing = threading.Event()
        # For each table, the revision and the moves that each acknowledged request became.
        self.acknowledged: dict[str, dict[str, tuple[int, list[str]]]] = {}

    def wait_for_moves(self, count: int) -> None:
        def total() -> int:
            return sum(map(len, list(self.acknowledged.values())))

        wanted = total() + count
        eventually(lambda: total() >= wanted, PATIENCE_SECONDS)

    def keep_a_table_going(self, number: int) -> None:
        random = Random(number)
        while not self.closing.is_set():
            host = self.people[0].create(HERE, INVITED, BOT, game=meeplehall.GAME_NAMES[number % 2])
            self.acknowledged[host.id] = {}
            self._play_to_the_end([host, self.people[1].sit(host.id)], random)

    def _play_to_the_end(self, chairs: list[Chair], random: Random) -> None:
        chair, revision, moved = chairs[0], 0, time.monotonic()
        while True:
            seen = chair.look(since=revision, wait=1 if chair.seat is None else 0)
            if seen["revision"] > revision:
                revision, moved = seen["revision"], time.monotonic()
            assert time.monotonic() - moved < PATIENCE_SECONDS, f"{chair.id} is left waiting"
            to_move = seen["table"]["to_move"]
            if to_move is None:
                return
            if to_move != chair.seat:
                chair = chairs[to_move] if to_move < 2 else Chair(self.people[1], chair.id)
                continue
            request_id = secrets.token_hex(8)
            if seen["position"]["can_undo"] and random.random() < 0.1:
                moves, reply = [], chair.send("undo", revision, request_id)
            else:
                moves = [random.choice(seen["position"]["legal"])]
                reply = chair.attempt(*moves, revision=revision, request_id=request_id)
            self.acknowledged[chair.id][request_id] = taken(reply)["revision"], moves


def audit(address: str, acknowledged: dict) -> Counter:
    """Compare the store with what was acknowledged, and with the engine playing it all again."""
    found = Counter(lost=0, doubled=0, diverged=0, unfinished=0, fallbacks=0)
    with closing(open_database(address)) as database:
        for table_id, requests in acknowledged.items():
            live, _ = Tables(database).open(table_id)
            revisions = history.revisions(database, live)
            stored = [r for r in revisions if r.kind in ("move", "undo") and r.seat < 2]
            by_request = {r.request_id: (r.number, r.moves) for r in stored}
            kept = sum(by_request.get(request) == made for request, made in requests.items())
            state = meeplehall.new_game(live.table.game, 3, int(live.table.seed))
            for move in history.moves_between(database, live, 0, live.table.revision):
                state.apply(state.parse_move(move))
            found.update(
                games=1,
                acknowledged=len(requests),
                bot_moves=sum(r.kind == "move" and r.seat == 2 for r in revisions),
                lost=len(requests) - kept,
                doubled=len(stored) - kept,
                diverged=int(state.to_json() != live.state.to_json()),
                unfinished=int(live.table.status != "finished"),
                fallbacks=sum(r.kind == "fallback" for r in revisions),
            )
    return found


def race(servers: list[ServerProcess], times: int) -> int:
    """Return how often exactly one of two moves for one revision, at two servers, was taken."""
    ann = Person(servers[0]).create(HERE, HERE, setup=QUIET_HAND)
    tabs = [ann, Chair(Person(servers[1], ann.person.key), ann.id, 0)]
    together, exactly_one = threading.Barrier(2), 0

    def attempt(tab: Chair, move: str, revision: int) -> int:
        together.wait()
        return tab.attempt(move, revision=revision).status_code

    with ThreadPoolExecutor(2) as threads:
        for revision in range(0, 2 * times, 2):
            moves = ["play funding-car", "play funding-ship"]
            exactly_one += sorted(threads.map(attempt, tabs, moves, [revision] * 2)) == [200, 409]
            taken(ann.send("undo", revision + 1))
    return exactly_one


def strike(club: Club, postgres: Postgres | None, address: str, kills: int, restarts: int) -> int:
    """Return how many of the kills fell while a bot's turn was waiting or in hand."""
    random, during_bot_turns = Random(1), 0
    faults = ["kill"] * kills + ["restart"] * (restarts if postgres else 0)
    random.shuffle(faults)
    with closing(open_database(address)) as database:
        for fault in faults:
            club.wait_for_moves(random.randint(5, 25))
            time.sleep(random.uniform(0, 0.1))
            if fault == "restart":
                postgres.stop()
                postgres.start()
                continue
            victim = random.choice(club.people).server
            victim.kill()
            during_bot_turns += jobs.waiting(database, "bot") > 0
            # Only the servers may have SQLite open, so that each start recovers from its log.
            database.close()
            victim.start()
    return during_bot_turns


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--club", action="store_true")
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--restarts", type=int, default=3, help="of PostgreSQL")
    parser.add_argument("--tables", type=int, default=6)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = stack.enter_context(closing(Postgres(durable=True))) if options.club else None
        address = postgres.new_database() if postgres else str(folder / "club.db")
        servers = [
            stack.enter_context(ForkedServer(folder, "--db", address, MEEPLEHALL_BOT_WORKERS="1"))
            for _ in range(2 if postgres else 1)
        ]
        club = Club(servers)
        with ThreadPoolExecutor(options.tables) as threads:
            playing = [threads.submit(club.keep_a_table_going, n) for n in range(options.tables)]
            try:
                during = strike(club, postgres, address, options.kills, options.restarts)
            finally:
                club.closing.set()
            for table in playing:
                table.result()
        found = audit(address, club.acknowledged)
        print(f"{options.kills} kills ({during} with a bot's turn due), {ENGINE} engine")
        if postgres:
            found["bad_races"] = 200 - race(servers, 200)
            print(f"2 servers, {options.restarts} crashes of PostgreSQL, 200 races for a revision")
        found["server_errors"] = sum(s.log.read_text().count(" ERROR ") for s in servers)
    for name, count in found.items():
        print(f"{name.replace('_', ' '):14} {count:7,}")
    if any(n for name, n in found.items() if name not in ("games", "acknowledged", "bot_moves")):
        sys.exit("a game came to harm")


if __name__ == "__main__":
    main()
