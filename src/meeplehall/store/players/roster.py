"""Players and their names."""

import json
import time
from collections.abc import Collection
from dataclasses import dataclass

from sqlalchemy import Connection, delete, insert, select, update

from meeplehall.store.db import notify, schema
from meeplehall.store.db.rows import AnyRow
from meeplehall.store.errors import Refusal
from meeplehall.store.ids import new_id

_players = schema.players.c


@dataclass(frozen=True)
class Player:
    id: str
    name: str | None
    created: float


def add(connection: Connection) -> str:
    player = new_id()
    connection.execute(insert(schema.players).values(id=player, created=time.time()))
    return player


def find(connection: Connection, player: str, *, lock: bool = False) -> Player:
    query = select(schema.players).where(_players.id == player)
    row = None
    if player.isascii() and player.isalnum():
        row = connection.execute(query.with_for_update() if lock else query).first()
    if row is None:
        raise Refusal("no-such-player", "there is no such player")
    return read_player(row)


def names(connection: Connection, players: Collection[str]) -> dict[str, str | None]:
    found = connection.execute(select(schema.players).where(_players.id.in_(players)))
    return {row.id: read_player(row).name for row in found}


def rename(connection: Connection, player: str, name: str, *, if_unnamed: bool = False) -> None:
    change = update(schema.players).where(_players.id == player).values(name=json.dumps(name))
    connection.execute(change.where(_players.name.is_(None)) if if_unnamed else change)


def remove(connection: Connection, player: str) -> None:
    """The row alone, with what cascades from it."""
    connection.execute(delete(schema.players).where(_players.id == player))
    notify.send(connection, notify.PLAYERS, player, 0)


def read_player(row: AnyRow) -> Player:
    return Player(row.id, row.name and json.loads(row.name), row.created)
