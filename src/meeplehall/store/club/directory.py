"""The list of players."""

from dataclasses import dataclass

from sqlalchemy import Connection, select

from meeplehall.store.db import schema
from meeplehall.store.players.roster import read_player

_players, _members = schema.players.c, schema.members.c


@dataclass(frozen=True)
class Entry:
    id: str
    name: str
    created: float
    member: bool


def entries(connection: Connection, *, members_only: bool) -> list[Entry]:
    """Every player who has a name, in no order. Names are stored escaped, so SQL cannot search."""
    query = (
        select(schema.players, _members.player.label("member"))
        .join(schema.members, isouter=not members_only)
        .where(_players.name.is_not(None))
    )
    return [
        Entry(row.id, read_player(row).name or "", row.created, row.member is not None)
        for row in connection.execute(query)
    ]


def has_several(connection: Connection) -> bool:
    second = select(_players.id).where(_players.name.is_not(None)).offset(1).limit(1)
    return connection.scalar(second) is not None
