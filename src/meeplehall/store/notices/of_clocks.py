"""The notices that a clock, an offer to pause or a nudge gives rise to."""

from sqlalchemy import Connection

from meeplehall.store.draft import Draft
from meeplehall.store.model import Revision, Table
from meeplehall.store.notices.queue import tell_seat


def queue_for(connection: Connection, draft: Draft) -> None:
    for revision in draft.revisions:
        if revision.kind != "move":
            _tell_of(connection, draft.table, revision)


def _tell_of(connection: Connection, table: Table, revision: Revision) -> None:
    kind, values, mover = revision.kind, revision.values, table.person_to_move
    if kind == "bot" and revision.seat is not None and values.get("by") in ("clock", "others"):
        tell_seat(connection, table, revision.seat, "handed-over")
    elif kind == "offer" and table.clock is not None:
        for seat in set(table.playing) - set(table.clock.agreed):
            tell_seat(connection, table, seat, f"offer-{values['to']}")
    elif mover is None:
        return
    elif kind == "reminder" and (hours := round(values["seconds"] / 3600)):
        tell_seat(connection, table, mover, "hours-left", {"hours": hours}, until_moved=True)
    elif kind in ("reminder", "timeout", "nudge", "resume"):
        tell_seat(connection, table, mover, kind, until_moved=True)
