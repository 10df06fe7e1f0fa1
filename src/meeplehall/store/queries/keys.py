"""Keys, and the roles that they hold at tables. Only a key's hash is ever stored."""

import hashlib
import secrets
from collections.abc import Iterable
from typing import Final, NamedTuple

from sqlalchemy import Connection, delete, select
from sqlalchemy.dialects import postgresql, sqlite

from meeplehall.store.db import schema
from meeplehall.store.db.database import Database

KEY_PATTERN: Final = r"^[A-Za-z0-9_-]{32,128}$"

# Every other role is a seat's number.
HOST: Final = -1

_columns = schema.grants.c


class Grant(NamedTuple):
    key_hash: str
    role: int


def new_key() -> str:
    return secrets.token_urlsafe(24)


def hash_key(key: str) -> str:
    # A key is 192 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(key.encode()).hexdigest()


def add_grants(connection: Connection, table_id: str, grants: Iterable[Grant]) -> None:
    new_rows = [{"table_id": table_id, **grant._asdict()} for grant in grants]
    if new_rows:
        insert = sqlite.insert if connection.dialect.name == "sqlite" else postgresql.insert
        connection.execute(insert(schema.grants).on_conflict_do_nothing(), new_rows)


def revoke_grants(connection: Connection, table_id: str, role: int) -> None:
    connection.execute(
        delete(schema.grants).where(_columns.table_id == table_id, _columns.role == role)
    )


def grants_at(database: Database, table_id: str) -> list[Grant]:
    query = select(_columns.key_hash, _columns.role).where(_columns.table_id == table_id)
    with database.read() as connection:
        return [Grant(*row) for row in connection.execute(query)]


def share(
    database: Database,
    giver: str,
    taker: str,
    only: tuple[str, Iterable[int]] | None = None,
) -> list[str]:
    """Give one key hash what another holds, or `only` some roles at one table. Return the ids."""
    held = select(_columns.table_id, _columns.role).where(_columns.key_hash == giver)
    if only is not None:
        held = held.where(_columns.table_id == only[0], _columns.role.in_(only[1]))
    ids = held.with_only_columns(_columns.table_id)
    tables = schema.tables
    with database.write() as connection:
        # Holding the tables' rows keeps a reissue from slipping between the read and the write.
        connection.execute(
            tables.update().where(tables.c.id.in_(ids)).values(updated=tables.c.updated)
        )
        found = connection.execute(held).all()
        for table_id, role in found:
            add_grants(connection, table_id, [Grant(taker, role)])
    return sorted({row.table_id for row in found})
