"""Which tables a player is at, and changing whose their seats are."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from meeplehall.store.db import schema
from meeplehall.store.model import Seat, Table
from meeplehall.store.players import roster, sittings
from meeplehall.store.players.editions import locked_tables, replace_seats
from meeplehall.store.queries.keys import players_at

_grants = schema.grants.c


def held_by(connection: Connection, holder: str) -> dict[str, set[int]]:
    """The roles that a player, or a key that is none, has at each table."""
    held: dict[str, set[int]] = {}
    query = select(_grants.table_id, _grants.role).where(_grants.key_hash == holder)
    for table_id, role in connection.execute(query):
        held.setdefault(table_id, set()).add(role)
    return held


def tables_of(connection: Connection, player: str) -> set[str]:
    """Where the player holds a role, or ever sat."""
    return {*held_by(connection, player), *sittings.of(connection, player)}


def lock_players(connection: Connection, *players: str) -> set[str]:
    """Keep the players from sitting down anywhere, and return the first one's tables."""
    # Sitting down locks the table before the player, so this takes the same order.
    locked_tables(connection, tables_of(connection, players[0]))
    for player in sorted(players):
        roster.find(connection, player, lock=True)
    return tables_of(connection, players[0])


def reseat(connection: Connection, table: Table, seats: dict[int, Seat]) -> None:
    """Replace some seats of a locked table, and note who sits there."""
    after = replace_seats(connection, table, seats)
    sittings.record(connection, table.seats, after)


def claim(connection: Connection, player: str, table_ids: Collection[str]) -> None:
    """Make seats that the player has come to hold theirs, unless someone else is playing them.

    A player with no name takes the one under which they last sat alone.
    """
    name = None
    for table in sorted(locked_tables(connection, table_ids), key=lambda table: table.created):
        # Whoever imports a game holds its seats without having played it.
        if table.origin == "import":
            continue
        holders = players_at(connection, table.id)
        held = [number for number in table.people if player in holders.get(number, ())]
        claimed = {
            number: table.seats[number].model_copy(update={"player": player})
            for number in held
            if _is_free(table, number, holders[number], alone=len(held) == 1)
        }
        if claimed:
            reseat(connection, table, claimed)
        if len(held) == 1:
            name = table.seats[held[0]].name or name
    if name:
        roster.rename(connection, player, name, if_unnamed=True)


def _is_free(table: Table, number: int, holders: set[str], *, alone: bool) -> bool:
    sitter = table.seats[number].player
    if sitter is None or table.over:
        return sitter is None
    # One of several people at one screen has moved to a device of their own.
    shared_screen = alone and sum(seat.player == sitter for seat in table.seats) > 1
    return sitter not in holders or shared_screen
