from functools import partial

import pytest

import meeplehall
from meeplehall.server.jobs import tasks
from tests.server import faulty_bots
from tests.server.people import BOT, HERE, Person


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
