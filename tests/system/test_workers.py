import os
import signal
import time
from contextlib import closing
from functools import partial

import pytest

from meeplehall.system.workers import JobLost, WorkerPool


def until_there_is(file):
    while not file.exists():
        time.sleep(0.01)


@pytest.fixture
def pool():
    with closing(WorkerPool(1)) as pool:
        yield pool


def test_a_job_that_can_wait_is_passed_but_only_for_that_long(pool, tmp_path):
    pool.submit(partial(until_there_is, tmp_path / "go"))
    patient = pool.submit(time.perf_counter_ns, can_wait=600)
    overdue = pool.submit(time.perf_counter_ns, can_wait=0.01)
    time.sleep(0.05)
    urgent = pool.submit(time.perf_counter_ns)
    (tmp_path / "go").touch()

    assert overdue.result() < urgent.result() < patient.result()


def test_a_worker_that_hangs_or_died_idle_is_replaced(pool):
    with pytest.raises(JobLost, match=r"took more than 0\.1 s"):
        pool.submit(partial(time.sleep, 600), seconds=0.1).result()
    first = pool.submit(os.getpid).result()
    assert pool.submit(os.getpid).result() == first

    os.kill(first, signal.SIGTERM)
    pool._idle.queue[0]._process.join()

    assert pool.submit(os.getpid).result() != first


def test_closing_ends_the_job_in_hand_and_those_that_wait(pool):
    in_hand, waiting = (pool.submit(partial(time.sleep, 600)) for _ in range(2))
    while not in_hand.running():
        time.sleep(0.01)

    pool.close()

    assert isinstance(in_hand.exception(), JobLost)
    assert waiting.cancelled()
