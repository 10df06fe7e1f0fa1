"""A full disk, a locked or damaged database, and a server that is killed."""

import json
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from http.client import HTTPConnection

import psycopg
import pytest
from sqlalchemy import event, update
from websockets.exceptions import ConnectionClosed

from meeplehall.server.process.runs import Run
from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from meeplehall.store.db.write_queue import PATIENT_WRITERS
from tests.server import faulty_bots
from tests.server.people import BOT, HERE, Person, refusal, taken, two_people
from tests.server.servers import ServerProcess, eventually, server_in_thread
from tests.store.games import QUIET_HAND
from tests.store.postgres import shared_postgres


def test_with_the_disk_full_a_move_is_refused_and_play_goes_on_afterwards(start):
    server = start(metrics=True)
    ann, bo = two_people(server, setup=QUIET_HAND)
    pages = 1

    # SQLite then answers exactly as it does when the disk is full.
    @event.listens_for(server.runtime.database._writer, "begin")
    def limit_size(connection):
        connection.connection.driver_connection.execute(f"PRAGMA max_page_count = {pages}")

    def step(revision):
        if revision % 2:
            return ann.attempt("play funding-car", revision=revision, request_id=f"r{revision}")
        return ann.send("undo", revision=revision, request_id=f"r{revision}")

    with bo.socket() as socket:
        revision, reply = next((n, r) for n in range(1, 200) if (r := step(n)).is_error)
        assert refusal(reply) == (503, "store-unavailable")
        assert ann.look()["revision"] == revision
        assert refusal(server.http.get("/healthz")) == (503, "store-unavailable")
        assert "meeplehall_database_up 0.0" in server.http.get("/metrics").text
        assert Run(server.url, server.url, server.runtime.settings.instance, "").is_running()

        pages = 1_000_000
        assert server.http.get("/healthz").is_success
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
    if database.file:
        connection, lock = sqlite3.connect(database.file), "BEGIN IMMEDIATE"
    else:
        connection = psycopg.connect(**database.psycopg_settings())
        lock = "LOCK TABLE tables IN EXCLUSIVE MODE"
    with closing(connection):
        connection.execute(lock)
        yield


@pytest.mark.parametrize("writing", [Database.write, another_program_writing])
def test_a_move_that_waits_for_the_database_holds_up_no_reader(server, writing):
    ann, bo = two_people(server)
    ann.look()
    with ThreadPoolExecutor(1) as thread:
        with writing(server.runtime.database):
            move = thread.submit(ann.play, "pass", revision=1)
            eventually(lambda: ann.id in server.runtime.moves._waiting)
            assert bo.look()["revision"] == 1
            assert not move.done()
        assert move.result()["revision"] == 2


@pytest.mark.parametrize("kind", ["sqlite", "postgresql"])
def test_a_crowd_of_writers_at_a_locked_database_is_refused_while_reads_go_on(start, kind):
    server = start() if kind == "sqlite" else start(shared_postgres().new_database())
    ann, bo = two_people(server)
    queue = server.runtime.database._queue
    with ThreadPoolExecutor(60) as threads, another_program_writing(server.runtime.database):
        moves = [threads.submit(ann.attempt, "pass", revision=1) for _ in range(60)]
        eventually(lambda: queue._writers >= PATIENT_WRITERS)

        assert bo.look()["revision"] == 1
        assert not all(move.done() for move in moves)
        # One after another, they would take five minutes, and the client would give up.
        assert {refusal(move.result()) for move in moves} == {(503, "store-unavailable")}
        assert server.http.get("/healthz").status_code == 503

    assert server.http.get("/healthz").is_success
    assert ann.play("pass", revision=1)["revision"] == 2
