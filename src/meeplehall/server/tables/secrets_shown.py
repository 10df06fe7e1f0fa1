"""Handing out the whole of a game, which leaves a mark on one that is still being played."""

from meeplehall.server.tables.service import Edit
from meeplehall.store.queries.tables import Live


def show_secrets(edit: Edit) -> Live:
    """Store this before the secrets go out, as with any other reveal."""
    table = edit.live.table
    edit.access.need_to_see_all(table)
    if table.origin == "new" and table.people and not table.over and not table.exposed:
        edit.draft.change(exposed=True)
        edit.draft.note("peek", table.people[0])
    return edit.live
