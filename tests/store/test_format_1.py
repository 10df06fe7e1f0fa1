"""Games stored by the release that settled format 1. The files are never made again.

If a test here fails, users' stored games would break too: add a migration or a new format version.
"""

import gzip
from contextlib import closing
from pathlib import Path

import pytest

from meeplehall.store.archive.reader import read_game_file
from meeplehall.store.db.copy import copy_database
from meeplehall.store.db.migrate import open_database
from meeplehall.store.queries import chat, history, reviews
from meeplehall.store.queries.tables import Tables
from tests.store.games import ANN, AWKWARD, play, play_on

FOLDER = Path(__file__).with_name("format_1")

# The stops of each game's replay, then its scores or a move that goes on in mid-action.
GAMES = {
    "arnakfinished": (47, [24, 18]),
    "arkadiafinished": (69, [30, 42]),
    "arnakpaused": (13, "spend fear"),
    "arkadiapaused": (10, "worker b2"),
}


def unpacked(name):
    return gzip.decompress((FOLDER / f"{name}.gz").read_bytes())


def replay_and_continue(tables, live, name):
    database, (length, expected) = tables.database, GAMES[name]
    stops = history.stops(database, live)
    views = [history.state_at(database, live, stop.revision).view(0) for stop in stops]
    assert [view["turn"] for view in views] == [stop.turn for stop in stops]
    assert len(stops) == length
    assert live.table.seats[0].name == chat.lines(database, live.table.id, 0, 1)[0].text == AWKWARD
    if live.table.over:
        assert live.table.outcome.scores == expected
    else:
        live = play(tables, live, expected)
        assert tables.append(live, play_on(live.draft())).table.status == "finished"


def test_its_database_opens_replays_and_continues(database, tmp_path):
    (tmp_path / "old.db").write_bytes(unpacked("club.db"))
    with closing(open_database(tmp_path / "old.db")) as old:
        if not database.file:
            copy_database(old, database)
        tables = Tables(old if database.file else database)
        for name in GAMES:
            live, head = tables.open(name, ANN)
            assert 0 in head.roles
            assert (live.table.undo_to is None) == live.table.over
            replay_and_continue(tables, live, name)
        review = reviews.progress(tables.database, "arnakfinished")
        assert (review.status, review.done, len(review.summary["turns"])) == ("done", 46, 46)


@pytest.mark.parametrize("address", ["sqlite"], indirect=True)
@pytest.mark.parametrize("name", GAMES)
def test_its_exported_games_import_replay_and_continue(tables, name):
    draft, lines = read_game_file(unpacked(f"{name}.json"))
    replay_and_continue(tables, tables.create(draft, [], lines), name)
