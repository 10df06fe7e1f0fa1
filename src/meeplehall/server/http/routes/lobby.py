"""The tables that their hosts have listed, and a table's title."""

from typing import Literal

from meeplehall.server.club.gate import need_member
from meeplehall.server.http.routes.common import TABLE, Limit, Offset, TheRuntime, Who, api_router
from meeplehall.server.http.schemas.replies import TableInfo, TableList
from meeplehall.server.http.schemas.requests import ChangeTable
from meeplehall.server.tables import presenters
from meeplehall.server.tables.service import Edit
from meeplehall.store.queries import listing

router = api_router()


@router.get("/lobby")
def lobby(
    runtime: TheRuntime,
    caller: Who,
    status: Literal["active", "waiting", "playing"] | None = None,
    offset: Offset = 0,
    limit: Limit = 50,
) -> TableList:
    """Listed tables with a seat to take, then listed games to watch, each newest first."""
    need_member(runtime.database, caller)
    only = None if status == "active" else status
    found = listing.in_lobby(
        runtime.database, caller.key_hash, status=only, offset=offset, limit=limit + 1
    )
    return presenters.table_list(found, caller, limit)


@router.patch(TABLE)
def change_table(table_id: str, body: ChangeTable, runtime: TheRuntime, caller: Who) -> TableInfo:
    def action(edit: Edit) -> TableInfo:
        table = edit.live.table
        edit.access.need_host()
        title = (body.title or None) if "title" in body.model_fields_set else table.title
        listed = table.listed if body.listed is None else body.listed
        if (title, listed) != (table.title, table.listed):
            edit.need_room()
            # Whoever has left the club may still unlist a table, but not write in the lobby.
            if listed:
                need_member(runtime.database, caller)
            edit.draft.change(title=title, listed=listed)
            edit.draft.note("listing", **({} if listed == table.listed else {"listed": listed}))
        return presenters.table_info(edit.draft.table, edit.access)

    return runtime.service.edit(table_id, caller, action)
