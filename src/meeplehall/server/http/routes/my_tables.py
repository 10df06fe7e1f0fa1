"""A person's own tables, and their solo record."""

from typing import Annotated, Literal

from fastapi import Query

from meeplehall.server.http.routes.common import TheRuntime, Who, api_router
from meeplehall.server.http.schemas import replies
from meeplehall.server.http.schemas.requests import LARGEST_NUMBER
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import Access
from meeplehall.server.tables.solo_record import record_lines
from meeplehall.store.errors import Refusal
from meeplehall.store.queries import listing

router = api_router()


@router.get("/tables")
def my_tables(
    runtime: TheRuntime,
    caller: Who,
    status: Literal["active", "over"] | None = None,
    offset: Annotated[int, Query(ge=0, le=LARGEST_NUMBER)] = 0,
    limit: Annotated[int, Query(ge=1, le=200)] = 50,
    everyone: bool = False,
) -> replies.TableList:
    """The caller's tables, those waiting for them first."""
    key_hash = caller.need_key()
    if everyone and not caller.operator:
        raise Refusal("not-operator", "only the operator may list everyone's tables")
    found = listing.list_tables(
        runtime.database, key_hash, everyone=everyone, status=status, offset=offset, limit=limit + 1
    )
    page = found[:limit]
    return replies.TableList(
        tables=[
            presenters.table_info(x.table, Access.of(caller, x.roles)) for x in page if x.table
        ],
        unreadable=[each.id for each in page if each.table is None],
        more=len(found) > limit,
    )


@router.get("/record")
def solo_record(runtime: TheRuntime, caller: Who) -> replies.Record:
    """The caller's finished solo games, counted for each set of options."""
    games = listing.recorded_games(runtime.database, caller.need_key())
    return replies.Record(lines=record_lines(games))
