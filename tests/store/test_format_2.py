"""A club and games stored by the release that settled format 2. The files are never made again.

If a test here fails, users' stored games would break too: add a migration or a new format version.
"""

import gzip
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import select

from meeplehall.store.archive.reader import read_game_file
from meeplehall.store.db import schema
from meeplehall.store.db.copy import copy_database
from meeplehall.store.db.migrate import open_database
from meeplehall.store.notices import outbox
from meeplehall.store.queries import chat, history
from meeplehall.store.queries.tables import Tables
from tests.server.people import Chair, Person, refusal
from tests.server.servers import server_in_thread
from tests.store.games import AWKWARD, play_on

FOLDER = Path(__file__).with_name("format_2")

# The stops of each game's replay, some kinds of its steps, and one of its options.
GAMES = {
    "leaders": (17, {"pause", "resume", "rename"}, "leaders", "mystic"),
    "program": (4, {"leave", "timeout"}, "layout", "农场"),
}


def unpacked(name):
    return gzip.decompress((FOLDER / f"{name}.gz").read_bytes())


@pytest.fixture
def stored(address, tmp_path):
    """The address of the fixture, as the file itself or as a copy in PostgreSQL."""
    file = tmp_path / "club.db"
    file.write_bytes(unpacked("club.db"))
    if address != str(file):
        with closing(open_database(file)) as old, closing(open_database(address)) as new:
            copy_database(old, new)
    return address


def replay_and_continue(tables, live, name):
    database, (length, kinds, option, value) = tables.database, GAMES[name]
    stops = history.stops(database, live)
    views = [history.state_at(database, live, stop.revision).view(0) for stop in stops]
    assert [view["turn"] for view in views] == [stop.turn for stop in stops]
    assert len(stops) == length and value in live.table.options[option]
    assert kinds <= {revision.kind for revision in history.revisions(database, live)}
    assert live.table.seats[-1].program == (name == "program")
    assert live.table.seats[0].name == chat.lines(database, live.table.id, 0, 1)[0].text == AWKWARD
    assert tables.append(live, play_on(live.draft())).table.status == "finished"


def test_its_database_keeps_every_row_and_its_games_go_on(stored, tmp_path):
    (tmp_path / "as-made.db").write_bytes(unpacked("club.db"))
    with closing(sqlite3.connect(tmp_path / "as-made.db")) as old:
        listed = old.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        # No job was waiting.
        names = {name for (name,) in listed} - {"alembic_version", "jobs"}
        made = {name: old.execute(f"SELECT * FROM {name}").fetchall() for name in names}
    assert len(made) == 25 and all(made.values())

    with closing(open_database(stored)) as database:
        with database.read() as connection:
            for name, rows in made.items():
                found = connection.execute(select(schema.metadata.tables[name]))
                assert set(map(tuple, found)) == set(rows), name
        waiting = outbox.due(database, {"mail": -(10**9), "channel": -(10**9)}, [])
        assert len(waiting) == 12 and {"turn", "offer-pause"} < {each.kind for each in waiting}
        tables = Tables(database)
        for name in GAMES:
            replay_and_continue(tables, tables.open(name)[0], name)


def test_its_players_find_all_that_they_had(stored):
    with server_in_thread(stored) as server:
        bo, cy = (Person(server, f"format-2-key-of-{x}".ljust(32, "-")) for x in ("bo", "cy"))
        ann = Person(server)
        ann.post("/me/join", **ann.post("/sign-in", name="Ann", password="correct horse"))

        data = ann.get("/me/data")
        assert (data["player"]["name"], len(data["devices"])) == (AWKWARD, 3)
        assert {table["id"] for table in data["tables"]} == {*GAMES, "rated", "invited"}
        assert [bool(puzzle["solved"]) for puzzle in data["puzzles"]] == [True, False]
        assert [game["accuracy"] for game in data["reviewed_games"]] == [36.2]
        layouts = ann.get("/games/arkadia/options/layout/files")
        assert (layouts["own"][0]["name"], layouts["default"]["name"]) == ("我的盒子", "Club")

        standings = bo.get("/standings", game="arnak")["players"]
        assert [(each["name"], each["wins"]) for each in standings] == [(AWKWARD, 1), ("Bo", 0)]
        rated = bo.get("/tables/rated")["table"]
        assert (rated["title"], rated["result"]["scores"]) == ("决赛", [13, 10])
        review = bo.get("/tables/rated/review")["review"]
        assert len(review["turns"]) == 7 and review["mistakes"]
        ways = bo.get("/me/notices")
        assert ways["mail"]["confirmed"] and ways["channel"]["on"]

        assert cy.get("/me/notices")["push"]["on"]
        assert [table["id"] for table in cy.get("/invitations")["tables"]] == ["invited"]
        assert refusal(cy.send("GET", "/lobby")) == (403, "members-only")
        cy.post("/club/join", password="open sesame")
        assert cy.sit("invited", "Cy").look()["table"]["status"] == "playing"

        # However long ago the files were made, no server has run since, so no time was spent.
        mover = Chair(bo, "leaders", 1)
        assert mover.send("undo").is_success
        assert mover.look()["table"]["clock"]["left"][1] > 86_000


@pytest.mark.parametrize("name", GAMES)
def test_its_exported_games_import_replay_and_continue(tables, name):
    text = unpacked(f"{name}.json")
    assert json.loads(text)["version"] == 2
    draft, lines = read_game_file(text)
    replay_and_continue(tables, tables.create(draft, [], lines), name)
