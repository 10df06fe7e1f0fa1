"""Changing whose a table's seats are without a revision, as a new edition of the present one."""

from collections.abc import Collection
from contextlib import suppress

from sqlalchemy import Connection, select, update

from meeplehall.store.db import rows, schema
from meeplehall.store.errors import Refusal
from meeplehall.store.model import Seat, Table

_tables = schema.tables.c


def locked_tables(connection: Connection, table_ids: Collection[str]) -> list[Table]:
    """Return those that can be read. Nobody else can change them until the transaction ends."""
    found = []
    for table_id in sorted(table_ids):
        query = select(_tables.details).where(_tables.id == table_id).with_for_update()
        with suppress(Refusal):
            found.append(rows.read_table(table_id, connection.scalar(query) or ""))
    return found


def replace_seats(connection: Connection, table: Table, seats: dict[int, Seat]) -> Table:
    """The table must be locked."""
    changed = tuple(seats.get(number, seat) for number, seat in enumerate(table.seats))
    table = table.model_copy(update={"seats": changed})
    row = {"edition": _tables.edition + 1, **rows.table_row(table)}
    connection.execute(update(schema.tables).where(_tables.id == table.id).values(row))
    return table
