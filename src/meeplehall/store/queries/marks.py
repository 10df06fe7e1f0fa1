"""A seat's accuracy and mistakes in a finished, reviewed game. They go with the seat."""

import json
from collections.abc import Mapping
from typing import Any, NamedTuple

from sqlalchemy import Connection, delete, insert, select

from meeplehall.store.db import schema

_marks, _grants = schema.review_marks.c, schema.grants.c


class Marks(NamedTuple):
    accuracy: float
    # The kind of each, and the lead that it lost.
    mistakes: list[tuple[str, float]]


def keep(connection: Connection, table_id: str, by_seat: Mapping[int, Marks]) -> None:
    connection.execute(delete(schema.review_marks).where(_marks.table_id == table_id))
    for seat, (accuracy, mistakes) in by_seat.items():
        row = {"seat": seat, "accuracy": accuracy, "mistakes": json.dumps(mistakes)}
        connection.execute(insert(schema.review_marks), {"table_id": table_id, **row})


def of_player(connection: Connection, player: str) -> dict[tuple[str, int], Marks]:
    """By table and seat, for the seats that the player holds."""
    holds = (_grants.table_id == _marks.table_id) & (_grants.role == _marks.seat)
    query = select(schema.review_marks).join(schema.grants, holds).where(_grants.key_hash == player)
    return {
        (row.table_id, row.seat): Marks(row.accuracy, list(map(tuple, json.loads(row.mistakes))))
        for row in connection.execute(query.order_by(_marks.table_id, _marks.seat))
    }


def data(connection: Connection, player: str) -> list[dict[str, Any]]:
    return [
        {"table": table_id, "seat": seat, **marks._asdict()}
        for (table_id, seat), marks in of_player(connection, player).items()
    ]
