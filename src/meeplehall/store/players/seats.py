"""Which players are at a table, and changing whose its seats are."""

from collections.abc import Collection, Iterator
from contextlib import suppress

from sqlalchemy import Connection, select, update

from meeplehall.store.db import rows, schema
from meeplehall.store.errors import Refusal
from meeplehall.store.model import Seat, Table
from meeplehall.store.players import parts
from meeplehall.store.queries.keys import players_at

_tables, _grants = schema.tables.c, schema.grants.c


def held_by(connection: Connection, holder: str) -> dict[str, set[int]]:
    """The roles that a player, or a key that is none, has at each table."""
    held: dict[str, set[int]] = {}
    query = select(_grants.table_id, _grants.role).where(_grants.key_hash == holder)
    for table_id, role in connection.execute(query):
        held.setdefault(table_id, set()).add(role)
    return held


def locked_tables(connection: Connection, table_ids: Collection[str]) -> Iterator[Table]:
    """Those that can be read, which nobody else can change until the transaction ends."""
    for table_id in sorted(table_ids):
        query = select(_tables.details).where(_tables.id == table_id).with_for_update()
        if (details := connection.scalar(query)) is not None:
            with suppress(Refusal):
                yield rows.read_table(table_id, details)


def reseat(connection: Connection, table: Table, seats: dict[int, Seat]) -> None:
    """Replace some seats of a locked table, as a new edition of the same revision."""
    if not seats:
        return
    changed = tuple(seats.get(number, seat) for number, seat in enumerate(table.seats))
    table = table.model_copy(update={"seats": changed})
    row = {"edition": _tables.edition + 1, **rows.table_row(table)}
    connection.execute(update(schema.tables).where(_tables.id == table.id).values(row))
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
