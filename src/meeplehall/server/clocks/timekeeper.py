"""The task that keeps the heartbeat, and sees to each table when its alarm is due."""

import asyncio
import logging
import time
from contextlib import suppress
from typing import Final

from starlette.concurrency import run_in_threadpool

from meeplehall.server.clocks.deadlines import BEAT_SECONDS
from meeplehall.server.process.logs import without_secrets
from meeplehall.server.tables.service import SERVER, TableService
from meeplehall.store.clock import MAX_BANK
from meeplehall.store.errors import Conflict, StoreUnavailable
from meeplehall.store.queries import alarms, uptime

# While every alarm is hours away, the disk is written less often.
_SLOW_BEAT_SECONDS: Final = 10.0
_LOOK_SECONDS: Final = 0.5
_REST_SECONDS: Final = 300.0

_log = logging.getLogger(__name__)


class Timekeeper:
    def __init__(self, service: TableService) -> None:
        self._service = service
        self._database = service.database

    def start(self) -> None:
        """Call before any request is taken, and before this server listens to PostgreSQL."""
        with suppress(StoreUnavailable):
            if alarms.earliest(self._database) is not None and uptime.nobody_serves(self._database):
                uptime.beat(self._database, BEAT_SECONDS, was_down=True)
                self.look()

    async def run(self) -> None:
        while True:
            wait = _LOOK_SECONDS
            with suppress(StoreUnavailable):
                wait = await run_in_threadpool(self.look)
            await asyncio.sleep(wait)

    def look(self) -> float:
        """Do what is due, and return the seconds until the next look."""
        earliest = alarms.earliest(self._database)
        if earliest is None:
            return _LOOK_SECONDS
        wait = earliest - time.time()
        uptime.beat(self._database, BEAT_SECONDS if wait <= MAX_BANK else _SLOW_BEAT_SECONDS)
        if wait <= 0:
            for alarm in alarms.due(self._database, time.time()):
                self._ring(alarm)
        return min(max(wait, 0), _LOOK_SECONDS)

    def _ring(self, alarm: alarms.Alarm) -> None:
        try:
            # Every edit begins by bringing the clock up to date.
            until = self._service.edit(alarm.table_id, SERVER, lambda edit: edit.live.table.alarm)
        except Conflict:
            return
        except StoreUnavailable:
            raise
        except Exception as error:
            if getattr(error, "code", None) != "no-such-table":
                _log.error("table %s: its clock: %s", alarm.table_id, without_secrets(error))
            until = time.time() + _REST_SECONDS
        if until is not None:
            alarms.put_off(self._database, alarm, until)
