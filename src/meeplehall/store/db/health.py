"""Whether the database could store a move now."""

import math
import secrets
import threading
import time
from typing import Final

from sqlalchemy import delete, insert

from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from meeplehall.store.errors import DatabaseLocked, StoreUnavailable

TRIAL_EVERY_SECONDS: Final = 60.0
_TRIAL_PATIENCE_SECONDS: Final = 0.5
# More than a move needs, as a full disk may still take a small write.
_TRIAL_BYTES: Final = 64 * 1024


class Health:
    """Tries a write now and then, and at each check once a real one has failed."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tried = -math.inf
        self._trying = threading.Lock()

    def check(self) -> None:
        """Raise `StoreUnavailable` unless it can be read and written."""
        database = self._database
        with database.read() as connection:
            connection.exec_driver_sql("SELECT 1")
        due = database.write_failure or time.monotonic() > self._tried + TRIAL_EVERY_SECONDS
        if due and self._trying.acquire(blocking=False):
            try:
                self._try_writing()
            finally:
                self._trying.release()
        if cause := database.write_failure:
            raise StoreUnavailable(cause)

    def _try_writing(self) -> None:
        database, row_id = self._database, f"trial {secrets.token_hex(8)}"
        row = {
            "id": row_id,
            "revision": 0,
            "chat_lines": 0,
            "status": "trial",
            "in_record": False,
            "updated": 0.0,
            "details": secrets.token_hex(_TRIAL_BYTES // 2),
        }
        before, self._tried = database.write_failure, time.monotonic()
        try:
            # Nobody ever sees the row, but the commit has to write it.
            with database.write(_TRIAL_PATIENCE_SECONDS) as connection:
                connection.execute(insert(schema.tables), row)
                connection.execute(delete(schema.tables).where(schema.tables.c.id == row_id))
        except DatabaseLocked:
            # So short a wait proves nothing.
            database.write_failure = before
        else:
            database.write_failure = None
