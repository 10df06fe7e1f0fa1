"""Moves that are drafted from memory and committed together, on both databases."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from meeplehall.store.queries import keys, moves
from tests.server.people import refusal, two_people
from tests.server.servers import eventually, server_in_thread
from tests.store.games import QUIET_HAND
from tests.store.postgres import shared_postgres


@pytest.fixture(scope="module", params=["sqlite", "postgresql"])
def server(request, tmp_path_factory):
    sqlite = request.param == "sqlite"
    address = (
        tmp_path_factory.mktemp("moves") / "db" if sqlite else shared_postgres().new_database()
    )
    with server_in_thread(address) as running:
        yield running


@pytest.fixture
def commits(monkeypatch):
    """For each commit that has begun, how many moves it was given and then how many it stored."""
    found, store = [], moves.store

    def counted(tables, given, patience):
        found.append([len(given)])
        stored = store(tables, given, patience)
        found[-1].append(len(stored))
        return stored

    monkeypatch.setattr(moves, "store", counted)
    return found


def seated(server, **more):
    ann, _ = two_people(server, setup=QUIET_HAND, **more)
    ann.look()
    return ann


def test_moves_that_wait_share_a_commit_and_nobody_hears_before_it(server, commits):
    chairs, queue = [seated(server) for _ in range(5)], server.runtime.database._queue
    with ThreadPoolExecutor(5) as threads, chairs[1].socket() as socket:
        with pytest.MonkeyPatch.context() as patched:
            turns = type(queue._turns)(0)
            patched.setattr(queue, "_turns", turns)
            replies = [threads.submit(chairs[0].play, "pass", revision=1)]
            eventually(lambda: commits)
            replies += [threads.submit(each.play, "pass", revision=1) for each in chairs[1:]]
            eventually(lambda: len(server.runtime.moves._waiting) == 5)
            socket.send(type="ping")
            assert socket.next() == {"type": "pong"}
            assert not any(reply.done() for reply in replies)
            turns.release()
            assert [reply.result()["revision"] for reply in replies] == [2] * 5
        assert socket.updates_until(2)
    assert commits == [[1, 1], [4, 4]]


def test_a_key_that_lost_its_seat_unseen_cannot_move(server, commits):
    ann = seated(server)
    with server.runtime.database.write() as connection:
        keys.revoke_grants(connection, ann.id, 0)

    for _ in range(2):
        assert refusal(ann.attempt("pass", revision=1)) == (403, "not-your-seat")
    assert commits == [[1, 0]]


def test_a_table_that_moved_on_unseen_takes_no_second_move_for_the_revision(server, commits):
    ann, tables = seated(server), server.runtime.service.tables
    outdated = tables.cached(ann.id)
    ann.play("play funding-car", revision=1)
    tables.remember(outdated)

    assert refusal(ann.attempt("pass", revision=1)) == (409, "stale")
    assert commits == [[1, 1], [1, 0]]


def test_a_move_on_the_clock_goes_the_short_way_too(server, commits):
    ann = seated(server, clock={"kind": "live", "bank": 600})
    ann.play("pass", "end-turn", revision=1)
    assert commits == [[1, 1]]
    assert ann.look()["table"]["clock"]["running"] == 1


def test_on_postgres_a_table_that_another_holds_delays_no_other(start):
    server = start(shared_postgres().new_database())
    held, free = seated(server), seated(server)
    other = psycopg.connect(**server.runtime.database.psycopg_settings())
    with ThreadPoolExecutor(1) as thread:
        with closing(other):
            other.execute("SELECT 1 FROM tables WHERE id = %s FOR UPDATE", [held.id])
            waiting = thread.submit(held.play, "pass", revision=1)
            eventually(lambda: other.execute("SELECT 1 FROM pg_locks WHERE NOT granted").fetchone())
            assert free.play("pass", revision=1)["revision"] == 2
            assert not waiting.done()
        assert waiting.result()["revision"] == 2
