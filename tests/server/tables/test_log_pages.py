from random import Random

from tests.server.people import HERE, Chair, Person, refusal, taken, two_people
from tests.store.games import QUIET_HAND


def test_the_recent_log_and_the_pages_before_it_make_up_the_whole_log(server):
    ann, random = Person(server).create(HERE, seed="7"), Random(2)
    position = ann.look()["position"]
    for revision in range(60):
        if position["can_undo"] and random.random() < 0.5:
            position = taken(ann.send("undo", revision))["position"]
        else:
            moves = [move for move in position["legal"] if move != "pass"] or ["pass"]
            position = ann.play(random.choice(moves), revision=revision)["position"]
    whole = ann.look()
    assert whole["since"] is None and sum(e["kind"] == "undo" for e in whole["log"]) > 5

    for size in (0, 1, 7, 60, 61):
        page = ann.look(recent=size)
        log = page["log"]
        assert len(log) <= size
        while page["since"] is not None:
            page = ann.person.get(f"{ann.table}/log", seat=0, until=page["since"], limit=size + 3)
            last = min((e["back_to"] for e in log if e["kind"] == "undo"), default=60)
            log = [e for e in page["log"] if e["kind"] != "move" or e["revision"] <= last] + log
        assert log == whole["log"]


def test_the_later_of_since_and_recent_starts_the_log_on_a_socket_too(server):
    ann, _ = two_people(server, setup=QUIET_HAND)
    for card in ("funding-car", "funding-ship", "exploration-car"):
        ann.play(f"play {card}")
    assert [ann.look(since=since, recent=2)["since"] for since in (0, 3)] == [2, 3]
    with ann.socket(recent=1) as socket:
        sync = socket.first
    assert (sync["since"], [entry["revision"] for entry in sync["log"]]) == (3, [4])


def test_a_page_of_the_log_shows_what_its_reader_may_see(server):
    ann, bo = two_people(server, setup=QUIET_HAND)
    ann.play("play sea-turtle")
    stranger = Chair(Person(server), ann.id)
    assert bo.person.get(f"{bo.table}/log", until=99)["log"] == stranger.look()["log"]
    assert ann.person.get(f"{ann.table}/log", seat=0)["log"] == ann.look()["log"]
    assert ann.look()["log"] != stranger.look()["log"]
    assert refusal(bo.person.send("GET", f"{bo.table}/log?seat=0")) == (403, "not-your-seat")
