"""Queueing a notice, in the transaction that gives rise to it, so that none is lost.

A kind's words are in `server/notices/words/`. A destination has one notice of a kind for a table:
a newer one takes the place of one that has not gone yet.
"""

import json
import time
from collections.abc import Mapping
from typing import Final

from sqlalchemy import Connection, delete, select

from meeplehall.store.db import schema
from meeplehall.store.db.statements import put_row, run_plain
from meeplehall.store.model import Table

# What a kind's words have gaps for. They are shown to the player, so they hold no secret.
Values = Mapping[str, str | int]

_destinations = schema.destinations.c
_SEATED: Final = """
    SELECT destinations.id, role FROM grants JOIN destinations ON player = key_hash
    WHERE table_id = :table AND role >= 0 AND confirmed
"""


def tell_player(
    connection: Connection, table: Table, player: str, kind: str, values: Values | None = None
) -> None:
    """For someone who need not sit at the table. Its row must have been stored already."""
    theirs = select(_destinations.id).where(_destinations.player == player, _destinations.confirmed)
    for destination in connection.scalars(theirs).all():
        put(connection, destination, table, kind, values=values)


def take_back(connection: Connection, table: Table, player: str, kind: str) -> None:
    """Drop what `tell_player` queued, if it has not gone yet."""
    notice = schema.notices.c
    theirs = select(_destinations.id).where(_destinations.player == player)
    connection.execute(
        delete(schema.notices).where(
            notice.destination.in_(theirs), notice.table_id == table.id, notice.kind == kind
        )
    )


def tell_seat(
    connection: Connection,
    table: Table,
    seat: int,
    kind: str,
    values: Values | None = None,
    *,
    until_moved: bool = False,
) -> None:
    """For whoever holds the seat. With `until_moved`, it lapses once the seat is not waited for."""
    for destination, seats in seated_destinations(connection, table.id).items():
        if seat in seats:
            put(connection, destination, table, kind, seat, values, until_moved=until_moved)


def seated_destinations(connection: Connection, table_id: str) -> dict[str, set[int]]:
    """The destinations of those who sit at the table, each with the seats that its player holds."""
    found: dict[str, set[int]] = {}
    for destination, seat in run_plain(connection, _SEATED, {"table": table_id}):
        found.setdefault(destination, set()).add(seat)
    return found


def put(
    connection: Connection,
    destination: str,
    table: Table,
    kind: str,
    seat: int | None = None,
    values: Values | None = None,
    *,
    until_moved: bool = False,
) -> None:
    notice = {
        "destination": destination,
        "table_id": table.id,
        "kind": kind,
        "seat": seat,
        "position": table.position if until_moved else None,
        "details": json.dumps(dict(values or {})),
        "queued": time.time(),
        "tries": 0,
        "not_before": 0.0,
    }
    # The lock keeps a destination that is being removed just now from failing the caller's change.
    still_there = select(_destinations.id).where(_destinations.id == destination)
    if connection.scalar(still_there.with_for_update(read=True, key_share=True)) is None:
        return
    put_row(connection, schema.notices, notice)
