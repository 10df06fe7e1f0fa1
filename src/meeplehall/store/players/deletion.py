"""Deleting a player. Their games stay, with an anonymous seat."""

from sqlalchemy import Connection, delete

from meeplehall.store.db import notify, schema
from meeplehall.store.model import Table
from meeplehall.store.players import parts, roster, seats, traces
from meeplehall.store.players.editions import locked_tables
from meeplehall.store.queries.keys import HOST, Grant, add_grants, players_at, revoke_grants

_grants = schema.grants.c


def delete_player(connection: Connection, player: str) -> set[str]:
    """Return the tables that changed."""
    table_ids = seats.lock_players(connection, player)
    hosted = {table for table, roles in seats.held_by(connection, player).items() if HOST in roles}
    for follow in parts.ON_DELETE:
        follow(connection, player)
    traces.erase(connection, player)
    connection.execute(delete(schema.grants).where(_grants.key_hash == player))
    for table in locked_tables(connection, table_ids):
        _leave_anonymous(connection, table, player)
        if table.id in hosted and not table.over:
            _pass_hosting_on(connection, table)
        notify.send(connection, notify.REVISIONS, table.id, notify.REWRITTEN)
    roster.remove(connection, player)
    return table_ids


def _leave_anonymous(connection: Connection, table: Table, player: str) -> None:
    others = players_at(connection, table.id)
    anonymous = {}
    for number, seat in enumerate(table.seats):
        if seat.player == player:
            # Someone who was given the seat's link, and took it, plays on.
            heir = None if table.over else min(others.get(number, ()), default=None)
            anonymous[number] = seat.model_copy(update={"name": None, "player": heir})
            if number not in others:
                revoke_grants(connection, table.id, number)
    seats.reseat(connection, table, anonymous)


def _pass_hosting_on(connection: Connection, table: Table) -> None:
    others = players_at(connection, table.id)
    if others and HOST not in others:
        add_grants(connection, table.id, [Grant(min(others[min(others)]), HOST)])
