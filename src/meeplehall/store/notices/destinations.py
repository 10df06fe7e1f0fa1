"""Where players are told. A player has one mail address, and each of their devices one for push."""

import secrets
import time
from dataclasses import asdict, dataclass, field
from typing import Final, Literal

from sqlalchemy import ColumnElement, Connection, delete, insert, select, update

from meeplehall.store.db import schema

Way = Literal["push", "mail", "channel"]

CONFIRM_SECONDS: Final = 24 * 60 * 60

_columns = schema.destinations.c


@dataclass(frozen=True)
class Destination:
    player: str
    way: Way
    service: str
    language: str
    # ASCII: a push service's URL or a mail address.
    address: str = field(default="", repr=False)
    device: str | None = None
    push_keys: str | None = field(default=None, repr=False)
    confirmed: bool = True
    id: str = field(default_factory=lambda: secrets.token_urlsafe(18), repr=False)
    created: float = field(default_factory=time.time)


def of_player(connection: Connection, player: str, device: str) -> dict[Way, Destination]:
    """What the player has set up, as one of their devices sees it."""
    here = _columns.device.is_(None) | (_columns.device == device)
    query = select(schema.destinations).where(_columns.player == player, here, ~_lapsed())
    return {row.way: Destination(**row._asdict()) for row in connection.execute(query)}


def save(connection: Connection, new: Destination) -> None:
    """It takes the place of the player's last one of that way, or for push, the device's."""
    _one_at_a_time(connection, new.player)
    replaced = _of(new.player, new.way, new.device) | _lapsed()
    if new.way == "push":
        # A browser keeps its push address when it becomes another device.
        replaced |= _columns.address == new.address
    connection.execute(delete(schema.destinations).where(replaced, _columns.id != new.id))
    again = update(schema.destinations).where(_columns.id == new.id)
    if not connection.execute(again.values(asdict(new))).rowcount:
        connection.execute(insert(schema.destinations).values(asdict(new)))


def remove(connection: Connection, player: str, way: Way, device: str) -> None:
    connection.execute(delete(schema.destinations).where(_of(player, way, device)))


def drop(connection: Connection, destination: str, way: Way) -> None:
    connection.execute(
        delete(schema.destinations).where(_columns.id == destination, _columns.way == way)
    )


def confirm(connection: Connection, destination: str) -> bool:
    mail = (_columns.id == destination) & (_columns.way == "mail") & ~_lapsed()
    confirmed = update(schema.destinations).where(mail).values(confirmed=True)
    return connection.execute(confirmed).rowcount == 1


def set_language(connection: Connection, player: str, device: str, language: str) -> None:
    here = _columns.device.is_(None) | (_columns.device == device)
    connection.execute(
        update(schema.destinations).where(_columns.player == player, here).values(language=language)
    )


def merge(connection: Connection, gone: str, kept: str) -> None:
    """Every device keeps its push. Of two mail addresses, the confirmed one of `kept` remains."""
    theirs = _columns.player == kept
    incoming = set(
        connection.scalars(select(_columns.way).where(_columns.player == gone, _columns.confirmed))
    )
    connection.execute(
        delete(schema.destinations).where(theirs, ~_columns.confirmed, _columns.way.in_(incoming))
    )
    present = set(connection.scalars(select(_columns.way).where(theirs))) - {"push"}
    moved = (_columns.player == gone) & _columns.way.not_in(present)
    connection.execute(update(schema.destinations).where(moved).values(player=kept))


def data(connection: Connection, player: str) -> list[dict[str, object]]:
    """A push address is a secret of its browser, so only its service is named."""
    query = select(schema.destinations).where(_columns.player == player).order_by(_columns.created)
    return [
        {
            "way": row.way,
            "to": row.address if row.way == "mail" else row.service,
            "language": row.language,
            "confirmed": row.confirmed,
            "created": row.created,
        }
        for row in connection.execute(query)
    ]


def _of(player: str, way: Way, device: str | None) -> ColumnElement[bool]:
    owner = _columns.device == device if way == "push" else _columns.player == player
    return owner & (_columns.way == way)


def _lapsed() -> ColumnElement[bool]:
    return ~_columns.confirmed & (_columns.created < time.time() - CONFIRM_SECONDS)


def _one_at_a_time(connection: Connection, player: str) -> None:
    """Two tabs that save at once must not leave two destinations."""
    players = schema.players.c
    connection.execute(
        select(players.id).where(players.id == player).with_for_update(key_share=True)
    )
