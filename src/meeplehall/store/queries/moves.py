"""Storing people's ordinary moves, many tables' in one transaction, with nothing read first.

Each was drafted from memory, so the statement that stores it checks all that a read would have
told: the revision, that the key still holds the seat, and that the clock has missed no outage.
"""

from collections.abc import Sequence
from typing import Any, Final

from sqlalchemy import Connection

from meeplehall.store.db import rows, schema
from meeplehall.store.db.notify import REVISIONS
from meeplehall.store.db.statements import run_plain
from meeplehall.store.draft import Draft
from meeplehall.store.queries.tables import Live, Tables

_AS_DRAFTED: Final = """
    id = :table_id AND revision = :number - 1 AND edition = :edition
    AND EXISTS (
        SELECT 1 FROM grants WHERE table_id = :table_id AND role = :seat
        AND key_hash = coalesce((SELECT player FROM devices WHERE key_hash = :key), :key))
    AND (NOT :clocked OR (
        EXISTS (SELECT 1 FROM heartbeat WHERE lapses > :at)
        AND NOT EXISTS (SELECT 1 FROM outages WHERE ended > :clock_since)))
"""
_ADVANCE: Final = """
    UPDATE tables
    SET revision = :number, person_to_move = :person_to_move, updated = :at, details = :table
"""
_COLUMNS: Final = schema.revisions.c.keys()
_APPEND: Final = f"""
    INSERT INTO revisions ({", ".join(_COLUMNS)}) SELECT {", ".join(f":{c}" for c in _COLUMNS)}
"""
_SQLITE_ADVANCE: Final = f"{_ADVANCE} WHERE {_AS_DRAFTED}"
# One round trip. A table that another transaction holds is passed over, so it delays no other.
_POSTGRES: Final = f"""
    WITH free AS (SELECT id FROM tables WHERE {_AS_DRAFTED} FOR NO KEY UPDATE SKIP LOCKED),
    advanced AS ({_ADVANCE} WHERE id = (SELECT id FROM free) RETURNING id, revision),
    appended AS ({_APPEND} FROM advanced)
    SELECT pg_notify('{REVISIONS}', id || ' ' || revision) FROM advanced
"""


class Move:
    """A draft of one revision, made by that key, after which the game goes on."""

    def __init__(self, live: Live, draft: Draft, key_hash: str) -> None:
        self.live, self.draft = live, draft
        table, (revision,), clock = draft.table, draft.revisions, live.table.clock
        self.values = {
            **rows.revision_row(table.id, revision, live.opening),
            "table": rows.table_details(table),
            "person_to_move": table.person_to_move,
            "edition": live.edition,
            "key": key_hash,
            "clocked": clock is not None and clock.running is not None,
            "clock_since": clock.since if clock else 0.0,
        }


def store(tables: Tables, moves: Sequence[Move], patience: float) -> dict[str, Draft]:
    """Return the drafts that were stored, by their tables' ids. The others have changed nothing."""
    append = _append_to_sqlite if tables.database.file else _append_to_postgres
    with tables.database.write(patience, kept=True) as connection:
        stored = [move for move in moves if append(connection, move.values)]
        for move in stored:
            tables.follow_turn(connection, move.draft)
    for move in stored:
        tables.remember(move.live.after(move.draft.table, move.draft.state))
    return {move.draft.table.id: move.draft for move in stored}


def _append_to_sqlite(connection: Connection, values: dict[str, Any]) -> bool:
    if run_plain(connection, _SQLITE_ADVANCE, values).rowcount != 1:
        return False
    run_plain(connection, _APPEND, values)
    return True


def _append_to_postgres(connection: Connection, values: dict[str, Any]) -> bool:
    return run_plain(connection, _POSTGRES, values).first() is not None
