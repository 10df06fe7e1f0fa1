import queue
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import inspect, text, update

from meeplehall.store.db import copy, notify, schema
from meeplehall.store.db.backup import back_up
from meeplehall.store.db.database import Database
from meeplehall.store.db.migrate import MIGRATIONS, open_database
from meeplehall.store.db.url import describe, parse_address
from meeplehall.store.errors import StoreUnavailable
from meeplehall.store.queries import chat, history, reviews
from meeplehall.store.queries.tables import Tables
from tests.server.servers import eventually
from tests.store.games import ANN, AWKWARD, GRANTS, PERSON_AND_BOT, drafted, play_on
from tests.store.postgres import PASSWORD, free_port, shared_postgres

NEXT_FORMAT = """
import sqlalchemy as sa
from alembic import op

revision, down_revision = "3", "2"

def upgrade():
    op.add_column("tables", sa.Column("colour", sa.Text))
    {then}
"""

only_sqlite = pytest.mark.parametrize("address", ["sqlite"], indirect=True)
only_postgres = pytest.mark.parametrize("address", ["postgresql"], indirect=True)


def next_release(folder, then="pass"):
    migrations = shutil.copytree(MIGRATIONS, folder / "migrations")
    (migrations / "versions" / "format_3.py").write_text(NEXT_FORMAT.format(then=then))
    return migrations


def test_the_migrations_make_the_schema_that_the_code_reads(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_servers_that_start_together_migrate_once(address):
    with ThreadPoolExecutor(4) as threads:
        opened = list(threads.map(open_database, [address] * 4))
    with opened[0].read() as connection:
        assert connection.exec_driver_sql("SELECT * FROM alembic_version").all() == [("2",)]
    for database in opened:
        database.close()


def test_a_newer_database_is_refused_and_left_untouched(address, tmp_path):
    with closing(open_database(address, migrations=next_release(tmp_path))) as newer:
        Tables(newer).create(drafted(), GRANTS)
    before = newer.file and newer.file.read_bytes()

    with pytest.raises(StoreUnavailable, match="format 3, which is newer"):
        open_database(address)

    assert before == (newer.file and newer.file.read_bytes())


@only_sqlite
def test_a_migration_backs_up_the_file_first(address, tables, tmp_path):
    table_id = tables.create(drafted(), GRANTS).table.id

    open_database(address, migrations=next_release(tmp_path)).close()

    (backup,) = tmp_path.glob("club.db.format-2-*.backup")
    with closing(open_database(backup, create=False)) as old:
        assert Tables(old).open(table_id)[0].table.id == table_id


def test_a_migration_that_fails_changes_nothing(address, database, tmp_path):
    with pytest.raises(ZeroDivisionError):
        open_database(address, migrations=next_release(tmp_path, then="1 / 0"))

    with database.read() as connection:
        assert "colour" not in {each["name"] for each in inspect(connection).get_columns("tables")}


def test_a_file_that_is_not_ours_is_refused_and_left_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "recipes.db")) as other:
        other.execute("CREATE TABLE recipes (name)")
    (tmp_path / "notes.txt").write_text("Not a database at all, though long enough for a header.")

    for name, cause in [("recipes.db", "another program"), ("notes.txt", "not a database")]:
        before = (tmp_path / name).read_bytes()
        with pytest.raises(StoreUnavailable, match=cause):
            open_database(tmp_path / name)
        assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("mysql://club:hunter2@127.0.0.1/club", "only SQLite and PostgreSQL"),
        ("postgresql://club:hunter2@127.0.0.1:port/club", "cannot be read"),
        ("postgresql://club:x@hunter2@127.0.0.1/club", "%40"),
        ("postgresql:/club:hunter2@127.0.0.1/club", "is given as"),
        ("club:hunter2@127.0.0.1/club", "is given as"),
        ("host=127.0.0.1 password=hunter2", "is given as"),
        ("sqlite://", "must be a file"),
    ],
)
def test_a_bad_address_is_refused_without_its_password(given, cause):
    with pytest.raises(StoreUnavailable, match=cause) as refused:
        parse_address(given)
    assert "hunter2" not in str(refused.value)


def test_a_databases_name_leaves_out_the_password_wherever_it_is():
    url = parse_address(" postgres://club:hunter2@127.0.0.1:5433/games?password=hunter2 ")
    assert describe(url) == "postgresql://club@127.0.0.1:5433/games"


@only_postgres
def test_a_wrong_password_is_named_but_not_shown(address):
    with pytest.raises(StoreUnavailable, match="password authentication failed") as refused:
        open_database(address.replace(PASSWORD, "hunter2"))
    assert "hunter2" not in str(refused.value)
    assert "\n" not in str(refused.value)


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_postgres_holds_any_text_whatever_its_encoding(encoding):
    address = shared_postgres().new_database(f"TEMPLATE template0 ENCODING {encoding}")
    with closing(open_database(address)) as database:
        table_id = Tables(database).create(drafted(), GRANTS).table.id
        chat.say(database, table_id, 0, AWKWARD, "r")

        assert Tables(database).open(table_id)[0].table.seats[0].name == AWKWARD
        assert chat.lines(database, table_id, 0, 1)[0].text == AWKWARD


