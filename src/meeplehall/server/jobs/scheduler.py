"""Taking jobs of one kind from the store, and holding their leases while they run."""

import asyncio
import logging
import secrets
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final

from starlette.concurrency import run_in_threadpool

from meeplehall.server.process.logs import without_secrets
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Conflict, StoreUnavailable
from meeplehall.store.queries import jobs

# How soon a job is found that another process left behind.
POLL_SECONDS: Final = 1.0
# How long a job rests after a fault that trying again at once would not cure.
REST_SECONDS: Final = 300.0

_log = logging.getLogger(__name__)


class Scheduler:
    def __init__(
        self,
        database: Database,
        kind: jobs.JobKind,
        most: int,
        do: Callable[[str], Awaitable[None]],
        people: bool | None = None,
    ) -> None:
        """`people` keeps to the tables where a person plays, or to those where none does."""
        self.running: dict[str, asyncio.Task[None]] = {}
        self._database = database
        self._kind: jobs.JobKind = kind
        self._most = most
        self._do = do
        self._people = people
        self._owner = secrets.token_hex(8)
        self._woken = asyncio.Event()

    def wake(self) -> None:
        self._woken.set()

    async def run(self) -> None:
        renewed = time.monotonic()
        try:
            while True:
                self._woken.clear()
                with suppress(StoreUnavailable):
                    if time.monotonic() - renewed > jobs.LEASE_SECONDS / 4:
                        renewed = time.monotonic()
                        await self._lease(list(self.running), jobs.LEASE_SECONDS)
                    await self._claim()
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self._woken.wait()
        finally:
            # Another server can then go on at once.
            unfinished = dict(self.running)
            for task in unfinished.values():
                task.cancel()
            await asyncio.gather(*unfinished.values(), return_exceptions=True)
            await self._lease(list(unfinished), 0)

    async def _claim(self) -> None:
        if free := self._most - len(self.running):
            skip = list(self.running)
            claimed = await run_in_threadpool(
                jobs.claim, self._database, self._kind, self._owner, free, skip, self._people
            )
            for table_id in claimed:
                self.running[table_id] = asyncio.create_task(self._job(table_id))

    async def _job(self, table_id: str) -> None:
        rest = None
        try:
            await self._do(table_id)
        except (StoreUnavailable, Conflict) as error:
            _log.warning(
                "table %s: the %s job will be tried again: %s", table_id, self._kind, error
            )
            rest = POLL_SECONDS
        except Exception as error:
            if getattr(error, "code", None) != "no-such-table":
                _log.error("table %s: the %s job: %s", table_id, self._kind, without_secrets(error))
            rest = REST_SECONDS
        finally:
            del self.running[table_id]
            self.wake()
        if rest is not None:
            await self._lease([table_id], rest)

    async def _lease(self, table_ids: list[str], seconds: float) -> None:
        if table_ids:
            with suppress(StoreUnavailable):
                await run_in_threadpool(
                    jobs.lease_for, self._database, self._kind, self._owner, table_ids, seconds
                )
