"""What becomes of a player's invitations when the player is merged or deleted."""

from sqlalchemy import Connection, select

from meeplehall.store.club import invitations
from meeplehall.store.db import schema
from meeplehall.store.model import Table
from meeplehall.store.players import editions

_invitations = schema.invitations.c


def merge(connection: Connection, going: str, staying: str | None) -> None:
    """An invitation lapses if nobody stays, or if the table has a seat for them already."""
    for table in _tables_of(connection, going):
        placed = any(
            seat.kept_for == staying or seat.player in (going, staying) for seat in table.seats
        )
        changed = {}
        for number, seat in enumerate(table.seats):
            if seat.invitation is not None and seat.invitation.player == going:
                passed_on = seat.invitation.model_copy(update={"player": staying})
                lapses = staying is None or placed
                changed[number] = seat.model_copy(
                    update={"invitation": None if lapses else passed_on}
                )
        invitations.index(connection, editions.replace_seats(connection, table, changed))


def forget(connection: Connection, player: str) -> None:
    merge(connection, player, None)


def data(connection: Connection, player: str) -> list[dict[str, object]]:
    query = select(_invitations.table_id.label("table"), _invitations.seat, _invitations.pending)
    return [row._asdict() for row in connection.execute(query.where(_invitations.player == player))]


def _tables_of(connection: Connection, player: str) -> list[Table]:
    ids = connection.scalars(select(_invitations.table_id).where(_invitations.player == player))
    return editions.locked_tables(connection, set(ids))
