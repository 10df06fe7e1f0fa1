"""Time in which no server ran is charged to nobody, and several servers act as one."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest

from meeplehall.server.clocks.timekeeper import Timekeeper
from meeplehall.store.queries import uptime
from tests.server.clocks.watching import DAY, LIVE, MINUTE, SLOW, about, clock_of, clocked, notes
from tests.server.people import Chair, Person
from tests.server.servers import ServerProcess, eventually, server_in_thread
from tests.store.postgres import shared_postgres


def at(server, chair):
    return Chair(Person(server, chair.person.key), chair.id, chair.seat)


def test_a_restart_keeps_what_was_spent_and_adds_nothing(skip, address):
    with server_in_thread(address) as server:
        live, _ = clocked(server, LIVE, at_deadline="bot")
        slow, _ = clocked(server, SLOW, at_deadline="bot")
        skip(30 * MINUTE)
        server.runtime.timekeeper.look()
    if not server.runtime.database.file:
        eventually(lambda: uptime.nobody_serves(server.runtime.database))
        server.runtime.database.close()
    skip(3 * DAY)
    with server_in_thread(address) as server:
        live, slow = at(server, live), at(server, slow)
        assert clock_of(live)["left"] == about(70, 100)
        assert clock_of(slow)["left"] == about(24 * 60 - 30, 24 * 60)
        assert notes(live) == notes(slow) == ["outage"]
        skip(71 * MINUTE)
        eventually(lambda: notes(live)[:3] == ["outage", "timeout", "bot"])


def test_a_kill_is_charged_to_nobody(tmp_path):
    with ServerProcess(tmp_path, MEEPLEHALL_BOT_WORKERS="1") as server:
        ann, _ = clocked(server, LIVE)
        deadline = clock_of(ann)["deadline"]
        server.kill()
        killed = time.time()
        server.start()
        outage = next(entry for entry in ann.look()["log"] if entry["kind"] == "outage")
        assert clock_of(ann)["deadline"] - deadline >= outage["at"] - killed - 0.5 > 0


def test_a_machine_that_slept_takes_the_first_move_after_it(start, monkeypatch):
    monkeypatch.setattr(Timekeeper, "look", lambda _: 1.0)
    ann, _ = clocked(start(), LIVE, at_deadline="bot")
    real = time.time
    monkeypatch.setattr(time, "time", lambda: real() + DAY)
    ann.play("pass", "end-turn")
    assert (clock_of(ann)["left"], set(notes(ann))) == (about(110, 100), {"outage"})


def test_slow_beats_after_a_quick_one_leave_no_gap(start, monkeypatch):
    database = start().runtime.database
    now = [time.time()]
    monkeypatch.setattr(time, "time", lambda: now[0])
    uptime.beat(database, 1)
    for _ in range(60):
        now[0] += 1
        uptime.beat(database, 10)
    assert uptime.outages_since(database, 0) == []
    now[0] += 100
    uptime.beat(database, 10)
    ((began, ended),) = uptime.outages_since(database, 0)
    assert 100 <= ended - began <= 110


@pytest.fixture
def postgres():
    return shared_postgres().new_database()


def test_time_is_charged_while_any_server_runs(skip, start, postgres):
    stays = start(postgres)
    eventually(lambda: not uptime.nobody_serves(stays.runtime.database))
    with server_in_thread(postgres) as server:
        ann, _ = clocked(server, LIVE)
    skip(30 * MINUTE)
    ann = at(start(postgres), ann)
    assert (clock_of(ann)["left"], notes(ann)) == (about(70, 100), [])


def test_each_reminder_and_deadline_acts_once_with_two_servers(skip, start, postgres):
    servers = [start(postgres), start(postgres)]
    chairs = [clocked(servers[number % 2], SLOW)[0] for number in range(6)]
    for hours in (19, 6):
        skip(hours * 60 * MINUTE)
        with ThreadPoolExecutor(4) as threads:
            list(threads.map(lambda server: server.runtime.timekeeper.look(), servers * 2))
    assert [notes(chair) for chair in chairs] == [["reminder", "timeout"]] * 6
