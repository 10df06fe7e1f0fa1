"""A player taking up what a key holds. Neither way gives them that key's player."""

from sqlalchemy import Connection, exists, select

from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Refusal
from meeplehall.store.players import editions, seats
from meeplehall.store.queries import keys

_grants = schema.grants.c


def adopt(database: Database, giver: str, player: str) -> list[str]:
    """Give the player every role of a key, and return the tables' ids."""
    with database.read() as connection:
        _need_no_second_rated_seat(connection, giver, player)
    table_ids = keys.share(database, giver, player)
    if table_ids:
        with database.write() as connection:
            seats.claim(connection, player, table_ids)
    return table_ids


def adopt_unclaimed(connection: Connection, giver: str, player: str) -> None:
    """Give the player only those roles of a key that no player holds."""
    other = schema.grants.alias().c
    claimed = exists().where(
        other.table_id == _grants.table_id,
        other.role == _grants.role,
        other.key_hash == schema.players.c.id,
    )
    free = select(_grants.table_id, _grants.role).where(_grants.key_hash == giver, ~claimed)
    table_ids = set(connection.scalars(free))
    editions.locked_tables(connection, table_ids)
    for table_id, role in connection.execute(free).all():
        keys.add_grants(connection, table_id, [keys.Grant(player, role)])
    seats.claim(connection, player, table_ids)


def _need_no_second_rated_seat(connection: Connection, giver: str, player: str) -> None:
    given = seats.held_by(connection, connection.execute(select(keys.holder(giver))).scalar_one())
    held = seats.held_by(connection, player)
    for table in editions.locked_tables(connection, given.keys() & held.keys()):
        both = (given[table.id] | held[table.id]) - {keys.HOST}
        if table.rated and not table.over and len(both) > 1:
            raise Refusal("one-seat-each", "at a rated table nobody may hold two seats")
