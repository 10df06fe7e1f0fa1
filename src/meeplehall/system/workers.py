"""A process that runs one job at a time, and that can be stopped when a job hangs."""

import os
import time
import traceback
from collections.abc import Callable, Sequence
from typing import Any

from meeplehall.system.processes import SPAWN, Child

# The hash seed makes the order of sets repeatable; a worker has one core, so one BLAS thread.
_ENVIRONMENT = {"PYTHONHASHSEED": "0", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
_UNWATCHED = -1
_MOST_STEPS = 100_000

# Shared with the worker's owner: the step now watched, its time limit, and each step's note.
_watched: Any = [_UNWATCHED] * (2 + _MOST_STEPS)


def watch(step: int, seconds: float, note: int = 0) -> None:
    """Called by a job, with steps counted from 0: it is lost unless it moves on in that time."""
    _watched[2 + step] = note
    _watched[1] = seconds
    _watched[0] = step


def unwatch() -> None:
    _watched[0] = _UNWATCHED


class JobLost(Exception):
    """The job ran out of time, or its process died.

    If that was in a watched step, `notes` has the note of every step up to it.
    """

    def __init__(self, cause: str, notes: Sequence[int] = ()) -> None:
        super().__init__(cause)
        self.notes = notes


class Worker(Child):
    def __init__(self) -> None:
        self._watched = SPAWN.RawArray("d", 2 + _MOST_STEPS)
        self._watched[0] = _UNWATCHED
        added = _ENVIRONMENT.keys() - os.environ.keys()
        os.environ.update({name: _ENVIRONMENT[name] for name in added})
        try:
            super().__init__(_serve, self._watched)
        finally:
            for name in added:
                del os.environ[name]
        self._step, self._since = _UNWATCHED, 0.0

    def begin(self, function: Callable[[Any], Any], task: object) -> None:
        self._step = _UNWATCHED
        self.pipe.send((function, task))

    def finished(self, wait: float = 0) -> bool:
        """Say whether `result` is ready to return or to raise."""
        if self.pipe.poll(wait):
            return True
        step = int(self._watched[0])
        if step != self._step:
            self._step, self._since = step, time.monotonic()
        return step != _UNWATCHED and time.monotonic() - self._since > self._watched[1]

    def result(self) -> Any:
        """After `JobLost` this worker is gone."""
        if not self.pipe.poll():
            raise self._lose(f"took more than {self._watched[1]:g} s", self._step)
        try:
            result, error = self.pipe.recv()
        except (EOFError, OSError):
            self.process.join(5)
            cause = f"ended its process (code {self.process.exitcode})"
            raise self._lose(cause, int(self._watched[0])) from None
        if error is not None:
            raise error
        return result

    def _lose(self, cause: str, step: int) -> JobLost:
        self.stop()
        return JobLost(cause, [int(note) for note in self._watched[2 : 3 + step]])


def _serve(pipe: Any, watched: Any) -> None:
    global _watched
    _watched = watched
    # The owner's standard output may be JSON, which a job must not print into.
    os.dup2(2, 1)
    while True:
        try:
            function, task = pipe.recv()
        except EOFError:
            return
        try:
            reply: tuple[Any, Exception | None] = (function(task), None)
        except Exception as error:
            error.add_note(f"In a worker:\n{traceback.format_exc()}")
            reply = (None, error)
        unwatch()
        print(end="", flush=True)
        pipe.send(reply)
