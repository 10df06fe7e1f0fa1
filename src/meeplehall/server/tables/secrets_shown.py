"""Handing out the whole of a game, which leaves a mark on one that is still being played."""

from meeplehall.server.tables.service import Edit
from meeplehall.store.queries.tables import Live


def show_secrets(edit: Edit) -> Live:
    """Store this before the secrets go out, as with any other reveal."""
    edit.access.need_to_see_all(edit.live.table)
    mark_as_seen(edit)
    return edit.live


def mark_as_seen(edit: Edit) -> None:
    """Mark a game that one person is playing on a deal of its own."""
    table = edit.live.table
    if table.origin == "new" and len(table.people) == 1 and not (table.over or table.exposed):
        edit.draft.change(exposed=True)
        edit.draft.note("peek", table.people[0])
