"""Ways to play a bot's turn badly. They run in the worker processes."""

import os
import time

from meeplehall.server.thinking import play_turn


def hang(state, level):
    time.sleep(600)


def raise_error(state, level):
    raise RuntimeError(state.to_json())


def die(state, level):
    os._exit(1)


def counted(folder, failures, state, level):
    """Note each call in a file, and fail the first few."""
    with (folder / "calls").open("a") as calls:
        calls.write(f"{state.turn}\n")
    if len((folder / "calls").read_text().split()) <= failures:
        raise RuntimeError
    return play_turn(state, level)
