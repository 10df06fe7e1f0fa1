"""The `meeplehall` command with its chance pinned, so that each test sees one game on every run.

A table without a seed always gets the same deal and starting player, and a bot's choice depends
only on the position. Keys and ids stay random.
"""

import functools
import random
from unittest import mock

from meeplehall.server.jobs import tasks

_play_turn = tasks.play_turn


@functools.wraps(_play_turn)
def _play_turn_repeatably(state, level):
    with mock.patch("secrets.randbits", random.Random(state.to_json()).getrandbits):
        return _play_turn(state, level)


# Outside the guard below, since each worker process imports this module too.
tasks.play_turn = _play_turn_repeatably

if __name__ == "__main__":
    from meeplehall.cli.app import main

    with mock.patch.multiple("secrets", randbits=lambda bits: 2026, randbelow=lambda limit: 0):
        main()
