import pytest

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
from tests.server.people import BOT, HERE, INVITED, Person, refusal, taken, two_people


def asks(chair, what):
    return chair.person.send("POST", f"{chair.table}/{what}")


def declines(chair, what):
    return taken(chair.person.send("DELETE", f"{chair.table}/{what}"))["clock"]


def paused(server):
    ann, bo = clocked(server, LIVE)
    asks(ann, "pause")
    assert taken(asks(bo, "pause"))["clock"]["paused"]
    return ann, bo


def test_the_clock_stops_and_starts_when_all_agree(skip, start, address):
    ann, bo = clocked(start(address), LIVE, at_deadline="bot")
    for _repeat in range(2):
        assert taken(asks(ann, "pause"))["clock"]["agreed"] == [0]
    skip(10 * MINUTE)
    asks(bo, "pause")
    skip(9 * DAY)
    asks(bo, "pause")
    asks(bo, "resume")
    skip(HOUR)
    assert (clock_of(ann)["left"], clock_of(ann)["deadline"]) == (about(90, 100), None)
    asks(ann, "resume")
    skip(5 * MINUTE)
    assert clock_of(ann)["left"] == about(85, 100)
    assert notes(ann) == ["offer", "pause", "offer", "resume"]


def test_an_offer_to_pause_can_be_declined_or_withdrawn(skip, start):
    ann, bo = clocked(start(), LIVE)
    for answers in (bo, ann):
        asks(ann, "pause")
        assert declines(answers, "pause")["agreed"] == []
    assert not taken(asks(bo, "pause"))["clock"]["paused"]
    assert notes(ann) == ["offer", "decline", "offer", "withdraw", "offer"]


def test_nobody_can_hold_a_game_paused_for_ever(skip, start):
    ann, bo = paused(start())
    asks(ann, "resume")
    assert declines(ann, "resume")["resumes"] is None
    asks(bo, "resume")
    assert declines(ann, "resume")["agreed"] == [1]
    skip(DAY + 1)
    noted(ann, "resume")
    assert (clock_of(ann)["left"], clock_of(ann)["running"]) == (about(100, 100), 0)


def test_a_turn_played_in_a_pause_costs_and_gains_nothing(skip, start):
    ann, bo = paused(start())
    skip(HOUR)
    ann.play("pass", "end-turn")
    assert (clock_of(bo)["left"], clock_of(bo)["running"]) == (about(100, 100), None)


def test_only_those_who_play_need_agree(skip, start):
    server = start()
    assert taken(asks(Person(server).create(HERE, HERE, BOT, clock=LIVE), "pause"))["clock"][
        "paused"
    ]
    ann, bo = clocked(server, LIVE)
    asks(ann, "pause")
    bo.person.post(f"{bo.path}/bot")
    noted(ann, "pause")
    assert refusal(asks(bo, "resume")) == (409, "bot-plays-seat")


def test_who_cannot_pause_or_nudge_is_told_why(server):
    ann, bo = two_people(server)
    waiting = Person(server).create(HERE, INVITED, clock=LIVE)
    assert refusal(asks(ann, "pause")) == (409, "no-clock")
    assert refusal(asks(ann, "nudge")) == (409, "nobody-to-nudge")
    for what in ("pause", "resume", "nudge"):
        assert refusal(Person(server).send("POST", f"{bo.table}/{what}")) == (403, "not-seated")
        assert refusal(asks(waiting, what)) == (409, "not-started")


@pytest.mark.parametrize(("clock", "gap"), [(None, HOUR), (SLOW, HOUR), (LIVE, MINUTE)])
def test_a_turn_can_be_nudged_at_a_limited_rate(skip, start, clock, gap):
    ann, bo = two_people(start(), clock=clock)
    table = taken(asks(bo, "nudge"))
    assert [table["next_nudge"] - table["now"]] == about(gap / MINUTE)
    assert refusal(asks(bo, "nudge")) == (429, "nudged-already")
    skip(gap)
    taken(asks(bo, "nudge"))
    ann.play("pass", "end-turn")
    taken(asks(ann, "nudge"))
    sent = [(entry["seat"], entry["values"]["sender"]) for entry in noted(ann, "nudge")]
    assert sent == [(0, 1), (0, 1), (1, 0)]
