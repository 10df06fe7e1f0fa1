"""Keys that release 1.0 gave out, in a database of its format."""

import json
import sqlite3
from contextlib import closing

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import Boolean, MetaData, insert

from meeplehall.store.db.database import Database
from meeplehall.store.db.migrate import MIGRATIONS
from meeplehall.store.queries.keys import hash_key, new_key
from tests.server.people import Chair, Person
from tests.server.players.steps import id_of, other_device, players_in, tables_of
from tests.server.servers import OPERATOR_KEY
from tests.store.games import ANN, AWKWARD, BO
from tests.store.postgres import shared_postgres
from tests.store.test_format_1 import GAMES, unpacked

ANN_KEY = new_key()


def old_club(file):
    """The fixture, with keys that the API takes, and with one game turned into a solo one."""
    file.write_bytes(unpacked("club.db"))
    with closing(sqlite3.connect(file)) as old, old:
        for was, key in ((ANN, ANN_KEY), (BO, OPERATOR_KEY)):
            old.execute("UPDATE grants SET key_hash = ? WHERE key_hash = ?", (hash_key(key), was))
        solo = "WHERE id = 'arnakfinished'"
        details = json.loads(old.execute(f"SELECT details FROM tables {solo}").fetchone()[0])
        del details["seats"][1]
        old.execute(f"UPDATE tables SET in_record = 1, details = ? {solo}", (json.dumps(details),))
        old.execute("DELETE FROM grants WHERE table_id = 'arnakfinished' AND role = 1")
    return file


def as_postgres(file):
    """The same rows in a PostgreSQL database that is still of format 1."""
    address, config, format_1 = shared_postgres().new_database(), Config(), MetaData()
    config.set_main_option("script_location", str(MIGRATIONS))
    with (
        closing(Database(address)) as new,
        new.write() as to,
        closing(sqlite3.connect(file)) as old,
    ):
        config.attributes["connection"] = to
        command.upgrade(config, "1")
        format_1.reflect(to, only=lambda name, _: name != "alembic_version")
        for table in format_1.sorted_tables:
            found = old.execute(f"SELECT {', '.join(table.c.keys())} FROM {table.name}")
            rows = [
                {
                    column.name: bool(value) if isinstance(column.type, Boolean) else value
                    for column, value in zip(table.c, row, strict=True)
                }
                for row in found
            ]
            if rows:
                to.execute(insert(table), rows)
    return address


@pytest.mark.parametrize("stored", [str, as_postgres], ids=["sqlite", "postgresql"])
def test_an_old_key_arrives_with_its_tables_name_and_solo_record(start, tmp_path, stored):
    server = start(stored(old_club(tmp_path / "old.db")))
    ann = Person(server, ANN_KEY)
    record = ann.get("/record")
    Chair(ann, "arkadiapaused", 0).play("worker b2")

    phone = other_device(ann)

    assert phone.get("/me")["name"] == AWKWARD and tables_of(phone) == set(GAMES)
    assert phone.get("/record") == record and record["lines"][0]["best"] == 24
    assert Chair(phone, "arkadiapaused", 0).look()["table"]["you"]["host"]
    assert players_in(Chair(ann, "arkadiafinished")) == [id_of(ann), None]

    # Release 1.0 played with the operator's key itself.
    bo = Person(server)
    assert bo.post("/me/session", operator_key=OPERATOR_KEY)["name"] == "Bo"
    assert (
        tables_of(bo) == tables_of(Person(server, OPERATOR_KEY)) == set(GAMES) - {"arnakfinished"}
    )
    assert players_in(Chair(ann, "arkadiafinished")) == [id_of(ann), id_of(bo)]
