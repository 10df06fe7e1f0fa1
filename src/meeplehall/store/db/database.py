"""Connections and transactions, alike for SQLite and PostgreSQL."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Final

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc

from meeplehall.store.db import sqlite_file
from meeplehall.store.db.url import describe, is_sqlite, parse_address
from meeplehall.store.db.write_queue import PATIENCE_SECONDS, WriteQueue
from meeplehall.store.errors import Conflict, DatabaseLocked, StoreUnavailable

CONNECTIONS: Final = 8

# A server that vanishes without closing its connections is noticed in about ten seconds.
_POSTGRES_TIMEOUTS: Final = {
    "connect_timeout": PATIENCE_SECONDS,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}
# PostgreSQL's codes for a lock that was not had in time, and for a statement that took too long.
_TIMED_OUT: Final = ("55P03", "57014")


class Database:
    """Safe to share between threads. `migrate.open_database` makes one ready for use."""

    def __init__(self, address: str | Path, *, may_be_read_only: bool = False) -> None:
        self.url = parse_address(address)
        self.name = describe(self.url)
        self.file = Path(self.name) if is_sqlite(self.url) else None
        # The PostgreSQL processes that serve this object, by which it knows its own notices.
        self.backends: set[int] = set()
        # Why a write failed, until `Health` has seen that writes work again.
        self.write_failure: str | None = None
        if self.file:
            connect = (
                sqlite_file.connect_at_least_to_read if may_be_read_only else sqlite_file.connect
            )
            self._reader = self._writer = _engine(
                self.url, CONNECTIONS, creator=partial(connect, self.file)
            )
        else:
            # Readers have connections of their own, which waiting writers cannot use up.
            self._reader = self._postgres("lock_timeout", 0, isolation_level="AUTOCOMMIT")
            self._writer = self._postgres("statement_timeout", 1)
        self._kept: Connection | None = None
        # SQLite has one writer. Queueing here is fairer and quicker than its sleep-and-retry.
        self._queue = WriteQueue(1 if self.file else CONNECTIONS // 2)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._translated(), self._reader.connect() as connection:
            yield connection

    @contextmanager
    def write(
        self, patience: float = PATIENCE_SECONDS, *, kept: bool = False
    ) -> Iterator[Connection]:
        """One transaction, which is on the disk once the block ends.

        One thread may use the `kept` connection. It is neither fetched nor checked each time, so it
        fails once after the database has been away.
        """
        try:
            with (
                self._translated(),
                self._queue.turn(patience) as seconds,
                self._kept_connection() if kept else self._writer.connect() as connection,
                connection.begin(),
            ):
                if self.file:
                    sqlite_file.begin_writing(connection.connection.driver_connection, seconds)
                elif seconds < PATIENCE_SECONDS - 0.5:
                    limit = max(250, round(1000 * seconds))
                    connection.exec_driver_sql(f"SET LOCAL statement_timeout = {limit}")
                yield connection
        except StoreUnavailable as error:
            self.write_failure = str(error)
            raise

    @contextmanager
    def write_at_length(self) -> Iterator[Connection]:
        """For a migration or a copy, whose statements may take any time."""
        with self.write() as connection:
            if not self.file:
                connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
            yield connection

    def psycopg_settings(self) -> dict[str, Any]:
        """For a connection outside the pool, to the same place."""
        return {**_POSTGRES_TIMEOUTS, **self._writer.dialect.create_connect_args(self.url)[1]}

    def close(self) -> None:
        self._give_kept_back()
        self._reader.dispose()
        self._writer.dispose()

    @contextmanager
    def _kept_connection(self) -> Iterator[Connection]:
        if self._kept is None:
            self._kept = self._writer.connect()
        try:
            yield self._kept
        except BaseException:
            # The pool rolls back whatever a failed commit has left.
            self._give_kept_back()
            raise

    def _give_kept_back(self) -> None:
        if self._kept is not None:
            self._kept.close()
            self._kept = None

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except (exc.IntegrityError, sqlite3.IntegrityError):
            raise Conflict("another request changed the table first") from None
        except (exc.DBAPIError, exc.TimeoutError, sqlite3.Error, TimeoutError) as error:
            raise self._unavailable(getattr(error, "orig", error)) from None

    def _unavailable(self, error: BaseException) -> StoreUnavailable:
        cannot = f"cannot use the database {self.name}"
        if (
            isinstance(error, TimeoutError)
            or getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
            or getattr(error, "sqlstate", None) in _TIMED_OUT
        ):
            return DatabaseLocked(f"{cannot}: it is locked, or too slow")
        if isinstance(error, exc.TimeoutError):
            return StoreUnavailable(f"{cannot}: no connection came free")
        return StoreUnavailable(f"{cannot}: {cause_of(error)}")

    def _postgres(self, timeout: str, kept: int, **settings: Any) -> Engine:
        timeouts = {k: v for k, v in _POSTGRES_TIMEOUTS.items() if k not in self.url.query}
        try:
            engine = _engine(
                self.url,
                CONNECTIONS // 2 + kept,
                pool_pre_ping=True,
                client_encoding="utf8",
                connect_args=timeouts,
                **settings,
            )
        except ImportError:
            raise StoreUnavailable(
                "PostgreSQL needs an extra; install meeplehall[postgres]"
            ) from None
        except exc.ArgumentError:
            raise StoreUnavailable("the database address's host or port cannot be read") from None

        @event.listens_for(engine, "connect")
        def configure(connection: Any, record: Any) -> None:
            # A server that freezes in mid-move must not keep its table locked against the others.
            connection.execute("SET idle_in_transaction_session_timeout = '30s'")
            connection.execute(f"SET {timeout} = '{PATIENCE_SECONDS}s'")
            connection.commit()
            record.info["backend"] = connection.info.backend_pid
            self.backends.add(record.info["backend"])

        @event.listens_for(engine, "close")
        def forget(_connection: Any, record: Any) -> None:
            self.backends.discard(record.info.get("backend"))

        return engine


def cause_of(error: BaseException) -> str:
    """A driver's error in one line."""
    first_line = str(error).strip().partition("\n")[0]
    return " ".join(first_line.rpartition("failed: ")[2].split()) or "no reason given"


def _engine(url: URL, connections: int, **settings: Any) -> Engine:
    # Parameters hold hands and decks, so they stay out of errors and logs.
    return create_engine(
        url,
        hide_parameters=True,
        pool_size=connections,
        max_overflow=0,
        pool_timeout=PATIENCE_SECONDS,
        **settings,
    )
