"""The lobby and the standings in a full database: `python -m benchmarks.server_club [--sqlite]`.

Two servers hold 1,000 and 100,000 games and are asked in turn. Both have 20 listed tables and 24
members, and all their other games are rated ones of Arnak, the last 200 of them this season. Those
are copies of one short table, with random places, as 100,000 whole games take hours to write.
"""

import argparse
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from sqlalchemy import insert

from benchmarks.server_scale import add_strangers_games, seconds
from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from meeplehall.store.db.migrate import open_database
from meeplehall.store.players import devices, roster
from meeplehall.store.queries.keys import hash_key, new_key
from meeplehall.store.queries.tables import Tables
from meeplehall.store.standings.tallies import Tallies
from tests.server.club.members import Player
from tests.server.people import HERE, INVITED
from tests.server.servers import ServerProcess
from tests.server.standings.rated_games import beats
from tests.store.games import drafted
from tests.store.postgres import Postgres

MEMBERS, LISTED, SEASON_GAMES, ROUNDS = 24, 20, 200, 60
KEYS = [new_key() for _ in range(MEMBERS)]
NOW, HOUR = time.time(), 3600
SEASON = {"from": datetime.fromtimestamp(NOW - (SEASON_GAMES + 0.5) * HOUR, UTC).isoformat()}


def fill(database: Database, games: int) -> None:
    members = [devices.enrol(database, hash_key(key)).player for key in KEYS]
    template = drafted()
    template.change(id="template")
    template.change_seat(1, resigned=True)
    template.note("resign", 1)
    Tables(database).create(template, [])
    add_strangers_games(database, "template", games)
    random = Random(1)
    with database.write_at_length() as connection:
        for number, member in enumerate(members):
            roster.rename(connection, member, f"Member {number}")
        rows = [
            {
                "table_id": f"{number}stranger",
                "seat": seat,
                "game": "arnak",
                "number": number,
                "ended": NOW - (games + 1 - number) * HOUR,
                "player": member,
                "place": seat + 1,
                "score": 80 - 9 * seat,
                "resigned": False,
            }
            for number in range(1, games + 1)
            for seat, member in enumerate(random.sample(members, 2))
        ]
        connection.execute(insert(schema.results), rows)
        ledger = {"game": "arnak", "last_number": games, "edition": "first"}
        connection.execute(insert(schema.ledgers), ledger)
        if not database.file:
            connection.exec_driver_sql("ANALYZE")


def cpu_to_add_up(database: Database) -> float:
    start = time.process_time()
    with Tallies(database).current("arnak"):
        return time.process_time() - start


def one_round(ann: Player, bo: Player, number: int) -> dict[str, float]:
    standings = partial(ann.get, "/standings", game="arnak")
    unseen = datetime.fromtimestamp(NOW + number, UTC).isoformat()
    times = {
        "Lobby": seconds(partial(ann.get, "/lobby")),
        "Standings": seconds(standings),
        "Head-to-head": seconds(
            partial(ann.get, "/standings/head-to-head", game="arnak", player=ann.id)
        ),
        "A season": seconds(partial(standings, **SEASON)),
        "A season that is new to the server": seconds(partial(standings, **SEASON, to=unseen)),
    }
    beats(ann, bo)
    return {**times, "Standings just after a game": seconds(standings)}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sqlite", action="store_true")
    parser.add_argument("--games", type=int, default=100_000)
    options = parser.parse_args()
    sizes = (1000, options.games)
    times = defaultdict(list)
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = None if options.sqlite else stack.enter_context(closing(Postgres()))
        print("PostgreSQL" if postgres else "SQLite")
        pairs = {}
        for size in sizes:
            address = postgres.new_database() if postgres else str(folder / f"{size}.db")
            with closing(open_database(address)) as database:
                fill(database, size - LISTED - 1)
                print(f"Adding up {size:,} games afresh: {cpu_to_add_up(database):.2f} s of CPU")
            server = stack.enter_context(ServerProcess(folder, "--db", address))
            ann, bo = pairs[size] = Player(server, "Ann", KEYS[0]), Player(server, "Bo", KEYS[1])
            for _ in range(LISTED):
                bo.create(HERE, INVITED, listed=True)
            assert len(ann.ids("/lobby")) == LISTED
            assert ann.get("/standings", game="arnak")["games"] == size - LISTED - 1
            assert ann.get("/standings", game="arnak", **SEASON)["games"] == SEASON_GAMES
        for number in range(ROUNDS):
            for size, pair in pairs.items():
                for name, taken in one_round(*pair, number).items():
                    times[name, size].append(taken)
    ratios = []
    for name in dict.fromkeys(name for name, _ in times):
        few, many = (1000 * median(times[name, size]) for size in sizes)
        ratios.append(many / few)
        print(f"{name}: median {few:.1f} ms against {many:.1f} ms, {many / few:.2f} times")
    sys.exit(0 if max(ratios) <= 2 else "a target was missed")


if __name__ == "__main__":
    main()
