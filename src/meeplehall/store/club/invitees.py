"""What becomes of a player's invitations when the player is merged or deleted."""

from sqlalchemy import Connection, select

from meeplehall.store.club import invitations
from meeplehall.store.db import notify, schema
from meeplehall.store.notices import queue
from meeplehall.store.players import editions

_invitations = schema.invitations.c


def merge(connection: Connection, gone: str, kept: str | None) -> None:
    """An invitation lapses if nobody stays, or if the table has a seat for them already."""
    both = {gone} if kept is None else {gone, kept}
    for table in editions.locked_tables(connection, tables_of(connection, *both)):
        seated = any(seat.player in both for seat in table.seats)
        invited_too = kept is not None and any(seat.kept_for == kept for seat in table.seats)
        changed = {}
        for number, seat in enumerate(table.seats):
            invitation = seat.invitation
            if invitation is None or invitation.player not in both:
                continue
            if kept is None or seated or (invited_too and invitation.player == gone):
                queue.take_back(connection, table, invitation.player, "invited")
                changed[number] = seat.model_copy(update={"invitation": None})
            elif invitation.player == gone:
                passed_on = invitation.model_copy(update={"player": kept})
                changed[number] = seat.model_copy(update={"invitation": passed_on})
        if changed:
            invitations.index(connection, editions.replace_seats(connection, table, changed))
            notify.send(connection, notify.REVISIONS, table.id, notify.REWRITTEN)


def forget(connection: Connection, player: str) -> None:
    merge(connection, player, None)


def data(connection: Connection, player: str) -> list[dict[str, object]]:
    query = select(_invitations.table_id.label("table"), _invitations.seat, _invitations.pending)
    return [row._asdict() for row in connection.execute(query.where(_invitations.player == player))]


def tables_of(connection: Connection, *players: str) -> set[str]:
    """Where any of them is invited, or has declined."""
    invited = select(_invitations.table_id).where(_invitations.player.in_(players))
    return set(connection.scalars(invited))
