"""A person's own tables, and their solo record."""

from typing import Literal

from meeplehall.server.http.routes.common import Limit, Offset, TheRuntime, Who, api_router
from meeplehall.server.http.schemas import replies
from meeplehall.server.tables import presenters
from meeplehall.server.tables.solo_record import record_lines
from meeplehall.store.errors import Refusal
from meeplehall.store.queries import listing

router = api_router()


@router.get("/tables")
def my_tables(
    runtime: TheRuntime,
    caller: Who,
    status: Literal["active", "over"] | None = None,
    offset: Offset = 0,
    limit: Limit = 50,
    everyone: bool = False,
) -> replies.TableList:
    """The caller's tables, those waiting for them first."""
    key_hash = caller.need_key()
    if everyone and not caller.operator:
        raise Refusal("not-operator", "only the operator may list everyone's tables")
    found = listing.list_tables(
        runtime.database, key_hash, everyone=everyone, status=status, offset=offset, limit=limit + 1
    )
    return presenters.table_list(found, caller, limit)


@router.get("/record")
def solo_record(runtime: TheRuntime, caller: Who) -> replies.Record:
    """The caller's finished solo games, counted for each set of options."""
    games = listing.recorded_games(runtime.database, caller.need_key())
    return replies.Record(lines=record_lines(games))
