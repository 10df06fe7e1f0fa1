"""A full database against a small one: `python -m benchmarks.server_scale [--sqlite]`.

One person has 200 whole games in each of two databases, and lists and opens them over HTTP, each
for the first time since the server started. Other people's games make up the rest. They are cut
short (`--revisions`), as 100,000 whole ones take hours to write. It also weighs a stored game.
"""

import argparse
import sys
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path
from statistics import median

from sqlalchemy import Text, cast, insert, literal, select, true

import meeplehall
from benchmarks.server_games import ENGINE, as_new_table, whole_game
from meeplehall.store.archive.writer import export_table
from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from meeplehall.store.db.migrate import open_database
from meeplehall.store.queries.keys import HOST, Grant, hash_key, new_key
from meeplehall.store.queries.tables import Tables
from tests.server.people import Chair, Person
from tests.server.servers import ServerProcess
from tests.store.postgres import Postgres

OWN_GAMES = 200
KEY = new_key()
GRANTS = [Grant(hash_key(KEY), HOST), Grant(hash_key(KEY), 0), Grant(hash_key("other"), 1)]


def add_strangers_games(database: Database, template: str, count: int) -> None:
    """Copy one table's rows many times in SQL, each time with a new id and new keys."""
    first = select(literal(1).label("n")).cte(recursive=True)
    numbers = first.union_all(select(first.c.n + 1).where(first.c.n < count))
    number = cast(numbers.c.n, Text)
    with database.write_at_length() as connection:
        for table in (schema.tables, schema.revisions, schema.grants):
            table_id, *others = table.c
            rest = [number + c if c.name == "key_hash" else c for c in others]
            rows = select(number + "stranger", *rest).select_from(numbers.join(table, true()))
            copies = rows.where(table_id == template)
            connection.execute(insert(table).from_select(list(table.c), copies))
        if not database.file:
            # As autovacuum would have done while the games were played.
            connection.exec_driver_sql("ANALYZE")


def size_in_bytes(database: Database) -> int:
    sqlite = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    with database.read() as connection:
        query = sqlite if database.file else "SELECT pg_database_size(current_database())"
        return connection.exec_driver_sql(query).scalar_one()


def weigh_games(address: str) -> None:
    print("game     players  revisions  stored kB  largest export kB")
    with closing(open_database(address)) as database:
        tables = Tables(database)
        for game in meeplehall.GAME_NAMES:
            for players in (2, 4):
                before = size_in_bytes(database)
                stored = [tables.create(whole_game(game, n, players), GRANTS) for n in range(10)]
                print(
                    f"{game:8} {players:7} {sum(x.table.revision for x in stored) / 10:10.0f} "
                    f"{(size_in_bytes(database) - before) / 10_000:10.0f} "
                    f"{max(len(export_table(tables, x)) for x in stored) / 1000:18.0f}"
                )


def seconds(call) -> float:
    start = time.perf_counter()
    call()
    return time.perf_counter() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--sqlite", action="store_true")
    parser.add_argument("--games", type=int, default=100_000)
    parser.add_argument("--revisions", type=int, default=20, help="of each stranger's game")
    options = parser.parse_args()
    games = [whole_game(game, 1) for game in meeplehall.GAME_NAMES]
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        postgres = None if options.sqlite else stack.enter_context(closing(Postgres()))

        def new_address(name: object) -> str:
            return postgres.new_database() if postgres else str(folder / f"{name}.db")

        print(f"{'PostgreSQL' if postgres else 'SQLite'}, {ENGINE} engine")
        weigh_games(new_address("weighed"))
        people, times = {}, {}
        for size in (1000, options.games):
            address = new_address(size)
            with closing(open_database(address)) as database:
                tables = Tables(database)
                for n in range(OWN_GAMES):
                    tables.create(as_new_table(games[n % 2], f"own{n}"), GRANTS)
                template = as_new_table(games[0], "template", options.revisions)
                tables.create(template, [Grant("a" * 58, HOST), Grant("a" * 58, 0), GRANTS[2]])
                add_strangers_games(database, "template", size - OWN_GAMES - 1)
                print(f"{size:,} games take {size_in_bytes(database) / 1e6:,.0f} MB")
            people[size] = Person(stack.enter_context(ServerProcess(folder, "--db", address)), KEY)
            times[size] = [], []
        for n in range(OWN_GAMES):
            for size, person in people.items():
                times[size][0].append(seconds(lambda p=person: p.get("/tables")))
                times[size][1].append(seconds(Chair(person, f"own{n}", 0).look))
    ratios = []
    for column, name in enumerate(("My games", "opening a table")):
        few, many = (1000 * median(times[size][column]) for size in people)
        ratios.append(many / few)
        print(f"{name}: median {few:.1f} ms against {many:.1f} ms, {many / few:.2f} times")
    sys.exit(0 if max(ratios) <= 2 else "a target was missed")


if __name__ == "__main__":
    main()