@only_sqlite
def test_a_backup_taken_under_play_is_whole(database, tables, tmp_path):
    start = tables.create(drafted("arkadia"), GRANTS)

    def keep_playing(live=start):
        for seed in range(60):
            live = tables.append(live, play_on(live.draft(), 1, seed))

    with ThreadPoolExecutor(1) as thread:
        playing = thread.submit(keep_playing)
        counts = [back_up(database.file, tmp_path / f"{n}.db") for n in range(4)]
        playing.result()

    assert counts == [1] * 4
    for n in range(4):
        with closing(open_database(tmp_path / f"{n}.db", create=False)) as saved:
            live, _ = Tables(saved).open(start.table.id)
            assert history.revisions(saved, live)[-1].number == live.table.revision
    with pytest.raises(StoreUnavailable, match="never overwrites"):
        back_up(database.file, tmp_path / "0.db")


@only_sqlite
def test_a_copy_into_postgres_keeps_games_seats_chat_and_jobs(database, tables, monkeypatch):
    live = tables.create(play_on(drafted(), 30), GRANTS)
    tables.create(drafted("arkadia", PERSON_AND_BOT[::-1]), GRANTS)
    line = chat.say(database, live.table.id, 0, AWKWARD, "r")
    reviews.ask(database, live.table.id, 2)

    with closing(open_database(shared_postgres().new_database())) as target:
        with monkeypatch.context() as patched:
            honest = copy._batches

            def altering(connection, table):
                if connection.dialect.name == "postgresql":
                    connection.execute(update(schema.chat).values(seat=1))
                return honest(connection, table)

            patched.setattr(copy, "_batches", altering)
            with pytest.raises(StoreUnavailable, match="the copy of chat differs"):
                copy.copy_database(database, target)

        counts = copy.copy_database(database, target)

        assert (counts["tables"], counts["revisions"], counts["jobs"]) == (2, 32, 2)
        found, head = Tables(target).open(live.table.id, ANN)
        assert (found.table, found.state.to_json()) == (live.table, live.state.to_json())
        assert 0 in head.roles
        assert chat.lines(target, live.table.id, 0, 9) == [line]
        with pytest.raises(StoreUnavailable, match="holds games already"):
            copy.copy_database(database, target)


@only_sqlite
def test_a_commit_is_synced_past_the_drives_cache(database):
    with database.write() as connection:
        found = [connection.scalar(text(f"PRAGMA {x}")) for x in ("synchronous", "fullfsync")]
    assert found == [2, 1]


def test_an_ordinary_postgres_user_is_told_to_own_the_database():
    postgres = shared_postgres()
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute(f"CREATE USER member PASSWORD '{PASSWORD}'")
    others, own = (
        postgres.new_database(owner).replace("//club:", "//member:")
        for owner in ("", "OWNER member")
    )

    with pytest.raises(StoreUnavailable, match="createdb -O"):
        open_database(others)
    open_database(own).close()


def test_a_listener_that_cannot_connect_says_why(caplog):
    database = Database(f"postgresql://club:hunter2@127.0.0.1:{free_port()}/club")
    listener = notify.Listener(database, print, print)
    listener.start()
    try:
        eventually(lambda: "cannot listen to PostgreSQL: Connection refused" in caplog.text)
    finally:
        listener.stop()
    assert "hunter2" not in caplog.text


@pytest.mark.parametrize(
    "place",
    [
        "127.0.0.1:{port}/{name}",
        "/{name}?host=127.0.0.1:{port}",
        "/{name}?host=127.0.0.1:{closed}&host=127.0.0.1:{port}",
    ],
)
def test_a_notice_names_only_the_table_and_the_revision_and_is_for_others(place):
    postgres, heard = shared_postgres(), queue.Queue()
    name = postgres.new_database().rpartition("/")[2]
    place = place.format(port=postgres.port, closed=free_port(), name=name)
    address = f"postgresql://club:{PASSWORD}@{place}"
    database = open_database(address)
    assert database.name == f"postgresql://club@{place}"
    listener = notify.Listener(database, lambda *notice: heard.put(notice), lambda: heard.put("on"))
    listener.start()
    try:
        assert heard.get(timeout=30) == "on"
        live = Tables(database).create(drafted(), GRANTS)
        live = Tables(database).append(live, play_on(live.draft(), 1))
        with closing(open_database(address)) as other:
            Tables(other).append(live, play_on(live.draft(), 2))
        assert heard.get(timeout=30) == (notify.REVISIONS, live.table.id, 3)
    finally:
        listener.stop()
        database.close()
