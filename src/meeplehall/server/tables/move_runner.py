"""Where the blocking part of a move runs.

A move calls into SQLite a dozen times, and in a thread each call passes the interpreter between
cores, which is costly under load. So while SQLite is quick, moves run on the event loop.
When it is busy or slow, and always with PostgreSQL, they run in threads of their own.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Final, TypeVar

from meeplehall.store.db.database import CONNECTIONS, Database
from meeplehall.store.errors import WouldWait

T = TypeVar("T")

SLOW_SECONDS: Final = 0.5
WARY_SECONDS: Final = 10.0


class MoveRunner:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._threads = ThreadPoolExecutor(1 if database.file else CONNECTIONS // 2, "move")
        self._wary_until = 0.0

    async def run(self, move: Callable[[], T]) -> T:
        """`move` may be called twice, if the first call stored nothing."""
        if self._database.file and time.monotonic() >= self._wary_until:
            with suppress(WouldWait), self._database.without_waiting():
                return self._timed(move)
        return await asyncio.get_running_loop().run_in_executor(self._threads, self._timed, move)

    def close(self) -> None:
        self._threads.shutdown()

    def _timed(self, move: Callable[[], T]) -> T:
        start = time.monotonic()
        try:
            return move()
        finally:
            if time.monotonic() - start > SLOW_SECONDS:
                self._wary_until = time.monotonic() + WARY_SECONDS
