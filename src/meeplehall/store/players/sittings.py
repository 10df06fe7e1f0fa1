"""Every seat that a player ever had. It finds their name again in a table that they have left."""

from collections.abc import Sequence

from sqlalchemy import Connection, literal, select

from meeplehall.store.db import schema
from meeplehall.store.db.statements import insert_new
from meeplehall.store.model import Seat, Table

_sittings, _players = schema.sittings.c, schema.players.c


def record(connection: Connection, before: Sequence[Seat], table: Table) -> None:
    """Note the seats that have another player than they had."""
    for number, seat in enumerate(table.seats):
        if seat.player and not (before and before[number].player == seat.player):
            row = select(literal(table.id), literal(number), literal(table.revision), _players.id)
            columns = ["table_id", "seat", "revision", "player"]
            found = row.where(_players.id == seat.player)
            connection.execute(insert_new(connection, schema.sittings).from_select(columns, found))


def of(connection: Connection, player: str) -> dict[str, list[tuple[int, int]]]:
    """For each table, the player's seats, each with a revision at which they had it."""
    found: dict[str, list[tuple[int, int]]] = {}
    for row in connection.execute(select(schema.sittings).where(_sittings.player == player)):
        found.setdefault(row.table_id, []).append((row.seat, row.revision))
    return found
