"""A process that runs one job at a time, and that can be stopped when a job hangs."""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from typing import Any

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


class Worker:
    def __init__(self) -> None:
        # `spawn` is the one start method that every platform has.
        context = multiprocessing.get_context("spawn")
        self._watched = context.RawArray("d", 2 + _MOST_STEPS)
        self._watched[0] = _UNWATCHED
        self.pipe, other_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(other_end, self._watched), daemon=True)
        added = _ENVIRONMENT.keys() - os.environ.keys()
        os.environ.update({name: _ENVIRONMENT[name] for name in added})
        try:
            self._process.start()
        finally:
            for name in added:
                del os.environ[name]
        other_end.close()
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
            self._process.join(5)
            cause = f"ended its process (code {self._process.exitcode})"
            raise self._lose(cause, int(self._watched[0])) from None
        if error is not None:
            raise error
        return result

    def stop(self) -> None:
        self._process.kill()
        self._process.join()
        self.pipe.close()

    def _lose(self, cause: str, step: int) -> JobLost:
        self.stop()
        return JobLost(cause, [int(note) for note in self._watched[2 : 3 + step]])


def _serve(pipe: Any, watched: Any) -> None:
    global _watched
    _watched = watched
    # Ctrl-C is for the owner, whose standard output may be JSON that a job must not print into.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(2, 1)
    threading.Thread(target=_end_with_owner, daemon=True).start()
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


def _end_with_owner() -> None:
    if owner := multiprocessing.parent_process():
        owner.join()
        os._exit(1)
