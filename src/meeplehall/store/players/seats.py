"""Which players are at a table, and changing whose its seats are."""

from collections.abc import Collection

from sqlalchemy import Connection, select

from meeplehall.store.db import schema
from meeplehall.store.model import Seat, Table
from meeplehall.store.players import parts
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


def reseat(connection: Connection, table: Table, seats: dict[int, Seat]) -> None:
    """Replace some seats of a locked table, as a new edition of the same revision."""
    if not seats:
        return
    table = replace_seats(connection, table, seats)
    for follow in parts.ON_RESEAT:
        follow(connection, table)


def claim(connection: Connection, player: str, table_ids: Collection[str]) -> str | None:
    """Make the player the one who sits in the seats that they hold and no other player does.

    Return the name under which they last sat alone, if they ever did.
    """
    name, named_at = None, 0.0
    for table in locked_tables(connection, table_ids):
        # Whoever imports a game holds its seats without having played it.
        if table.origin == "import":
            continue
        holders = players_at(connection, table.id)
        held = [number for number in table.people if player in holders.get(number, ())]
        claimed = {}
        for number in held:
            seat = table.seats[number]
            if seat.player is None or not (table.over or seat.player in holders[number]):
                claimed[number] = seat.model_copy(update={"player": player})
        reseat(connection, table, claimed)
        if len(held) == 1 and table.seats[held[0]].name and table.created > named_at:
            name, named_at = table.seats[held[0]].name, table.created
    return name
