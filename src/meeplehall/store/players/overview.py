"""Every player, with what helps the operator to tell them apart."""

import json
from dataclasses import dataclass

from sqlalchemy import Connection, func, select

from meeplehall.store.db import schema
from meeplehall.store.players.roster import read_player

_players, _devices, _grants = schema.players.c, schema.devices.c, schema.grants.c


@dataclass(frozen=True)
class Entry:
    id: str
    name: str | None
    sign_in: str | None
    seen: float | None
    tables: int


def entries(connection: Connection) -> list[Entry]:
    """The latest visitor first. One who only looked, and has no name or table, is left out."""
    seen = select(func.max(_devices.seen)).where(_devices.player == _players.id)
    tables = select(func.count(_grants.table_id.distinct())).where(_grants.key_hash == _players.id)
    query = select(
        schema.players,
        schema.sign_ins.c.name.label("sign_in"),
        seen.scalar_subquery().label("seen"),
        tables.scalar_subquery().label("tables"),
    ).select_from(schema.players.outerjoin(schema.sign_ins))
    found = [
        Entry(
            row.id,
            read_player(row).name,
            row.sign_in and json.loads(row.sign_in),
            row.seen,
            row.tables,
        )
        for row in connection.execute(query)
        if row.name or row.sign_in or row.tables
    ]
    return sorted(found, key=lambda entry: -(entry.seen or 0))
