"""Connecting to a SQLite file."""

import sqlite3
import sys
from contextlib import ExitStack
from pathlib import Path
from typing import Any, Final

from meeplehall.store.db.write_queue import PATIENCE_SECONDS

_CANNOT_WRITE: Final = ("SQLITE_CANTOPEN", "SQLITE_READONLY", "SQLITE_IOERR_SHM", "SQLITE_FULL")


def connect(file: Path) -> sqlite3.Connection:
    return _open(
        file,
        "foreign_keys = ON",
        # The usual NORMAL may lose the last commits to a power cut.
        "synchronous = FULL",
        # So may macOS's plain fsync, which stops at the drive's cache.
        "fullfsync = ON",
        # Reading something finds out whether the file can be read.
        "schema_version",
    )


def connect_at_least_to_read(file: Path) -> sqlite3.Connection:
    """SQLite makes two files beside a database even to read it, which a disk may not allow."""
    try:
        return connect(file)
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith(_CANNOT_WRITE):
            raise
    # No server is running, or those files would be there. So nothing need be locked.
    file = file.resolve()
    if not Path(f"{file}-wal").exists():
        return _open(f"{file.as_uri()}?immutable=1", uri=True)
    # A crash left moves in the log, which `immutable` would ignore. This indexes it in memory.
    no_locks = "win32-none" if sys.platform == "win32" else "unix-none"
    return _open(f"{file.as_uri()}?mode=ro&vfs={no_locks}", "locking_mode = EXCLUSIVE", uri=True)


def begin_writing(connection: Any, seconds: float) -> None:
    """Take the file's write lock, waiting that long for another process to give it up."""
    if seconds > PATIENCE_SECONDS - 0.1:
        connection.execute("BEGIN IMMEDIATE")
        return
    connection.execute(f"PRAGMA busy_timeout = {1000 * seconds:.0f}")
    try:
        connection.execute("BEGIN IMMEDIATE")
    finally:
        connection.execute(f"PRAGMA busy_timeout = {1000 * PATIENCE_SECONDS:.0f}")


def _open(name: Path | str, *pragmas: str, uri: bool = False) -> sqlite3.Connection:
    with ExitStack() as on_failure:
        connection = sqlite3.connect(
            name, timeout=PATIENCE_SECONDS, check_same_thread=False, uri=uri
        )
        on_failure.callback(connection.close)
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}").fetchall()
        on_failure.pop_all()
    return connection
