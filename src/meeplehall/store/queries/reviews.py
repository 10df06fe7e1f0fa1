"""Reviews of games, stored turn by turn so that one can stop and go on at any point."""

import json
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal

from sqlalchemy import delete, func, insert, select, update

from meeplehall.store.db import rows, schema
from meeplehall.store.db.database import Database
from meeplehall.store.queries import jobs, marks

ReviewStatus = Literal["none", "running", "done", "failed"]

_reviews, _turns = schema.reviews.c, schema.review_turns.c


@dataclass(frozen=True)
class Progress:
    status: ReviewStatus
    done: int
    total: int
    summary: dict[str, Any] | None


def progress(database: Database, table_id: str) -> Progress:
    counted = select(func.count()).where(_turns.table_id == table_id).scalar_subquery()
    query = select(schema.reviews, counted.label("done")).where(_reviews.table_id == table_id)
    with database.read() as connection:
        row = connection.execute(query).first()
    if row is None:
        return Progress("none", 0, 0, None)
    with rows.reading(table_id):
        summary = None if row.summary is None else json.loads(row.summary)
    return Progress(row.status, row.done, row.turns, summary)


def ask(database: Database, table_id: str, turns: int, afresh: bool = False) -> None:
    """Queue a review of the first `turns` turns, unless it is made or on its way.

    `afresh` discards a review that is made.
    """
    tables = schema.tables
    with database.write() as connection:
        # Holding the table's row makes two askers take turns.
        connection.execute(
            update(tables).where(tables.c.id == table_id).values(updated=tables.c.updated)
        )
        row = connection.execute(select(schema.reviews).where(_reviews.table_id == table_id))
        earlier = row.first()
        values = {"turns": turns, "status": "running", "summary": None}
        if earlier is None:
            connection.execute(insert(schema.reviews), {"table_id": table_id, **values})
        elif afresh and earlier.status == "done":
            connection.execute(delete(schema.review_turns).where(_turns.table_id == table_id))
            connection.execute(update(schema.reviews).where(_reviews.table_id == table_id), values)
        elif earlier.status == "failed" or (earlier.status == "done" and earlier.turns < turns):
            connection.execute(update(schema.reviews).where(_reviews.table_id == table_id), values)
        else:
            return
        jobs.add(connection, table_id, "review")


def keep_turn(database: Database, table_id: str, number: int, review: dict[str, Any]) -> None:
    """Store one turn's review. Raises `Conflict` if another process has stored it."""
    row = {"table_id": table_id, "number": number, "details": json.dumps(review)}
    with database.write() as connection:
        connection.execute(insert(schema.review_turns), row)


def kept_turns(database: Database, table_id: str) -> list[dict[str, Any]]:
    query = select(_turns.details).where(_turns.table_id == table_id).order_by(_turns.number)
    with database.read() as connection, rows.reading(table_id):
        return [json.loads(details) for details in connection.scalars(query)]


def finish(
    database: Database,
    table_id: str,
    turns: int,
    summary: dict[str, Any] | None,
    by_seat: Mapping[int, marks.Marks] | None = None,
) -> None:
    """End the review of that many turns; with no summary it has failed."""
    running = update(schema.reviews).where(
        _reviews.table_id == table_id, _reviews.status == "running", _reviews.turns == turns
    )
    done = {"status": "done", "summary": json.dumps(summary)}
    with database.write() as connection:
        if connection.execute(running, {"status": "failed"} if summary is None else done).rowcount:
            jobs.remove(connection, table_id, "review")
            marks.keep(connection, table_id, by_seat or {})
