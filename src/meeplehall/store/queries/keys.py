"""Keys, and the roles that they hold at tables. Only a key's hash is ever stored.

A role's holder is a player's id, or the hash of a key that is no player's. Wherever a key's hash is
asked for here, its player is put in its place, and a player's id will do as well.
"""

import hashlib
import secrets
from collections.abc import Iterable
from typing import Final, NamedTuple

from sqlalchemy import BindParameter, ColumnElement, Connection, delete, func, select

from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from meeplehall.store.db.statements import insert_new
from meeplehall.store.errors import Conflict
from meeplehall.store.ids import ID_LENGTH

KEY_PATTERN: Final = r"^[A-Za-z0-9_-]{32,128}$"
SEAT_KEY_PREFIX: Final = "seat-"

# Every other role is a seat's number.
HOST: Final = -1


_columns, _devices, _players = schema.grants.c, schema.devices.c, schema.players.c


class Grant(NamedTuple):
    key_hash: str
    role: int


def new_key() -> str:
    return secrets.token_urlsafe(24)


def new_seat_key() -> str:
    """A key for a seat's link, which may pass through several hands."""
    return SEAT_KEY_PREFIX + new_key()


def hash_key(key: str) -> str:
    # A key is 192 random bits, so it needs neither salt nor a slow hash.
    return hashlib.sha256(key.encode()).hexdigest()


def holder(key_hash: str | BindParameter[str]) -> ColumnElement[str]:
    """What to compare `grants.key_hash` with."""
    player = select(_devices.player).where(_devices.key_hash == key_hash).scalar_subquery()
    return func.coalesce(player, key_hash)


def holder_of(database: Database, key_hash: str) -> str:
    with database.read() as connection:
        return connection.execute(select(holder(key_hash))).scalar_one()


def players_at(connection: Connection, table_id: str) -> dict[int, set[str]]:
    """The players who hold each role. A seat's link can give one seat to several."""
    query = select(_columns.role, _players.id).where(
        _columns.table_id == table_id, _columns.key_hash == _players.id
    )
    found: dict[int, set[str]] = {}
    for role, player in connection.execute(query):
        found.setdefault(role, set()).add(player)
    return found


def add_grants(connection: Connection, table_id: str, grants: Iterable[Grant]) -> None:
    grants = list(grants)
    holders = {key: _lasting_holder(connection, key) for key in {key for key, _ in grants}}
    new_rows = [
        {"table_id": table_id, "key_hash": holders[key], "role": role} for key, role in grants
    ]
    if new_rows:
        connection.execute(insert_new(connection, schema.grants), new_rows)


def _lasting_holder(connection: Connection, key_hash: str) -> str:
    """A player cannot be merged away or deleted until the transaction ends."""
    found = connection.execute(select(holder(key_hash))).scalar_one()
    player = select(_players.id).where(_players.id == found)
    lock = player.with_for_update(read=True, key_share=True)
    if len(found) == ID_LENGTH and connection.scalar(lock) is None:
        raise Conflict("the player was merged or deleted meanwhile")
    return found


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
    held = select(_columns.table_id, _columns.role).where(_columns.key_hash == holder(giver))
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
