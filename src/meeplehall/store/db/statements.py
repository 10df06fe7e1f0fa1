"""Statements that SQLite and PostgreSQL spell differently."""

from typing import Any

from sqlalchemy import Connection, Insert, Table
from sqlalchemy.dialects import postgresql, sqlite


def insert_new(connection: Connection, table: Table) -> Insert:
    """An insert that passes over the rows that are there already."""
    return _insert(connection, table).on_conflict_do_nothing()


def put_row(connection: Connection, table: Table, row: dict[str, Any]) -> None:
    """Insert the row, or change the one that has its primary key."""
    insert = _insert(connection, table).values(row)
    changes = {name: value for name, value in row.items() if not table.c[name].primary_key}
    connection.execute(insert.on_conflict_do_update(index_elements=table.primary_key, set_=changes))


def _insert(connection: Connection, table: Table) -> sqlite.Insert | postgresql.Insert:
    return sqlite.insert(table) if connection.dialect.name == "sqlite" else postgresql.insert(table)
