"""Live and slow clocks, and what happens when time runs out."""

import json

import pytest
from sqlalchemy import text

from meeplehall.server.clocks.timekeeper import Timekeeper
from meeplehall.store.queries import alarms
from tests.server.clocks.watching import (
    DAY,
    HOUR,
    LIVE,
    MINUTE,
    SLOW,
    about,
    clock_of,
    clocked,
    noted,
    notes,
)
from tests.server.people import BOT, HERE, INVITED, Chair, Person, refusal, taken, two_people
from tests.server.servers import eventually


@pytest.fixture
def idle_bots(monkeypatch):
    """A bot that is handed a seat never gets round to its turn."""
    monkeypatch.setattr("meeplehall.store.queries.jobs.claim", lambda *_: [])


def test_a_live_turn_is_charged_whole_and_gains_one_increment(skip, start, address):
    server = start(address)
    ann = Person(server).create(HERE, INVITED, clock=LIVE)
    skip(HOUR)
    assert (clock_of(ann)["left"], clock_of(ann)["deadline"]) == (about(100, 100), None)

    ann, bo = clocked(server, LIVE)
    deadline = clock_of(ann)["deadline"]
    skip(20 * MINUTE)
    ann.play("play funding-car")
    skip(5 * MINUTE)
    taken(ann.send("undo"))
    ann.play("play funding-ship")
    ann.play("pass")
    assert clock_of(bo)["deadline"] == deadline
    ann.play("end-turn")
    skip(3 * MINUTE)
    assert (clock_of(bo)["left"], clock_of(bo)["running"]) == (about(85, 97), 1)


def test_a_slow_turn_has_one_reminder_and_the_next_starts_afresh(skip, start, address):
    ann, bo = clocked(start(address), SLOW)
    played = ann.look()["table"]["updated"]
    skip(17 * HOUR)
    ann.person.server.runtime.timekeeper.look()
    assert notes(ann) == []
    skip(2 * HOUR)
    (reminder,) = noted(ann, "reminder")
    assert (reminder["seat"], [reminder["values"]["seconds"]]) == (0, about(5 * 60))
    assert ann.look()["table"]["updated"] == played
    ann.play("pass", "end-turn")
    assert (clock_of(bo)["left"], notes(bo)) == (about(24 * 60, 24 * 60), ["reminder"])


def test_the_others_may_hand_a_seat_over_only_once_its_time_is_out(skip, start, idle_bots):
    server = start()
    ann, bo = clocked(server, LIVE)
    ann.play("pass", "end-turn")
    assert refusal(ann.person.send("POST", f"{bo.path}/bot", {})) == (409, "time-left")
    skip(101 * MINUTE)
    noted(bo, "timeout")
    assert (clock_of(ann)["overdue"], bo.look()["table"]["seats"][1]["bot"]) == (True, None)
    assert refusal(Person(server).send("POST", f"{bo.path}/bot", {})) == (403, "not-host")
    assert refusal(bo.person.send("POST", f"{ann.path}/bot", {})) == (409, "time-left")
    assert ann.person.post(f"{bo.path}/bot", bot="random")["seats"][1]["bot"] == "normal"
    assert notes(bo) == ["timeout", "bot"]


def test_a_late_player_who_moves_before_the_others_act_keeps_the_seat(skip, start):
    ann, bo = clocked(start(), LIVE)
    skip(DAY)
    ann.play("pass", "end-turn")
    assert refusal(bo.person.send("POST", f"{ann.path}/bot", {})) == (409, "time-left")
    assert clock_of(bo)["left"] == about(10, 100)


def test_a_move_after_the_deadline_is_too_late_even_before_the_alarm(
    skip, start, idle_bots, monkeypatch
):
    monkeypatch.setattr(Timekeeper, "look", lambda _: 1.0)
    ann, _ = clocked(start(), LIVE, at_deadline="bot")
    skip(101 * MINUTE)
    assert refusal(ann.attempt("pass")) == (409, "bot-plays-seat")
    assert notes(ann) == ["timeout", "bot"]


def test_a_seat_taken_back_has_time_to_move_but_only_once_in_a_turn(skip, start, idle_bots):
    ann, _ = clocked(start(), LIVE, at_deadline="bot")
    skip(101 * MINUTE)
    noted(ann, "bot")
    back = taken(ann.person.send("DELETE", f"{ann.path}/bot"))["clock"]
    assert (back["left"], back["overdue"]) == (about(10, 100), False)
    skip(11 * MINUTE)
    eventually(lambda: notes(ann).count("bot") == 2)
    assert taken(ann.person.send("DELETE", f"{ann.path}/bot"))["clock"]["left"][0] == 0
    eventually(lambda: notes(ann).count("bot") == 3)


