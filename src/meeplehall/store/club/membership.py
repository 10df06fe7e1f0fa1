"""Whether the club is closed, the ways in, and who is in."""

from dataclasses import dataclass
from typing import Any, Final

from sqlalchemy import Connection, delete, exists, select, update

from meeplehall.store.db import schema
from meeplehall.store.db.statements import insert_new

_members = schema.members.c

_DOOR: Final = select(*(column for column in schema.club.c if column.name != "id"))


@dataclass(frozen=True)
class Door:
    closed: bool = False
    password_hash: str | None = None
    link_hash: str | None = None
    link_expires: float | None = None


def door(connection: Connection) -> Door:
    row = connection.execute(_DOOR).first()
    return Door() if row is None else Door(**row._asdict())


def change_door(connection: Connection, **fields: Any) -> None:
    connection.execute(insert_new(connection, schema.club), {"id": 1, "closed": False})
    connection.execute(update(schema.club).values(fields))


def is_member(connection: Connection, player: str) -> bool:
    return bool(connection.scalar(select(exists().where(_members.player == player))))


def admit(connection: Connection, player: str) -> None:
    connection.execute(insert_new(connection, schema.members), {"player": player})


def dismiss(connection: Connection, player: str) -> None:
    connection.execute(delete(schema.members).where(_members.player == player))


def merge(connection: Connection, gone: str, kept: str) -> None:
    if is_member(connection, gone):
        admit(connection, kept)
