"""Making one player of two."""

from sqlalchemy import Connection, delete, literal, select, update

from meeplehall.store.db import notify, schema
from meeplehall.store.db.statements import insert_new
from meeplehall.store.errors import Refusal
from meeplehall.store.model import Table
from meeplehall.store.players import parts, roster, seats, sign_ins
from meeplehall.store.players.devices import JoinedBy
from meeplehall.store.players.editions import locked_tables
from meeplehall.store.queries.keys import HOST

_grants, _devices = schema.grants.c, schema.devices.c


def merge(connection: Connection, gone: str, kept: str, way: JoinedBy) -> None:
    """All that `gone` has goes to `kept`, whose name and sign-in stay if they have them."""
    table_ids = seats.lock_players(connection, gone, kept)
    held = seats.held_by(connection, gone), seats.held_by(connection, kept)
    for table in locked_tables(connection, held[0].keys() & held[1].keys()):
        _need_no_new_hand(table, *(roles[table.id] - {HOST} for roles in held))

    for column in (_grants.key_hash, schema.sittings.c.player):
        copy = [literal(kept) if each is column else each for each in column.table.c]
        rows = select(*copy).where(column == gone)
        connection.execute(
            insert_new(connection, column.table).from_select(column.table.c.keys(), rows)
        )
    connection.execute(delete(schema.grants).where(_grants.key_hash == gone))
    connection.execute(
        update(schema.devices).where(_devices.player == gone).values(player=kept, joined_by=way)
    )
    if name := roster.find(connection, gone).name:
        roster.rename(connection, kept, name, if_unnamed=True)
    sign_ins.pass_on(connection, gone, kept)
    for follow in parts.ON_MERGE:
        follow(connection, gone, kept)
    for table in locked_tables(connection, table_ids):
        theirs = {
            number: seat.model_copy(update={"player": kept})
            for number, seat in enumerate(table.seats)
            if seat.player == gone
        }
        seats.reseat(connection, table, theirs)
    roster.remove(connection, gone)
    notify.send(connection, notify.PLAYERS, kept, 0)


def _need_no_new_hand(table: Table, ones: set[int], others: set[int]) -> None:
    if not (table.over or ones <= others or others <= ones):
        message = f"both players have a seat at table {table.id}; finish or leave that game first"
        raise Refusal("same-table", message, {"table": table.id})
