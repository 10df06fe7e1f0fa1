"""The pool of processes in which the server and the lab let bots think.

`concurrent.futures` cannot end one call that hangs, and loses a whole pool when one process dies.
Pebble can, but it has no priorities, and its time limits run on while the program is suspended.
"""

import math
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass, field
from queue import LifoQueue, PriorityQueue
from typing import Any, Final, TypeVar

T = TypeVar("T")

# Forking a process that has threads is unsafe, and spawning works everywhere.
_SPAWN: Final = multiprocessing.get_context("spawn")
# The hash seed makes the order of sets repeatable; a worker has one core, so one BLAS thread.
_ENVIRONMENT: Final = {"PYTHONHASHSEED": "0", "OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
_TICK_SECONDS: Final = 0.1
_UNWATCHED: Final = -1
_MOST_STEPS: Final = 100_000

_starting: Final = threading.Lock()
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


@dataclass(order=True)
class _Job:
    due: float
    call: Callable[[], Any] = field(compare=False)
    seconds: float = field(compare=False)
    future: Future[Any] = field(compare=False, default_factory=Future)


class WorkerPool:
    """Each process starts when it is first needed, and again after a job is lost."""

    def __init__(self, size: int) -> None:
        self._closing = threading.Event()
        self._waiting = PriorityQueue[_Job]()
        self._threads = ThreadPoolExecutor(size, "meeplehall-worker")
        self._idle = LifoQueue[_Worker]()
        for _ in range(size):
            self._idle.put(_Worker(self._closing))

    def submit(
        self, call: Callable[[], T], *, seconds: float = math.inf, can_wait: float = 0
    ) -> Future[T]:
        """Queue a call, which must pickle, as must its result. It is lost after `seconds` of work.

        It queues as if it had come `can_wait` seconds later, so others pass it, but not for ever.
        """
        job = _Job(time.monotonic() + can_wait, call, seconds)
        self._waiting.put(job)
        self._threads.submit(self._run_next)
        return job.future

    def close(self) -> None:
        """End the processes, and so the jobs in hand."""
        self._closing.set()
        self._threads.shutdown(cancel_futures=True)
        while not self._waiting.empty():
            self._waiting.get().future.cancel()
        while not self._idle.empty():
            self._idle.get().stop()

    def _run_next(self) -> None:
        job = self._waiting.get()
        if job.future.set_running_or_notify_cancel():
            worker = self._idle.get()
            try:
                result = worker.run(job.call, job.seconds)
            except Exception as error:
                self._idle.put(worker)
                job.future.set_exception(error)
            else:
                self._idle.put(worker)
                job.future.set_result(result)


class _Worker:
    def __init__(self, closing: threading.Event) -> None:
        self._closing = closing
        self._process: Any = None

    def run(self, call: Callable[[], Any], seconds: float) -> Any:
        if self._process is None or not self._process.is_alive():
            self.stop()
            self._start()
        try:
            self._pipe.send(call)
            self._wait(seconds)
            result, error = self._pipe.recv()
        except (EOFError, OSError):
            self._process.join(5)
            cause = f"ended its process (code {self._process.exitcode})"
            raise self._lose(cause, int(self._watched[0])) from None
        if error is not None:
            raise error
        return result

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()
            process.join()
            self._pipe.close()

    def _start(self) -> None:
        self._watched = _SPAWN.RawArray("d", 2 + _MOST_STEPS)
        self._watched[0] = _UNWATCHED
        self._pipe, theirs = _SPAWN.Pipe()
        process = _SPAWN.Process(target=_serve, args=(theirs, self._watched), daemon=True)
        with _starting, theirs:
            added = _ENVIRONMENT.keys() - os.environ.keys()
            os.environ.update({name: _ENVIRONMENT[name] for name in added})
            try:
                process.start()
            finally:
                for name in added:
                    del os.environ[name]
        self._process = process

    def _wait(self, seconds: float) -> None:
        # Time is counted in ticks, as a clock would run on through Ctrl-Z or a laptop's sleep.
        step, ticks = _UNWATCHED, 0
        while not self._pipe.poll(_TICK_SECONDS):
            now = int(self._watched[0])
            step, ticks = now, ticks + 1 if now == step else 0
            limit = seconds if step == _UNWATCHED else self._watched[1]
            if ticks * _TICK_SECONDS > limit:
                raise self._lose(f"took more than {limit:g} s", step)
            if self._closing.is_set():
                raise self._lose("was stopped", _UNWATCHED)

    def _lose(self, cause: str, step: int) -> JobLost:
        self.stop()
        return JobLost(cause, [int(note) for note in self._watched[2 : 3 + step]])


def _serve(pipe: Any, watched: Any) -> None:
    global _watched
    _watched = watched
    # Ctrl-C reaches the whole process group; the parent decides when its children stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    # The owner's standard output may be JSON, which a job must not print into.
    os.dup2(2, 1)
    while True:
        try:
            reply: tuple[Any, Exception | None] = (pipe.recv()(), None)
        except Exception as error:
            error.add_note(f"In a worker:\n{traceback.format_exc()}")
            reply = (None, error)
        unwatch()
        print(end="", flush=True)
        try:
            pipe.send(reply)
        except OSError:
            return


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
