"""Several servers on one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from meeplehall.server import runtime
from meeplehall.store.db.migrate import open_database
from meeplehall.store.db.notify import Listener
from meeplehall.store.queries import jobs
from tests.server import faulty_bots
from tests.server.people import BOT, HERE, INVITED, Chair, Person, refusal, taken
from tests.server.realtime.mirror import Mirror
from tests.server.servers import ServerProcess, eventually
from tests.store.games import AWKWARD, GRANTS, PERSON_AND_BOT, QUIET_HAND, drafted
from tests.store.postgres import PASSWORD, shared_postgres


@pytest.fixture
def address():
    return shared_postgres().new_database()


@pytest.fixture
def split_table(start, address, monkeypatch):
    """Two people at one table, on a server each. Only notices and reconnections bring news."""
    monkeypatch.setattr(runtime, "SWEEP_SECONDS", 3600)
    ann = Person(start(address)).create(HERE, INVITED, setup=QUIET_HAND)
    return ann, Person(start(address)).sit(ann.id, AWKWARD)


def test_moves_chat_and_a_reissue_reach_the_other_server(split_table):
    ann, bo = split_table
    with bo.socket() as socket:
        ann.play("play funding-car")
        ann.play("pass", "end-turn")
        updates = socket.updates_until(3)
        line = ann.person.post(f"{ann.table}/chat", id="c", seat=0, text=AWKWARD)

        assert [each["revision"] for each in updates] == [2, 3]
        assert updates[-1]["position"] == bo.look()["position"]
        assert socket.next()["lines"] == [line]
        ann.person.post(f"{bo.path}/reissue")
        assert socket.next()["problem"]["code"] == "not-your-seat"


def test_the_other_server_sends_patches_too(split_table):
    ann, bo = split_table
    with bo.socket(patches=True) as socket:
        mirror = Mirror(socket)
        mirror.reach(ann.play("play funding-car")["revision"])
        mirror.reach(ann.play("pass", "end-turn")["revision"])
        assert (mirror.kinds, mirror.position) == (["patches"] * 2, bo.look()["position"])
        mirror.play("pass")
    assert ann.look()["revision"] == 4


def test_of_two_moves_for_one_revision_at_two_servers_exactly_one_is_taken(split_table):
    ann, bo = split_table
    tabs = [ann, Chair(Person(bo.person.server, ann.person.key), ann.id, 0)]
    with ThreadPoolExecutor(2) as threads:
        for revision in range(1, 21, 2):
            attempt = partial(Chair.attempt, revision=revision)
            replies = threads.map(attempt, tabs, ["play funding-car", "play funding-ship"])
            won, lost = sorted(replies, key=lambda reply: reply.status_code)
            assert (taken(won)["revision"], refusal(lost)) == (revision + 1, (409, "stale"))
            taken(ann.send("undo"))


def test_a_server_catches_up_on_what_it_missed_while_it_was_not_listening(split_table, monkeypatch):
    ann, bo = split_table
    database = ann.person.server.runtime.database
    monkeypatch.setattr(Listener, "_pass_on", lambda *_: None)
    with bo.socket() as socket:
        played = [ann.play("play funding-car"), taken(ann.send("undo")), ann.play("pass")]
        with database.read() as connection:
            cut_off = connection.exec_driver_sql(
                "SELECT pg_terminate_backend(pid) FROM pg_locks JOIN pg_stat_activity USING (pid) "
                "WHERE datname = current_database() AND locktype = 'advisory' "
                "AND mode = 'ShareLock'"
            )
            assert cut_off.all(), "a listener is known by the lock that it holds"
        heard = socket.updates_until(4)
    assert [each["entry"] for each in heard] == [each["entry"] for each in played]
    assert heard[1]["position"] == socket.first["position"] != heard[0]["position"]


def test_with_the_database_down_a_move_is_refused_and_play_goes_on_afterwards(split_table):
    ann, bo = split_table
    with bo.socket() as socket:
        socket.send(type="ping")
        socket.next()
        shared_postgres().stop()
        try:
            reply = ann.attempt("pass", revision=1, request_id="pass")
            health = ann.person.server.http.get("/healthz")
        finally:
            shared_postgres().start()

        assert refusal(reply) == refusal(health) == (503, "store-unavailable")
        assert ann.play("pass", revision=1, request_id="pass")["revision"] == 2
        assert socket.updates_until(2)


def test_each_bot_turn_is_thought_out_once_though_two_servers_could(start, address, tmp_path):
    think = partial(faulty_bots.counted, tmp_path, 0)
    servers = [start(address, think=think) for _ in range(2)]
    table = Person(servers[0]).create(BOT, BOT, setup={"round": 5})

    def finished():
        for server in servers:
            server.runtime.soon(server.runtime.bots_alone.wake)
        return table.look()["table"]["status"] == "finished"

    eventually(finished)
    turns = (tmp_path / "calls").read_text().split()
    assert (
        len(turns) == len(set(turns)) == len(table.person.get(f"{table.table}/replay")["steps"]) - 1
    )


def test_a_dead_servers_bot_turn_is_taken_over_when_its_lease_runs_out(start, address):
    server = start(address)
    database = server.runtime.database
    with pytest.MonkeyPatch.context() as patched:
        patched.setattr(jobs, "claim", lambda *_: [])
        live = server.runtime.service.tables.create(drafted(seats=PERSON_AND_BOT[::-1]), GRANTS)
        assert jobs.take(database, "bot", "dead server", live.table.id)
        jobs.lease_for(database, "bot", "dead server", [live.table.id], 1)

    spectator = Chair(Person(server), live.table.id)
    assert eventually(lambda: spectator.look()["table"]["to_move"] == 1)


def test_workers_share_a_port_and_report_their_figures_together(address, tmp_path):
    variables = {"MEEPLEHALL_DB": address, "MEEPLEHALL_WORKERS": "2", "MEEPLEHALL_METRICS": "1"}
    with ServerProcess(tmp_path, **variables) as server:
        # A new connection for each request lets either worker take it.
        server.http.headers["Connection"] = "close"
        ann = Person(server).create(HERE, HERE, setup=QUIET_HAND)
        with ann.socket() as socket:
            for _ in range(5):
                ann.play("play funding-car")
                taken(ann.send("undo"))
            assert len(socket.updates_until(10)) == 10
            figures = server.http.get("/metrics").text.splitlines()

    for figure in ("live_tables 1", "sockets 1", "move_seconds_count 10", "bot_queue 0"):
        assert f"meeplehall_{figure}.0" in figures
    log = server.log.read_text()
    assert f"table {ann.id} revision 10" in log
    assert PASSWORD not in log
    assert "Traceback" not in log


def test_a_server_process_starts_while_postgres_is_down(start, address):
    """As a worker does that replaces a dead one. If it failed, uvicorn would stop them all."""
    open_database(address).close()
    shared_postgres().stop()
    try:
        server = start(address, prepared=True)
        assert refusal(server.http.get("/healthz")) == (503, "store-unavailable")
    finally:
        shared_postgres().start()
    assert server.http.get("/healthz").is_success
