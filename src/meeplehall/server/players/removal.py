"""Removing a player, at their own wish or the operator's, so that nobody is left waiting."""

from contextlib import suppress
from functools import partial

from meeplehall.server.runtime import Runtime
from meeplehall.server.tables import departures
from meeplehall.server.tables.service import SERVER, Edit
from meeplehall.store.club import invitees
from meeplehall.store.errors import Refusal
from meeplehall.store.players import roster
from meeplehall.store.players.deletion import delete_player
from meeplehall.store.queries import listing
from meeplehall.store.queries.keys import HOST, grants_at, players_at


def remove_player(runtime: Runtime, player: str) -> None:
    """If this is cut short, the player still exists and it can be run again."""
    database, service = runtime.database, runtime.service
    with database.read() as connection:
        roster.find(connection, player)
    for listed in listing.list_tables(database, player, status="active"):
        # The table may be damaged, or deleted by now.
        with suppress(Refusal):
            with database.read() as connection:
                holders = players_at(connection, listed.id)
            own = {role for role, players in holders.items() if players == {player}}
            if all(role in own for _, role in grants_at(database, listed.id)):
                service.tables.delete(listed.id)
                runtime.table_rewritten(listed.id)
            else:
                for seat in sorted(own - {HOST}):
                    service.edit(listed.id, SERVER, partial(_depart, seat))
    with database.write() as connection:
        rewritten = invitees.tables_of(connection, player) | delete_player(connection, player)
    runtime.player_changed(player)
    for table_id in rewritten:
        runtime.table_rewritten(table_id)


def _depart(seat: int, edit: Edit) -> None:
    table = edit.live.table
    if table.over or table.seats[seat].resigned:
        return
    if table.status == "waiting":
        departures.vacate(edit, seat)
    else:
        departures.resign(edit, seat)
