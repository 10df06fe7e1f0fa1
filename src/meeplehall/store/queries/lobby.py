"""What a change to a table means for the lobby and for invitations."""

from typing import Final

from sqlalchemy import Connection

from meeplehall.store.club import invitations
from meeplehall.store.db import notify
from meeplehall.store.model import Table
from meeplehall.store.notices import queue

# The name of the one shared list. A player's own go by the player's id.
LOBBY: Final = "lobby"


def follow(connection: Connection, before: Table | None, after: Table) -> None:
    """Runs in the transaction that stores `after`. An ordinary move costs no statement."""
    if invitations.rows_of(before) != invitations.rows_of(after):
        invitations.index(connection, after)
        for player in _invited(after) - _invited(before):
            queue.tell_player(connection, after, player, "invited")
        for player in _invited(before) - _invited(after):
            queue.take_back(connection, after, player, "invited")
    for name in lists_changed(before, after):
        notify.send(connection, notify.LISTS, name, 0)


def lists_changed(before: Table | None, after: Table) -> set[str]:
    """The lobby, if it looks different now, and each player who has a new invitation."""
    lobby = {LOBBY} if _as_listed(before) != _as_listed(after) else set()
    return lobby | (_invited(after) - _invited(before))


def _invited(table: Table | None) -> set[str]:
    if table is None or table.status != "waiting":
        return set()
    return {seat.kept_for for seat in table.seats if seat.kept_for}


def _as_listed(table: Table | None) -> object:
    if table is None or not table.in_lobby:
        return None
    return table.title, table.status, [(x.kind, x.name, x.kept_for) for x in table.seats]
