"""Processes that think, so that no request waits for a bot."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, TypeVar

from meeplehall.server.process.logs import without_secrets
from meeplehall.system.processes import Child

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
        self._child: Child | None = None
        self._closing = False

    def call(
        self, function: Callable[..., object], arguments: tuple[object, ...], timeout: float
    ) -> tuple[bool, Any]:
        try:
            if self._child is None or not self._child.process.is_alive():
                self.stop()
                self._child = Child(_work)
            pipe = self._child.pipe
            pipe.send((function, arguments))
            if not self._closing and pipe.poll(timeout):
                succeeded, result = pipe.recv()
                return succeeded, result
            cause = f"no answer in {timeout:g} seconds"
        except (EOFError, OSError):
            cause = "its process died"
        self.stop()
        return False, cause

    def interrupt(self) -> None:
        self._closing = True
        if (child := self._child) is not None:
            child.process.kill()

    def stop(self) -> None:
        child, self._child = self._child, None
        if child is not None:
            child.stop()


def _work(pipe: Any) -> None:
    with suppress(EOFError, OSError):
        while True:
            pipe.poll(None)
            try:
                function, arguments = pipe.recv()
                answer = True, function(*arguments)
            except Exception as error:
                answer = False, without_secrets(error)
            pipe.send(answer)
