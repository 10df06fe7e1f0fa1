"""A device is a key that belongs to a player. What it is given, the player holds."""

import time
from collections.abc import Collection
from dataclasses import dataclass
from typing import Final, Literal

from sqlalchemy import Connection, bindparam, delete, insert, select, update

from meeplehall.store.db import notify, schema
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Conflict, Refusal
from meeplehall.store.ids import new_id
from meeplehall.store.players import editions, roster, seats

JoinedBy = Literal["link", "sign-in", "recovery"]

_devices, _grants = schema.devices.c, schema.grants.c

_BY_KEY: Final = select(schema.devices).where(_devices.key_hash == bindparam("key"))


@dataclass(frozen=True)
class Device:
    key_hash: str
    id: str
    player: str
    # None for the key that began the player.
    joined_by: JoinedBy | None
    created: float
    seen: float
    browser: str | None = None
    system: str | None = None
    operator: str | None = None

    def acts_as(self, operator_hash: str) -> bool:
        """Whether it is the operator's key, or has shown it."""
        return operator_hash in (self.key_hash, self.operator)


def find(connection: Connection, key_hash: str) -> Device | None:
    row = connection.execute(_BY_KEY, {"key": key_hash}).first()
    return None if row is None else Device(**row._asdict())


def of(connection: Connection, player: str) -> list[Device]:
    query = select(schema.devices).where(_devices.player == player).order_by(_devices.seen.desc())
    return [Device(**row._asdict()) for row in connection.execute(query)]


def players_of(database: Database, key_hashes: Collection[str]) -> dict[str, str]:
    query = select(_devices.key_hash, _devices.player).where(_devices.key_hash.in_(key_hashes))
    with database.read() as connection:
        return dict(connection.execute(query).all())


def last_of_operator(connection: Connection, operator: str) -> Device | None:
    """The device that last came with the operator's powers."""
    theirs = (_devices.operator == operator) | (_devices.key_hash == operator)
    query = select(schema.devices).where(theirs).order_by(_devices.seen.desc()).limit(1)
    row = connection.execute(query).first()
    return None if row is None else Device(**row._asdict())


def enrol(database: Database, key_hash: str) -> Device:
    """Return the key as a device. One that has no player becomes one, with all that it holds."""
    try:
        with database.write() as connection:
            return _enrol(connection, key_hash)
    except Conflict:
        # Another request with the same key was quicker.
        with database.write() as connection:
            return _enrol(connection, key_hash)


def add(connection: Connection, key_hash: str, player: str, joined_by: JoinedBy | None) -> Device:
    now = time.time()
    device = Device(key_hash, new_id(), player, joined_by, created=now, seen=now)
    connection.execute(insert(schema.devices).values(vars(device)))
    return device


def change(connection: Connection, key_hash: str, **columns: str | float | None) -> None:
    connection.execute(update(schema.devices).where(_devices.key_hash == key_hash).values(columns))


def sign_out(connection: Connection, device: Device) -> None:
    """The key then holds nothing, and the links that it made for other devices are void."""
    connection.execute(delete(schema.devices).where(_devices.key_hash == device.key_hash))
    connection.execute(
        delete(schema.join_codes).where(schema.join_codes.c.maker == device.key_hash)
    )
    notify.send(connection, notify.PLAYERS, device.player, 0)


def signed_out() -> Refusal:
    return Refusal("signed-out", "this device has been signed out")


def _enrol(connection: Connection, key_hash: str) -> Device:
    if device := find(connection, key_hash):
        return device
    player = roster.add(connection)
    device = add(connection, key_hash, player, None)
    held = seats.held_by(connection, key_hash)
    # A table is locked before its grants, as in every other change.
    editions.locked_tables(connection, held)
    connection.execute(
        update(schema.grants).where(_grants.key_hash == key_hash).values(key_hash=player)
    )
    seats.claim(connection, player, held)
    return device
