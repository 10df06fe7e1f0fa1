"""Looking at a table, talking at it, and ending it."""

import asyncio
import io
import time
from contextlib import suppress
from typing import Annotated, Final

from fastapi import Query, Response

from meeplehall.server.http.links import qr_code, table_url
from meeplehall.server.http.routes.common import TABLE, BaseUrl, Eyes, TheRuntime, Who, api_router
from meeplehall.server.http.schemas.replies import ChatLine, LogPage, Sync, TableInfo
from meeplehall.server.http.schemas.requests import LARGEST_NUMBER, Say
from meeplehall.server.realtime.subscriber import Subscriber
from meeplehall.server.settings import MAX_WAIT_SECONDS
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import Access, need_not_over
from meeplehall.server.tables.service import Edit
from meeplehall.store.db import notify
from meeplehall.store.queries import chat, history

router = api_router()

LONGEST_LOG_PAGE: Final = 1000

Number = Annotated[int | None, Query(ge=0, le=LARGEST_NUMBER)]


@router.get(TABLE)
async def look(
    table_id: str,
    runtime: TheRuntime,
    caller: Who,
    seat: Eyes = None,
    since: Number = None,
    recent: Number = None,
    wait: Annotated[float, Query(ge=0, le=MAX_WAIT_SECONDS)] = 0,
) -> Sync:
    """With `wait`, the reply is held that many seconds, or until something follows `since`.

    With `recent`, the log covers at most that many revisions, and `since` says where it starts.
    """
    subscriber = Subscriber(runtime.service, runtime.callers, table_id)
    with runtime.hub.subscribed(subscriber):
        sync = await subscriber.watch(caller, seat, since, recent)
        if not wait or sync.revision != since:
            return sync
        with runtime.connections.holding(caller.address), suppress(TimeoutError):
            async with asyncio.timeout(wait):
                # Chat wakes it too, and so may late news of what it has read already.
                while sync.revision == since and not runtime.hub.closing:
                    await subscriber.woken.wait()
                    subscriber.woken.clear()
                    sync = await subscriber.watch(caller, seat, since, recent)
        sync.table.now = time.time()
        return sync


@router.get(TABLE + "/log")
def earlier_log(
    table_id: str,
    runtime: TheRuntime,
    caller: Who,
    seat: Eyes = None,
    until: Number = None,
    limit: Annotated[int, Query(ge=1, le=LONGEST_LOG_PAGE)] = LONGEST_LOG_PAGE,
) -> LogPage:
    """The log of `limit` revisions, ending with `until`. A later undo may void some of it."""
    live, access = runtime.service.visit(table_id, caller)
    access.need_seat(live.table, seat)
    last = live.table.revision if until is None else min(until, live.table.revision)
    after = max(last - limit, -1)
    return LogPage(
        since=None if after < 0 else after,
        log=presenters.log_entries(history.revisions(runtime.database, live, after, last), seat),
    )


@router.get(
    TABLE + "/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}}
)
def invitation_qr(table_id: str, runtime: TheRuntime, base_url: BaseUrl) -> Response:
    runtime.service.tables.head(table_id)
    picture = io.BytesIO()
    qr_code(table_url(base_url, table_id)).save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post(TABLE + "/chat")
def say(table_id: str, body: Say, runtime: TheRuntime, caller: Who) -> ChatLine:
    live, access = runtime.service.visit(table_id, caller)
    access.need_seat(live.table, body.seat)
    line = chat.say(runtime.database, table_id, body.seat, body.text, body.id)
    runtime.soon(runtime.hub.heard, notify.CHAT, table_id, line.number)
    return presenters.chat_lines([line])[0]


@router.post(TABLE + "/abandon")
def abandon(table_id: str, runtime: TheRuntime, caller: Who) -> TableInfo:
    """End the game with no result. It is kept, and can be replayed."""

    def action(edit: Edit) -> TableInfo:
        edit.access.need_host()
        if edit.live.table.status != "abandoned":
            need_not_over(edit.live.table)
            edit.draft.change(status="abandoned", undo_to=None)
            edit.draft.note("abandon")
        return presenters.table_info(edit.draft.table, edit.access)

    return runtime.service.edit(table_id, caller, action)


@router.delete(TABLE, status_code=204)
def delete_table(table_id: str, runtime: TheRuntime, caller: Who) -> None:
    """Remove the table for good, for everyone."""
    # The game is not opened, so that a damaged one can be deleted too.
    Access.of(caller, runtime.service.tables.head(table_id, caller.key_hash).roles).need_host()
    runtime.service.tables.delete(table_id, with_result=caller.operator)
    runtime.table_rewritten(table_id)
