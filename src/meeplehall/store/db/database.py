"""Connections and transactions, alike for SQLite and PostgreSQL."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path
from typing import Any, Final

from sqlalchemy import URL, Connection, Engine, create_engine, event, exc, func, select

from meeplehall.store.db.url import describe, is_sqlite, parse_address
from meeplehall.store.errors import Conflict, StoreUnavailable, WouldWait

CONNECTIONS: Final = 8
PATIENCE_SECONDS: Final = 5

# A server that vanishes without closing its connections is noticed in about ten seconds.
POSTGRES_TIMEOUTS: Final = {
    "connect_timeout": PATIENCE_SECONDS,
    "keepalives_idle": 5,
    "keepalives_interval": 2,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
}

_may_wait: Final = ContextVar("may_wait", default=True)


class Database:
    """Safe to share between threads. `store.migrate.open_database` makes one ready for use."""

    def __init__(self, address: str | Path) -> None:
        self.url = parse_address(address)
        self.name = describe(self.url)
        self.file = Path(self.name) if is_sqlite(self.url) else None
        # The PostgreSQL processes that serve this object, by which it knows its own notices.
        self.backends: set[int] = set()
        self._engine = _sqlite(self.url) if self.file else _postgres(self.url, self.backends)
        self._reader = (
            self._engine
            if self.file
            else self._engine.execution_options(isolation_level="AUTOCOMMIT")
        )
        # SQLite has one writer. Queueing here is fairer and quicker than its sleep-and-retry.
        self._one_writer = threading.Lock()

    @contextmanager
    def without_waiting(self) -> Iterator[None]:
        """In here a SQLite write raises `WouldWait` if another thread or process is writing."""
        token = _may_wait.set(False)
        try:
            yield
        finally:
            _may_wait.reset(token)

    @contextmanager
    def read(self) -> Iterator[Connection]:
        with self._translated(), self._reader.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[Connection]:
        """One transaction, which is on the disk once the block ends."""
        begin = self._begin_alone if self.file else self._engine.begin
        with self._translated(), begin() as connection:
            yield connection

    def announce(self, connection: Connection, channel: str, table_id: str, number: int) -> None:
        """Tell the other servers, when and if this transaction commits."""
        if not self.file:
            connection.execute(select(func.pg_notify(channel, f"{table_id} {number}")))

    def close(self) -> None:
        self._engine.dispose()

    @contextmanager
    def _begin_alone(self) -> Iterator[Connection]:
        may_wait = _may_wait.get()
        if not self._one_writer.acquire(blocking=may_wait):
            raise WouldWait("another thread is writing")
        try:
            with self._engine.begin() as connection:
                if not may_wait:
                    _lock_at_once(connection.connection.driver_connection)
                yield connection
        finally:
            self._one_writer.release()

    @contextmanager
    def _translated(self) -> Iterator[None]:
        try:
            yield
        except exc.IntegrityError:
            raise Conflict("another request changed the table first") from None
        except (exc.DBAPIError, exc.TimeoutError) as error:
            cause = str(getattr(error, "orig", "no connection came free")).strip()
            cause = cause.splitlines()[0].rpartition("failed: ")[2] if cause else "no reason given"
            raise StoreUnavailable(
                f"cannot use the database {self.name}: {' '.join(cause.split())}"
            ) from None


def _lock_at_once(connection: Any) -> None:
    connection.execute("PRAGMA busy_timeout = 0")
    try:
        connection.execute("BEGIN IMMEDIATE")
    except sqlite3.Error:
        # If the cause is not another writer, a patient second try will name it.
        raise WouldWait("another process is writing") from None
    finally:
        connection.execute(f"PRAGMA busy_timeout = {1000 * PATIENCE_SECONDS}")


def _sqlite(url: URL) -> Engine:
    engine = _engine(url, connect_args={"timeout": PATIENCE_SECONDS})

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        connection.execute("PRAGMA foreign_keys = ON")
        # The usual NORMAL may lose the last commits to a power cut.
        connection.execute("PRAGMA synchronous = FULL")

    return engine


def _postgres(url: URL, backends: set[int]) -> Engine:
    timeouts = {name: value for name, value in POSTGRES_TIMEOUTS.items() if name not in url.query}
    try:
        engine = _engine(url, pool_pre_ping=True, client_encoding="utf8", connect_args=timeouts)
    except ImportError:
        raise StoreUnavailable("PostgreSQL needs an extra; install meeplehall[postgres]") from None

    @event.listens_for(engine, "connect")
    def configure(connection: Any, record: Any) -> None:
        # A server that freezes in mid-move must not keep its table locked against the others.
        connection.execute("SET idle_in_transaction_session_timeout = '30s'")
        connection.commit()
        record.info["backend"] = connection.info.backend_pid
        backends.add(record.info["backend"])

    @event.listens_for(engine, "close")
    def forget(_connection: Any, record: Any) -> None:
        backends.discard(record.info.get("backend"))

    return engine


def _engine(url: URL, **settings: Any) -> Engine:
    # Parameters hold hands and decks, so they stay out of errors and logs.
    return create_engine(
        url,
        hide_parameters=True,
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=PATIENCE_SECONDS,
        **settings,
    )
