"""Copying a SQLite file while it is in use."""

import sqlite3
from contextlib import closing
from pathlib import Path

from meeplehall.store.db.sqlite_file import connect, connect_at_least_to_read
from meeplehall.store.errors import StoreUnavailable
from meeplehall.system.files import replacing


def back_up(source: Path, target: Path) -> int:
    """Write a checked, self-contained copy and return how many tables it holds."""
    try:
        if not source.is_file():
            raise StoreUnavailable(f"there is no database at {source}")
        if target.exists():
            raise StoreUnavailable(f"{target} exists already, and a backup never overwrites")
        with replacing(target, private=True) as draft:
            count = _copy(source, draft)
    except (OSError, sqlite3.Error) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise StoreUnavailable(f"cannot back up {source} to {target}: {cause}") from None
    return count


def _copy(source: Path, target: Path) -> int:
    with closing(connect_at_least_to_read(source)) as live, closing(connect(target)) as copy:
        live.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        (verdict,) = copy.execute("PRAGMA integrity_check").fetchone()
        if verdict != "ok":
            raise sqlite3.DatabaseError(f"the database is damaged ({' '.join(verdict.split())})")
        return int(copy.execute("SELECT count(*) FROM tables").fetchone()[0])
