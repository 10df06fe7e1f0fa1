"""One row for each table whose clock will need a server: for a reminder, a deadline or a pause.

A row is written with the revision that sets it. It only says when to look: what is done then is a
revision too, so of several servers that look, one acts.
"""

from dataclasses import dataclass
from typing import Final

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from meeplehall.store.model import Table

_columns = schema.alarms.c
_CLEAR: Final = delete(schema.alarms).where(_columns.table_id == bindparam("table"))
_SET: Final = insert(schema.alarms)
_EARLIEST: Final = select(func.min(_columns.due))
DUE: Final = (
    select(_columns.table_id, _columns.due)
    .where(_columns.due <= bindparam("now"))
    .order_by(_columns.set_for)
    .limit(50)
)


@dataclass(frozen=True)
class Alarm:
    table_id: str
    due: float


def follow(connection: Connection, before: Table | None, after: Table) -> None:
    was, due = before and before.alarm, after.alarm
    if was is not None and was != due:
        connection.execute(_CLEAR, {"table": after.id})
    if due is not None and was != due:
        connection.execute(_SET, {"table_id": after.id, "due": due, "set_for": due})


def earliest(database: Database) -> float | None:
    with database.read() as connection:
        due: float | None = connection.scalar(_EARLIEST)
    return due


def due(database: Database, now: float) -> list[Alarm]:
    """The first few."""
    with database.read() as connection:
        return [Alarm(*row) for row in connection.execute(DUE, {"now": now})]


def put_off(database: Database, alarm: Alarm, until: float) -> None:
    """Unless it has been set again since it was read."""
    same = (_columns.table_id == alarm.table_id) & (_columns.due == alarm.due)
    with database.write() as connection:
        connection.execute(update(schema.alarms).where(same).values(due=until))
