"""Looking at a table, talking at it, and ending it."""

import asyncio
import io
import time
from contextlib import suppress
from typing import Annotated

from fastapi import Query, Response

from meeplehall.server.http.links import qr_code, table_url
from meeplehall.server.http.routes.common import TABLE, BaseUrl, Eyes, TheSite, Who, api_router
from meeplehall.server.http.schemas.replies import ChatLine, Sync, TableInfo
from meeplehall.server.http.schemas.requests import LARGEST_NUMBER, Say
from meeplehall.server.realtime.subscriber import Follower
from meeplehall.server.settings import MAX_WAIT_SECONDS
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import Access, need_not_over
from meeplehall.server.tables.service import Edit
from meeplehall.store.db import notify
from meeplehall.store.queries import chat

router = api_router()


@router.get(TABLE)
async def look(
    table_id: str,
    site: TheSite,
    caller: Who,
    seat: Eyes = None,
    since: Annotated[int | None, Query(ge=0, le=LARGEST_NUMBER)] = None,
    wait: Annotated[float, Query(ge=0, le=MAX_WAIT_SECONDS)] = 0,
) -> Sync:
    """With `wait`, the reply is held that many seconds, or until something follows `since`."""
    follower = Follower(site.hall, table_id)
    with site.hub.following(follower):
        sync = await follower.watch(caller, seat, since)
        if not wait or sync.revision != since:
            return sync
        with site.connections.holding(caller.address), suppress(TimeoutError):
            async with asyncio.timeout(wait):
                # Chat wakes it too, and so may late news of what it has read already.
                while sync.revision == since and not site.hub.closing:
                    await follower.woken.wait()
                    follower.woken.clear()
                    sync = await follower.watch(caller, seat, since)
        sync.table.now = time.time()
        return sync


@router.get(
    TABLE + "/qr.svg", response_class=Response, responses={200: {"content": {"image/svg+xml": {}}}}
)
def invitation_qr(table_id: str, site: TheSite, base_url: BaseUrl) -> Response:
    site.hall.tables.head(table_id)
    picture = io.BytesIO()
    qr_code(table_url(base_url, table_id)).save(picture, kind="svg", light="white", omitsize=True)
    return Response(picture.getvalue(), media_type="image/svg+xml")


@router.post(TABLE + "/chat")
def say(table_id: str, body: Say, site: TheSite, caller: Who) -> ChatLine:
    live, access = site.hall.visit(table_id, caller)
    access.need_seat(live.table, body.seat)
    line = chat.say(site.database, table_id, body.seat, body.text, body.id)
    site.soon(site.hub.heard, notify.CHAT, table_id, line.number)
    return presenters.chat_lines([line])[0]


@router.post(TABLE + "/abandon")
def abandon(table_id: str, site: TheSite, caller: Who) -> TableInfo:
    """End the game with no result. It is kept, and can be replayed."""

    def action(edit: Edit) -> TableInfo:
        edit.access.need_host()
        if edit.live.table.status != "abandoned":
            need_not_over(edit.live.table)
            edit.draft.change(status="abandoned", undo_to=None)
            edit.draft.note("abandon")
        return presenters.table_info(edit.draft.table, edit.access)

    return site.hall.edit(table_id, caller, action)


@router.delete(TABLE, status_code=204)
def delete_table(table_id: str, site: TheSite, caller: Who) -> None:
    """Remove the table for good, for everyone."""
    # The game is not opened, so that a damaged one can be deleted too.
    Access.of(caller, site.hall.tables.head(table_id, caller.key_hash).roles).need_host()
    site.hall.tables.delete(table_id)
    site.soon(site.hub.heard, notify.REVISIONS, table_id, notify.DELETED)
