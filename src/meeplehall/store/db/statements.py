"""Statements that SQLite and PostgreSQL spell differently."""

import re
from collections.abc import Mapping
from functools import cache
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


def run_plain(connection: Connection, sql: str, values: Mapping[str, Any]) -> Any:
    """For what every move runs, as SQLAlchemy would cost more than the statement itself.

    Values are named as `:name`. The result has `rowcount`, and rows to iterate.
    """
    if connection.dialect.name == "sqlite":
        driver: Any = connection.connection.driver_connection
        return driver.execute(sql, values)
    return connection.exec_driver_sql(_for_psycopg(sql), values)


@cache
def _for_psycopg(sql: str) -> str:
    return re.sub(r":(\w+)", r"%(\1)s", sql)
