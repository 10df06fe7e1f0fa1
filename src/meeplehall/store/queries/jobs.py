"""Work that waits for a server: bots' turns and reviews.

A job is added in the transaction that makes it due, so none is lost. A lease keeps other servers
from doing it too, and runs out if its holder dies. Leases only save work: that a result counts
once is ensured by the transaction that stores it. All times are the database's, as the clocks of
several machines may differ.
"""

import time
from collections.abc import Collection
from functools import cache
from typing import Final, Literal

from sqlalchemy import (
    ColumnElement,
    Connection,
    Double,
    Insert,
    Select,
    Update,
    bindparam,
    delete,
    exists,
    func,
    insert,
    literal_column,
    select,
    update,
)

from meeplehall.store.db import schema
from meeplehall.store.db.database import Database

JobKind = Literal["bot", "review"]

LEASE_SECONDS: Final = 6.0

_columns = schema.jobs.c
# Some seat has no bot. No name can imitate this, as JSON escapes the quotes in a string.
_PERSON_PLAYS: Final = exists().where(
    schema.tables.c.id == _columns.table_id, schema.tables.c.details.contains('"bot":null')
)


def add(connection: Connection, table_id: str, kind: JobKind) -> None:
    job = {"table_id": table_id, "kind": kind, "leased_until": 0.0}
    connection.execute(_insert(connection.dialect.name), job)


def remove(connection: Connection, table_id: str, kind: JobKind) -> None:
    connection.execute(delete(schema.jobs).where(_jobs([table_id], kind)))


def claim(
    database: Database,
    kind: JobKind,
    owner: str,
    most: int,
    skip: Collection[str] = (),
    people: bool | None = None,
) -> list[str]:
    """Lease up to `most` of the jobs that have waited longest, and return their tables' ids.

    `people` keeps to the tables where a person plays, or to those where none does.
    """
    asked = {"of_kind": kind, "skip": list(skip), "most": most}
    # Nearly always there is none, and a read takes no lock.
    with database.read() as connection:
        oldest = _oldest_free(connection.dialect.name, people)
        if connection.scalar(oldest, asked) is None:
            return []
    with database.write() as connection:
        # Servers that claim at once get different jobs, and neither waits.
        claimed = list(connection.scalars(oldest.with_for_update(skip_locked=True), asked))
        if claimed:
            connection.execute(_lease(connection, claimed, kind, owner, LEASE_SECONDS))
    return claimed


def take(database: Database, kind: JobKind, owner: str, table_id: str) -> bool:
    """Lease one job, unless another owner holds it."""
    with database.write() as connection:
        free = _columns.leased_until <= _now(connection.dialect.name)
        lease = _lease(connection, [table_id], kind, owner, LEASE_SECONDS)
        return connection.execute(lease.where(free | (_columns.owner == owner))).rowcount == 1


def lease_for(
    database: Database, kind: JobKind, owner: str, table_ids: Collection[str], seconds: float
) -> None:
    """Make the owner's leases end `seconds` from now: to renew, give up or put off the jobs."""
    with database.write() as connection:
        lease = _lease(connection, table_ids, kind, owner, seconds)
        connection.execute(lease.where(_columns.owner == owner))


def release_all(database: Database) -> None:
    with database.write() as connection:
        connection.execute(update(schema.jobs).values(leased_until=0.0))


def waiting(database: Database, kind: JobKind) -> int:
    with database.read() as connection:
        query = select(func.count()).select_from(schema.jobs).where(_columns.kind == kind)
        return connection.scalar(query) or 0


def _now(dialect: str) -> ColumnElement[float]:
    if dialect == "sqlite":
        return bindparam("now", callable_=lambda: time.time(), type_=Double)
    return literal_column("date_part('epoch', clock_timestamp())", Double)


@cache
def _insert(dialect: str) -> Insert:
    return insert(schema.jobs).values(since=_now(dialect))


@cache
def _oldest_free(dialect: str, people: bool | None) -> Select[str]:
    oldest = (
        select(_columns.table_id)
        .where(_columns.kind == bindparam("of_kind"), _columns.leased_until <= _now(dialect))
        .where(_columns.table_id.not_in(bindparam("skip", expanding=True)))
        .order_by(_columns.since)
        .limit(bindparam("most"))
    )
    if people is None:
        return oldest
    return oldest.where(_PERSON_PLAYS if people else ~_PERSON_PLAYS)


def _lease(
    connection: Connection, table_ids: Collection[str], kind: JobKind, owner: str, seconds: float
) -> Update:
    until = _now(connection.dialect.name) + seconds
    return update(schema.jobs).where(_jobs(table_ids, kind)).values(owner=owner, leased_until=until)


def _jobs(table_ids: Collection[str], kind: JobKind) -> ColumnElement[bool]:
    return _columns.table_id.in_(table_ids) & (_columns.kind == kind)
