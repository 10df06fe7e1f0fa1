"""Stand-ins for the bots and the coach, most of them faulty. They run in worker processes."""

import os
import time

from meeplehall.server.jobs.tasks import play_turn


def hang(state, level):
    time.sleep(600)


def hang_as_expert(state, level):
    return hang(state, level) if level == "expert" else play_turn(state, level)


def raise_error(state, level):
    raise RuntimeError(state.to_json())


def fail_after(gate, state, level):
    """Hang until there is a file at `gate`."""
    while not gate.exists():
        time.sleep(0.05)
    raise RuntimeError


def die(state, level):
    os._exit(1)


def counted(folder, failures, state, level):
    """Note each call in a file, and fail the first few."""
    with (folder / "calls").open("a") as calls:
        calls.write(f"{state.turn}\n")
    if len((folder / "calls").read_text().split()) <= failures:
        raise RuntimeError
    return play_turn(state, level)


def judge_nothing(start, played):
    """A turn's review with no search, which notes the moves that it was given."""
    place = {"seat": start.to_move, "turn": start.turn, "round": 1}
    return {**place, "points": start.score_breakdown(), "mistake": False, "played": played}


def judge_only_the_first_turn(start, played):
    if start.to_move != 0:
        hang(start, None)
    return judge_nothing(start, played)


def at_random(state, level):
    """Whatever the level, to spare the time."""
    return play_turn(state, "random")


def slowly_at_random(state, level):
    time.sleep(0.2)
    return at_random(state, level)
