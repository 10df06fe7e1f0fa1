"""The socket that keeps a home page's lists up to date."""

import asyncio
from typing import Annotated, Final

from fastapi import WebSocket
from pydantic import Field, TypeAdapter
from starlette.concurrency import run_in_threadpool

from meeplehall.server.http.conversation import Conversation
from meeplehall.server.http.routes.common import api_router, recognised, runtime_of
from meeplehall.server.http.schemas.replies import ListsChanged
from meeplehall.server.http.schemas.requests import Ping, WatchLists
from meeplehall.server.realtime.lists import ListReader
from meeplehall.server.tables.access import Caller
from meeplehall.store.queries.lobby import LOBBY

router = api_router()

# Changes within this time make one message, and so one reading of the list.
PAUSE_SECONDS: Final = 1.0

_MESSAGE: Final = TypeAdapter[WatchLists | Ping](
    Annotated[WatchLists | Ping, Field(discriminator="type")]
)


@router.websocket("/lobby/socket")
async def follow_lists(socket: WebSocket) -> None:
    with runtime_of(socket).lists.reader() as reader:
        await _Lists(socket, reader).run()


class _Lists(Conversation[WatchLists, WatchLists | Ping]):
    def __init__(self, socket: WebSocket, reader: ListReader) -> None:
        super().__init__(socket, _MESSAGE, reader.woken)
        self._reader = reader
        self._caller = Caller(self.client)

    async def heard(self, message: WatchLists | Ping) -> WatchLists | None:
        return message if isinstance(message, WatchLists) else None

    async def speak(self, wanted: WatchLists | None) -> None:
        reader = self._reader
        if wanted is not None:
            caller = self.runtime.callers.of_key(self.client, wanted.key)
            self._caller = await recognised(self.runtime, caller)
            player = self._caller.player
            topics = {LOBBY, *wanted.tables, *([player] if player else [])}
            # These may have changed since the page read them.
            reader.changed |= topics - reader.topics
            self.runtime.lists.follow(reader, topics)
        changed, reader.changed = reader.changed, set()
        if self._caller.player in changed:
            self._caller = await run_in_threadpool(self.runtime.callers.confirm, self._caller)
            # After a merge the device is another player's.
            self.runtime.lists.follow(reader, {*reader.topics, self._caller.need_player()})
        if changed:
            await self.send(ListsChanged(lobby=LOBBY in changed, own=changed != {LOBBY}))
            await asyncio.sleep(PAUSE_SECONDS)
