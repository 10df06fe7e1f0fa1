"""Processes that think, so that no request waits for a bot.

`concurrent.futures` cannot end one call that hangs, and loses a whole pool when one process dies.
"""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from meeplehall.server.logs import without_secrets

T = TypeVar("T")


class WorkFailed(Exception):
    """The call raised, ran out of time, or its process died."""


class Workers:
    """Each process starts when it is first needed, and again after a failure."""

    def __init__(self, count: int, timeout: float) -> None:
        self.count = count
        self._timeout = timeout
        self._all = [_Worker() for _ in range(count)]
        self._idle: asyncio.LifoQueue[_Worker] = asyncio.LifoQueue()
        for worker in self._all:
            self._idle.put_nowait(worker)
        self._threads = ThreadPoolExecutor(count, "meeplehall-worker")

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        worker = await self._idle.get()
        call = asyncio.get_running_loop().run_in_executor(
            self._threads, worker.call, function, arguments, self._timeout
        )
        # The worker is busy until the call ends, even if its caller has gone.
        call.add_done_callback(lambda _: self._idle.put_nowait(worker))
        succeeded, result = await asyncio.shield(call)
        if not succeeded:
            raise WorkFailed(result)
        value: T = result
        return value

    def close(self) -> None:
        for worker in self._all:
            worker.interrupt()
        self._threads.shutdown()
        for worker in self._all:
            worker.stop()


class _Worker:
    def __init__(self) -> None:
        self._process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Any = None
        self._closing = False

    def call(
        self, function: Callable[..., object], arguments: tuple[object, ...], timeout: float
    ) -> tuple[bool, Any]:
        try:
            if self._process is None or not self._process.is_alive():
                self._start()
            self._pipe.send((function, arguments))
            if not self._closing and self._pipe.poll(timeout):
                succeeded, result = self._pipe.recv()
                return succeeded, result
            cause = f"no answer in {timeout:g} seconds"
        except (EOFError, OSError):
            cause = "its process died"
        self.stop()
        return False, cause

    def interrupt(self) -> None:
        self._closing = True
        if (process := self._process) is not None:
            process.kill()

    def stop(self) -> None:
        process, self._process = self._process, None
        if process is not None:
            process.kill()
            process.join()
            self._pipe.close()

    def _start(self) -> None:
        self.stop()
        # Forking a process that has threads is unsafe, and spawning works everywhere.
        context = multiprocessing.get_context("spawn")
        self._pipe, theirs = context.Pipe()
        process = context.Process(target=_work, args=(theirs,), daemon=True)
        with theirs:
            process.start()
        self._process = process


def _work(pipe: Any) -> None:
    # Ctrl-C reaches the whole process group; the server decides when its workers stop.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        while True:
            pipe.poll(None)
            try:
                function, arguments = pipe.recv()
                answer = True, function(*arguments)
            except Exception as error:
                answer = False, without_secrets(error)
            pipe.send(answer)


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)
