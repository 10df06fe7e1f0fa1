"""Where the blocking part of a move runs.

A move calls into SQLite a dozen times, and in a thread each call passes the interpreter between
cores. So a move runs on the event loop, unless it would have to wait there.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from starlette.concurrency import run_in_threadpool

from meeplehall.store.db.database import Database
from meeplehall.store.errors import WouldWait

T = TypeVar("T")


class MoveRunner:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def run(self, move: Callable[[], T]) -> T:
        """`move` may be called twice, if the first call stored nothing."""
        if self._database.file:
            with suppress(WouldWait), self._database.without_waiting():
                return move()
        return await run_in_threadpool(move)
