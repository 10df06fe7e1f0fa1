"""A device is a key that belongs to a player. What it is given, the player holds."""

import time
from dataclasses import dataclass
from typing import Final

from sqlalchemy import Connection, bindparam, insert, select, update

from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Conflict
from meeplehall.store.players import editions, roster, seats

_devices, _grants = schema.devices.c, schema.grants.c

_BY_KEY: Final = select(schema.devices).where(_devices.key_hash == bindparam("key"))


@dataclass(frozen=True)
class Device:
    key_hash: str
    id: str
    player: str
    browser: str | None
    system: str | None
    created: float
    seen: float
    operator: str | None


def find(connection: Connection, key_hash: str) -> Device | None:
    row = connection.execute(_BY_KEY, {"key": key_hash}).first()
    return None if row is None else Device(**row._asdict())


def enrol(database: Database, key_hash: str) -> str:
    """Return the key's player. A key that has none becomes one, with all that it holds."""
    try:
        with database.write() as connection:
            return player_of(connection, key_hash)
    except Conflict:
        # Another request with the same key was quicker.
        with database.write() as connection:
            return player_of(connection, key_hash)


def player_of(connection: Connection, key_hash: str) -> str:
    if device := find(connection, key_hash):
        return device.player
    player, now = roster.add(connection), time.time()
    row = {"key_hash": key_hash, "id": roster.new_id(), "created": now, "seen": now}
    connection.execute(insert(schema.devices).values(player=player, **row))
    held = seats.held_by(connection, key_hash)
    # The tables come before their grants, as in every other change.
    list(editions.locked_tables(connection, held))
    connection.execute(
        update(schema.grants).where(_grants.key_hash == key_hash).values(key_hash=player)
    )
    if name := seats.claim(connection, player, held):
        roster.rename(connection, player, name)
    return player
