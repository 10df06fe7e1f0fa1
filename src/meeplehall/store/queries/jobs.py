"""Work that waits for a server: bots' turns and reviews.

A job is added in the transaction that makes it due, so none is lost. A lease keeps other servers
from doing it too, and runs out if its holder dies. Leases only save work: that a result counts
once is ensured by the transaction that stores it.
"""

import time
from collections.abc import Collection
from typing import Final, Literal

from sqlalchemy import ColumnElement, Connection, delete, exists, func, insert, select, update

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
    job = {"table_id": table_id, "kind": kind, "since": time.time(), "leased_until": 0.0}
    connection.execute(insert(schema.jobs), job)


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
    free = _columns.leased_until <= time.time()
    oldest = (
        select(_columns.table_id)
        .where(_columns.kind == kind, free, _columns.table_id.not_in(skip))
        .order_by(_columns.since)
        .limit(most)
    )
    if people is not None:
        oldest = oldest.where(_PERSON_PLAYS if people else ~_PERSON_PLAYS)
    with database.read() as connection:
        candidates = list(connection.scalars(oldest))
    # One job a transaction, so that two servers cannot deadlock over several.
    return [table_id for table_id in candidates if take(database, kind, owner, table_id)]


def take(database: Database, kind: JobKind, owner: str, table_id: str) -> bool:
    """Lease one job, unless another owner holds it."""
    now = time.time()
    open_to_owner = (_columns.leased_until <= now) | (_columns.owner == owner)
    job = update(schema.jobs).where(_jobs([table_id], kind), open_to_owner)
    with database.write() as connection:
        lease = {"owner": owner, "leased_until": now + LEASE_SECONDS}
        return connection.execute(job, lease).rowcount == 1


def lease_for(
    database: Database, kind: JobKind, owner: str, table_ids: Collection[str], seconds: float
) -> None:
    """Make the owner's leases end `seconds` from now: to renew, give up or put off the jobs."""
    held = update(schema.jobs).where(_jobs(table_ids, kind), _columns.owner == owner)
    with database.write() as connection:
        connection.execute(held.values(leased_until=time.time() + seconds))


def release_all(database: Database) -> None:
    with database.write() as connection:
        connection.execute(update(schema.jobs).values(leased_until=0.0))


def waiting(database: Database, kind: JobKind) -> int:
    with database.read() as connection:
        query = select(func.count()).select_from(schema.jobs).where(_columns.kind == kind)
        return connection.scalar(query) or 0


def _jobs(table_ids: Collection[str], kind: JobKind) -> ColumnElement[bool]:
    return _columns.table_id.in_(table_ids) & (_columns.kind == kind)
