import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from functools import partial
from http.client import HTTPConnection

import pytest
from sqlalchemy import event, update
from websockets.exceptions import ConnectionClosed

import meeplehall
from meeplehall.server.jobs import tasks
from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from tests.server import faulty_bots
from tests.server.people import BOT, HERE, Person, refusal, taken, two_people
from tests.server.servers import ServerProcess, eventually, server_in_thread
from tests.store.games import QUIET_HAND


@pytest.mark.parametrize(
    ("think", "timeout", "cause"),
    [
        (faulty_bots.raise_error, 60, "RuntimeError"),
        (faulty_bots.die, 60, "ended its process (code 1)"),
        (faulty_bots.hang, 0.2, "took more than 0.2 s"),
    ],
)
def test_a_failing_bot_is_tried_three_times_then_the_table_goes_on(
    start, caplog, think, timeout, cause
):
    ann = Person(start(think=think, bot_timeout=timeout)).create(BOT, HERE)

    ann.wait_for_turn()

    assert [(x["kind"], x["seat"]) for x in ann.look()["log"][1:3]] == [
        ("fallback", 0),
        ("move", 0),
    ]
    assert caplog.text.count(f"the bot failed: {cause}") == 3
    assert '"format"' not in caplog.text


def test_a_bot_that_fails_twice_still_plays_its_own_turn(start, tmp_path):
    ann = Person(start(think=partial(faulty_bots.counted, tmp_path, 2))).create(BOT, HERE)
    ann.wait_for_turn()
    assert {entry["kind"] for entry in ann.look()["log"]} == {"create", "move"}


def test_a_bot_is_handed_only_resampled_states(monkeypatch):
    state, handed = meeplehall.new_game("arnak", seed=123456789), []

    class Spy:
        def choose(self, given):
            handed.append(given.to_json())
            return given.legal_moves()[0]

    monkeypatch.setattr(tasks, "new_bot", lambda *_, **__: Spy())
    moves = tasks.play_turn(state, "hard")

    assert len(handed) == len(moves) > 1
    assert "123456789" in state.to_json()
    assert "123456789" not in "".join(handed)


def test_with_the_disk_full_a_move_is_refused_and_play_goes_on_afterwards(start):
    server = start()
    ann, bo = two_people(server, setup=QUIET_HAND)
    pages = 1

    # SQLite then answers exactly as it does when the disk is full.
    @event.listens_for(server.runtime.database._engine, "checkout")
    def limit_size(connection, *_):
        connection.execute(f"PRAGMA max_page_count = {pages}")

    def step(revision):
        if revision % 2:
            return ann.attempt("play funding-car", revision=revision, request_id=f"r{revision}")
        return ann.send("undo", revision=revision, request_id=f"r{revision}")

    with bo.socket() as socket:
        revision, reply = next((n, r) for n in range(1, 200) if (r := step(n)).is_error)
        assert refusal(reply) == (503, "store-unavailable")
        assert ann.look()["revision"] == revision

        pages = 1_000_000
        assert taken(step(revision))["revision"] == revision + 1
        heard = [each["revision"] for each in socket.updates_until(revision + 1)]
        assert heard == list(range(2, revision + 2))


def test_one_unreadable_game_breaks_neither_start_up_nor_the_list(start, tmp_path):
    with server_in_thread(tmp_path / "club.db", think=faulty_bots.hang) as server:
        person = Person(server)
        broken, sound = person.create(BOT, HERE), person.create(BOT, HERE)
        with server.runtime.database.write() as connection:
            damage = update(schema.tables).where(schema.tables.c.id == broken.id)
            connection.execute(damage.values(details="[]"))

    person.server = start()

    listed = person.get("/tables")
    assert ([t["id"] for t in listed["tables"]], listed["unreadable"]) == ([sound.id], [broken.id])
    assert refusal(person.send("GET", broken.table)) == (409, "unreadable-table")
    assert sound.wait_for_turn()["table"]["to_move"] == 1
    assert person.send("DELETE", broken.table).status_code == 204


def test_a_killed_server_resumes_in_mid_action_and_a_stopped_one_finishes_its_requests(tmp_path):
    with ServerProcess(tmp_path) as server:
        ann, _ = two_people(server, setup=QUIET_HAND)
        paying = ann.play("dig camp-coins 1", request_id="dig")
        against_bot = ann.person.create(BOT, HERE)

        server.kill()
        server.start()

        assert ann.look()["position"] == paying["position"]
        assert ann.play("dig camp-coins 1", revision=1, request_id="dig") == paying
        assert taken(ann.send("undo"))["revision"] == 3
        assert against_bot.wait_for_turn()["table"]["to_move"] == 1

        with ann.socket() as socket, ThreadPoolExecutor(1) as thread:
            # The body is held back, so that this request is in hand when the signal comes.
            body = json.dumps({"id": "last", "revision": 3, "moves": ["pass"]}).encode()
            last = HTTPConnection("127.0.0.1", server.port, timeout=90)
            headers = {"Authorization": f"Bearer {ann.person.key}", "Content-Length": len(body)}
            last.request("POST", f"/api/v1{ann.path}/moves", headers=headers)
            ann.look()
            stopping = thread.submit(server.stop)
            with pytest.raises(ConnectionClosed, match="1012"):
                socket.next()
            last.send(body)
            assert json.load(last.getresponse())["revision"] == 4
            last.close()
            stopping.result()
    assert "Traceback" not in server.log.read_text()


@contextmanager
def another_program_writing(database):
    with closing(sqlite3.connect(database.file)) as connection:
        connection.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.parametrize("writing", [Database.write, another_program_writing])
def test_a_move_that_waits_for_the_database_holds_up_no_reader(server, writing, monkeypatch):
    ann, bo = two_people(server)
    tries, visit = [], server.runtime.service.visit
    monkeypatch.setattr(server.runtime.service, "visit", lambda *x: tries.append(x) or visit(*x))
    with ThreadPoolExecutor(1) as thread:
        with writing(server.runtime.database):
            move = thread.submit(ann.play, "pass", revision=1)
            eventually(lambda: tries)
            assert bo.look()["revision"] == 1
            assert not move.done()
        assert move.result()["revision"] == 2
