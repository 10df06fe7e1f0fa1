"""Writers taking turns, so that a locked database holds up neither them for long, nor readers."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

PATIENCE_SECONDS: Final = 5
# A waiting writer occupies one of the 40 threads that requests share. So only this many wait for
# a queue that stands still, and the others give up once it has not moved for a moment.
PATIENT_WRITERS: Final = 16
STANDSTILL_SECONDS: Final = 1.0


class WriteQueue:
    def __init__(self, at_once: int) -> None:
        self._turns = threading.Semaphore(at_once)
        self._lock = threading.Lock()
        self._writers = 0
        self._moved = 0.0

    @contextmanager
    def turn(self, patience: float) -> Iterator[float]:
        """Yield the seconds of patience that are left, or raise `TimeoutError`."""
        start = time.monotonic()
        with self._lock:
            self._writers += 1
            place = self._writers
        if place == 1:
            self._moved = start

        def seconds_left() -> float:
            end = start + patience
            if place > PATIENT_WRITERS:
                end = min(end, self._moved + STANDSTILL_SECONDS)
            return max(0, end - time.monotonic())

        try:
            while not self._turns.acquire(timeout=seconds_left()):
                if not seconds_left():
                    raise TimeoutError
            try:
                yield max(0, start + patience - time.monotonic())
                self._moved = time.monotonic()
            finally:
                self._turns.release()
        finally:
            with self._lock:
                self._writers -= 1