def test_a_clock_of_a_second_hands_the_seat_over_and_the_game_goes_on(start, tmp_path):
    ann = Person(start()).create(
        HERE, BOT, clock={"kind": "slow", "per_turn": 1, "at_deadline": "bot"}
    )
    assert noted(ann, "bot")[0]["values"] == {"bot": "normal", "by": "clock"}
    assert noted(ann, "move")[0]["seat"] == 0


def test_bots_and_finished_games_spend_no_time(skip, start, idle_bots):
    server = start()
    against_bot = Person(server).create(BOT, HERE, clock=LIVE)
    ann, bo = clocked(server, LIVE)
    bo.person.post(f"{bo.path}/resign")
    skip(DAY)
    assert clock_of(against_bot)["left"] == clock_of(ann)["left"][1:] * 2 == about(100, 100)
    assert alarms.earliest(server.runtime.database) is None


def test_a_rematch_has_the_same_clock_with_full_time(skip, start):
    ann, bo = clocked(start(), LIVE, at_deadline="bot")
    skip(HOUR)
    bo.person.post(f"{bo.path}/resign")
    clock = ann.person.post(f"{ann.table}/rematch")["clock"]
    assert clock.items() >= {**LIVE, "at_deadline": "bot", "running": 0}.items()
    assert clock["left"] == about(100, 100)


@pytest.mark.parametrize("none", [{}, {"clock": None}, {"clock": {"kind": "none"}}])
def test_with_no_clock_only_the_host_hands_a_seat_over_at_any_time(start, idle_bots, none):
    ann, bo = two_people(start(), **none)
    assert clock_of(ann) is None
    assert refusal(bo.person.send("POST", f"{ann.path}/bot", {})) == (403, "not-host")
    assert ann.person.post(f"{bo.path}/bot", bot="easy")["seats"][1]["bot"] == "easy"


@pytest.mark.parametrize(
    ("clock", "field"),
    [
        ({"kind": "live"}, "clock.live.bank"),
        ({**LIVE, "bank": 0}, "clock.live.bank"),
        ({**LIVE, "bank": True}, "clock.live.bank"),
        ({**LIVE, "increment": -1}, "clock.live.increment"),
        ({**SLOW, "per_turn": 31 * DAY}, "clock.slow.per_turn"),
        ({**SLOW, "bank": 60}, "clock.slow.bank"),
        ({**SLOW, "at_deadline": "lose"}, "clock.slow.at_deadline"),
        ({"kind": "blitz"}, "clock"),
    ],
)
def test_a_bad_clock_is_refused_by_its_field(server, clock, field):
    body = {"game": "arnak", "seats": [HERE], "clock": clock}
    reply = Person(server).send("POST", "/tables", body)
    assert (reply.status_code, reply.json()["values"]) == (422, {"field": field})


def test_a_damaged_table_does_not_hold_up_the_other_deadlines(skip, start):
    server = start()
    broken, _ = clocked(server, LIVE)
    ann, _ = clocked(server, LIVE)
    with server.runtime.database.write() as connection:
        damage = text("UPDATE tables SET details = '{', revision = 9 WHERE id = :id")
        connection.execute(damage, {"id": broken.id})
    skip(101 * MINUTE)
    noted(ann, "timeout")
    assert server.runtime.timekeeper.look() > 0


def test_due_alarms_are_found_by_their_index(server):
    query = str(alarms.DUE.params(now=0).compile(compile_kwargs={"literal_binds": True}))
    with server.runtime.database.read() as connection:
        plan = connection.exec_driver_sql(f"EXPLAIN QUERY PLAN {query}").all()
    assert "SEARCH alarms USING INDEX alarms_by_due" in plan[0].detail


def test_an_export_is_version_1_unless_it_has_a_step_that_release_1_0_lacks(skip, start):
    server = start()

    def exported(chair):
        chair.person.post(f"{chair.path}/resign")
        data = chair.person.send("GET", f"{chair.table}/export").content
        copy = taken(chair.person.send("POST", "/import", content=data))
        assert copy["clock"] is None
        return json.loads(data)["version"], notes(Chair(chair.person, copy["id"]))

    ann, bo = clocked(server, SLOW)
    skip(19 * HOUR)
    bo.person.post(f"{bo.table}/nudge")
    bo.person.post(f"{bo.table}/pause")
    assert notes(bo) == ["reminder", "nudge", "offer"]
    assert exported(ann) == (1, ["resign"])

    ann, bo = clocked(server, LIVE)
    skip(101 * MINUTE)
    for wish in ("pause", "resume"):
        for chair in (ann, bo):
            chair.person.post(f"{chair.table}/{wish}")
    assert exported(ann) == (2, ["timeout", "pause", "resume", "resign"])

    ann, bo = two_people(server)
    taken(bo.person.send("PUT", f"{bo.path}/name", {"name": "Bob"}))
    assert exported(ann) == (2, ["rename", "resign"])
