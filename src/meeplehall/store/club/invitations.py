"""Keeping the look-up of invitations by player in step with the tables."""

from sqlalchemy import Connection, delete, insert

from meeplehall.store.db import schema
from meeplehall.store.model import Table


def index(connection: Connection, table: Table) -> None:
    connection.execute(delete(schema.invitations).where(schema.invitations.c.table_id == table.id))
    if new_rows := rows_of(table):
        connection.execute(insert(schema.invitations), new_rows)


def rows_of(table: Table | None) -> list[dict[str, object]]:
    if table is None:
        return []
    return [
        {
            "table_id": table.id,
            "seat": number,
            "player": seat.invitation.player,
            "pending": table.status == "waiting" and not seat.invitation.declined,
        }
        for number, seat in enumerate(table.seats)
        if seat.invitation is not None
    ]
