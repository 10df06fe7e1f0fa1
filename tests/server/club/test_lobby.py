import pytest
from sqlalchemy import event

from meeplehall.store.db import rows
from tests.server.club.members import Player, operator
from tests.server.people import BOT, HERE, INVITED, Chair, refusal, taken
from tests.store.games import QUIET_HAND
from tests.store.postgres import shared_postgres

LOBBY = {"type": "changed", "lobby": True, "own": False}
OWN = {"type": "changed", "lobby": False, "own": True}


def test_the_lobby_has_tables_to_join_then_games_to_watch_and_nothing_unlisted(club):
    ann, bo = Player(club, "Ann"), Player(club, "Bo")
    ann.create(HERE, INVITED, label="mine")
    older = ann.create(HERE, INVITED, listed=True, title="Friday")
    playing = ann.create(HERE, BOT, listed=True)
    newer = ann.create(HERE, INVITED, listed=True)

    assert bo.ids("/lobby") == [newer.id, older.id, playing.id]
    assert bo.ids("/lobby", status="playing") == [playing.id]
    page = bo.get("/lobby", offset=1, limit=1)
    assert ([table["title"] for table in page["tables"]], page["more"]) == (["Friday"], True)
    own = {table["id"]: table | {"now": 0} for table in ann.get("/tables")["tables"]}
    assert all(table | {"now": 0} == own[table["id"]] for table in ann.get("/lobby")["tables"])

    bo.sit(newer.id)
    ann.post(f"{playing.path}/resign")
    assert bo.ids("/lobby") == [older.id, newer.id]
    operator(club).do("DELETE", older.table)
    assert [table["id"] for table in club.http.get("/api/v1/lobby").json()["tables"]] == [newer.id]


def test_only_the_host_changes_title_and_listing_and_a_rematch_keeps_them(club):
    ann, bo = Player(club, "Ann"), Player(club, "Bo")
    table = ann.create(HERE, INVITED, title="Old", label="mine")
    bo.sit(table.id)
    assert refusal(bo.send("PATCH", table.table, {"listed": True})) == (403, "not-host")

    assert ann.do("PATCH", table.table, listed=True)["title"] == "Old"
    assert ann.do("PATCH", table.table, title=None)["title"] is None
    changed = ann.do("PATCH", table.table, title="週五 <b>")
    assert (changed["title"], changed["listed"], changed["label"]) == ("週五 <b>", True, "mine")
    assert ann.do("PATCH", table.table, listed=True)["revision"] == changed["revision"]

    ann.post(f"{table.path}/resign")
    again = bo.post(f"{table.table}/rematch")
    assert (again["title"], bo.ids("/lobby")) == ("週五 <b>", [again["id"]])
    copy = taken(bo.send("POST", "/import", bo.get(f"{table.table}/export")))
    assert (copy["listed"], copy["round"]) == (False, 1)


@pytest.mark.parametrize(
    ("typed", "title"), [(" a\n\tb\0c ", "a b c"), ("", None), ("\u200b\u3000", None)]
)
def test_a_title_is_one_line_that_can_be_seen(server, typed, title):
    assert Player(server, "Ann").create(HERE, title=typed).look()["table"]["title"] == title


def test_a_row_tells_the_round_and_the_last_turn_without_secrets_or_a_state(club, monkeypatch):
    host, guest, watcher = Player(club, "Ann"), Player(club, "Bo"), Player(club, "Cy")
    ann = host.create(HERE, INVITED, listed=True, setup=QUIET_HAND | {"round": 3})
    bo = guest.sit(ann.id)
    ann.play("play funding-car")
    taken(ann.send("undo"))
    ann.play("pass")
    assert watcher.get("/lobby")["tables"][0]["last_turn"] is None
    ann.play("end-turn")
    (row,) = watcher.get("/lobby")["tables"]
    assert (row["round"], row["last_turn"]["seat"], row["last_turn"]["events"]) == (3, 0, ["pass"])

    while (table := ann.look()["table"])["round"] == 3:
        mover = (ann, bo)[table["to_move"]]
        legal = mover.look()["position"]["legal"]
        mover.play(next(move for move in ("pass", "end-turn", "keep-rest") if move in legal))
    with monkeypatch.context() as patch:
        patch.delattr(rows, "inflate")
        (row,) = watcher.get("/lobby")["tables"]
    assert (row["round"], row["seed"], row["you"]["may_see_all"]) == (4, None, False)

    seen = Chair(watcher, ann.id).look()
    live, _ = club.runtime.service.tables.open(ann.id)
    assert seen["position"]["view"] == live.state.view(None) != live.state.view(0)
    assert not [each for entry in seen["log"] for each in entry["events"] if "only" in each]
    for path in ("?seat=0", "/export", "/replay/0?everything=true"):
        assert watcher.send("GET", ann.table + path).status_code == 403


def test_the_lobby_is_read_from_its_index_in_order(club):
    database, asked = club.runtime.database, []

    def note(_connection, _cursor, statement, parameters, *_):
        if "lobby_order" in statement:
            asked.append((statement, parameters))

    with database.read() as connection:
        event.listen(connection.engine, "before_cursor_execute", note)
        club.http.get("/api/v1/lobby")
        event.remove(connection.engine, "before_cursor_execute", note)
    ((statement, parameters),) = asked
    with database.write() as connection:
        if not database.file:
            # A table this small is otherwise read whole.
            connection.exec_driver_sql("SET LOCAL enable_sort = off")
        explain = "EXPLAIN QUERY PLAN" if database.file else "EXPLAIN"
        plan = str(connection.exec_driver_sql(f"{explain} {statement}", parameters).all())
    assert "tables_in_lobby" in plan and "TEMP B-TREE" not in plan and "Sort" not in plan


@pytest.mark.parametrize("servers", [1, 2])
def test_a_home_page_hears_of_what_it_shows_and_of_nothing_else(start, servers):
    if servers == 1:
        here = there = start()
    else:
        address = shared_postgres().new_database()
        here, there = start(address), start(address)
    ann, bo = Player(here, "Ann"), Player(there, "Bo")
    mine = ann.create(HERE, INVITED, setup=QUIET_HAND)
    bo.sit(mine.id)
    others = ann.create(HERE, HERE, listed=True, setup=QUIET_HAND)
    with Chair(bo, others.id).socket() as socket:
        # News keeps its order, so once this has come, nothing earlier is on its way.
        others.play("play funding-car")
        socket.updates_until(1)
    with bo.home_page(mine.id) as home:
        others.play("pass", "end-turn")
        ann.create(HERE, INVITED)
        mine.play("pass", "end-turn")
        assert home.next() == OWN

        listed = ann.create(HERE, INVITED, listed=True)
        assert home.next() == LOBBY
        ann.create(HERE, bo.guest)
        assert home.next() == OWN
        ann.do("PATCH", listed.table, title="Now")
        assert home.next() == LOBBY
        ann.do("DELETE", listed.table)
        assert home.next() == LOBBY
        operator(here).do("PATCH", "/club", closed=True)
        assert home.next() == LOBBY
