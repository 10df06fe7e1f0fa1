"""Taking notices off the queue. Any number of processes may, and each notice goes to one of them.

A process that dies while it sends leaves the notice to be sent again: twice is better than never.
"""

import json
import time
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, fields
from typing import Any, Final

from sqlalchemy import ColumnElement, and_, delete, or_, select, update

from meeplehall.store.db import rows, schema
from meeplehall.store.db.database import Database
from meeplehall.store.model import Table
from meeplehall.store.notices.destinations import Destination, Way
from meeplehall.store.notices.queue import Values

# Longer than any one attempt can take.
LEASE_SECONDS: Final = 120.0
_AT_ONCE: Final = 200

_notices, _destinations = schema.notices.c, schema.destinations.c
_QUEUE: Final = select(schema.notices, schema.destinations).join(schema.destinations)
_ANY: Final = select(_notices.kind).limit(1)


@dataclass(frozen=True)
class Notice:
    destination: Destination
    table_id: str
    kind: str
    seat: int | None
    position: int | None
    values: Values
    queued: float
    # How many attempts have begun.
    tries: int

    def still_holds(self, table: Table) -> bool:
        if self.position is None:
            return True
        return (table.position, table.person_to_move) == (self.position, self.seat)


def is_empty(database: Database) -> bool:
    with database.read() as connection:
        return connection.scalar(_ANY) is None


def dismiss(database: Database, seen: Callable[[Notice], bool]) -> None:
    """Remove the notices that tell their players what they see for themselves."""
    with database.read() as connection:
        waiting = [_read(row) for row in connection.execute(_QUEUE)]
    for notice in filter(seen, waiting):
        finish(database, notice)


def due(
    database: Database, waits: Mapping[Way, float], busy_services: Collection[str]
) -> list[Notice]:
    """The oldest notices that have waited as long as their way asks, and that nobody is sending."""
    now = time.time()
    waited = [
        and_(_destinations.way == way, _notices.queued <= now - seconds)
        for way, seconds in waits.items()
    ]
    query = _QUEUE.where(
        or_(*waited), _notices.not_before <= now, _destinations.service.not_in(busy_services)
    )
    with database.read() as connection:
        found = connection.execute(query.order_by(_notices.queued).limit(_AT_ONCE))
        return [_read(row) for row in found]


def take(database: Database, notice: Notice) -> bool:
    """Begin an attempt, unless another process has."""
    untouched = update(schema.notices).where(_same(notice), _notices.tries == notice.tries)
    lease = untouched.values(tries=notice.tries + 1, not_before=time.time() + LEASE_SECONDS)
    with database.write() as connection:
        return connection.execute(lease).rowcount == 1


def table_of(database: Database, notice: Notice) -> Table | None:
    tables = schema.tables.c
    with database.read() as connection:
        details = connection.scalar(select(tables.details).where(tables.id == notice.table_id))
    return None if details is None else rows.read_table(notice.table_id, details)


def put_off(database: Database, notice: Notice, seconds: float) -> None:
    with database.write() as connection:
        later = update(schema.notices).values(not_before=time.time() + seconds)
        connection.execute(later.where(_same(notice)))


def finish(database: Database, notice: Notice) -> None:
    with database.write() as connection:
        connection.execute(delete(schema.notices).where(_same(notice)))


def _same(notice: Notice) -> ColumnElement[bool]:
    """This very notice, and not a newer one that has taken its place."""
    return and_(
        _notices.destination == notice.destination.id,
        _notices.table_id == notice.table_id,
        _notices.kind == notice.kind,
        _notices.queued == notice.queued,
    )


def _read(row: rows.AnyRow) -> Notice:
    columns: dict[str, Any] = row._asdict()
    destination = Destination(**{each.name: columns[each.name] for each in fields(Destination)})
    values = json.loads(row.details)
    return Notice(
        destination, row.table_id, row.kind, row.seat, row.position, values, row.queued, row.tries
    )
