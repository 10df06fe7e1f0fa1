"""The task that backs up a SQLite database once a day."""

import asyncio
import logging
from datetime import date
from pathlib import Path
from typing import Final

from starlette.concurrency import run_in_threadpool

from meeplehall.store.db.daily_backups import DailyBackups
from meeplehall.store.errors import StoreUnavailable

LOOK_SECONDS: Final = 15 * 60.0

_log = logging.getLogger(__name__)


class Backups:
    def __init__(self, file: Path | None, folder: Path | None) -> None:
        """With no file or no folder, it makes none. A relative folder is beside the file."""
        self._copies = DailyBackups(file, file.parent / folder) if file and folder else None
        # Why the last try failed, until one succeeds.
        self.failure: str | None = None

    async def run(self) -> None:
        done: date | None = None
        while self._copies is not None:
            if (today := date.today()) != done:
                try:
                    made = await run_in_threadpool(self._copies.make, today)
                except StoreUnavailable as error:
                    self.failure = str(error)
                    _log.error("the daily backup failed, and will be tried again: %s", error)
                else:
                    done, self.failure = today, None
                    if made is not None:
                        _log.info("wrote and checked the daily backup %s", made)
            await asyncio.sleep(LOOK_SECONDS)
