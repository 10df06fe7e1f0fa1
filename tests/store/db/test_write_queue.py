from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from meeplehall.store.db import write_queue
from meeplehall.store.db.write_queue import PATIENT_WRITERS, STANDSTILL_SECONDS, WriteQueue


class Turns:
    """Stands for the clock and the semaphore: a turn comes free at `free_at`."""

    def __init__(self, free_at):
        self.now, self.free_at = 0, free_at

    def acquire(self, timeout):
        self.now = min(self.now + timeout, max(self.now, self.free_at))
        return self.now >= self.free_at

    def release(self):
        pass


@pytest.fixture
def queue(monkeypatch):
    queue = WriteQueue(1)
    queue._turns = Turns(0)
    monkeypatch.setattr(write_queue, "time", SimpleNamespace(monotonic=lambda: queue._turns.now))
    return queue


def test_time_in_the_queue_counts_against_a_writers_patience(queue):
    queue._turns.free_at = 3
    with queue.turn(5) as left:
        assert left == 2
    queue._turns.free_at = 99
    with pytest.raises(TimeoutError), queue.turn(5):
        pass
    assert queue._turns.now == 3 + 5


def test_behind_a_crowd_a_writer_waits_only_while_the_queue_moves(queue):
    with ExitStack() as crowd:
        for _ in range(PATIENT_WRITERS):
            crowd.enter_context(queue.turn(5))
        for _ in range(3):
            queue._turns.free_at += STANDSTILL_SECONDS / 2
            with queue.turn(5):
                pass
        moved, queue._turns.free_at = queue._turns.now, 99
        for _ in range(2):
            with pytest.raises(TimeoutError), queue.turn(5):
                pass
        assert queue._turns.now == moved + STANDSTILL_SECONDS
