"""The WebSocket. It only tells; all that changes a table goes over HTTP."""

from typing import Annotated, Final

from fastapi import WebSocket
from pydantic import Field, TypeAdapter

from meeplehall.server.http.conversation import Conversation
from meeplehall.server.http.routes.common import TABLE, api_router, recognised, runtime_of
from meeplehall.server.http.schemas.requests import Ping, Watch
from meeplehall.server.notices.lookers import Looker
from meeplehall.server.realtime.subscriber import Subscriber

router = api_router()

_MESSAGE: Final = TypeAdapter[Watch | Ping](Annotated[Watch | Ping, Field(discriminator="type")])


@router.websocket(TABLE + "/socket")
async def follow(socket: WebSocket, table_id: str) -> None:
    runtime = runtime_of(socket)
    subscriber, looker = Subscriber(runtime.service, table_id), Looker(table_id)
    with runtime.hub.subscribed(subscriber), runtime.courier.lookers.including(looker):
        await _Table(socket, subscriber, looker).run()


class _Table(Conversation[Watch]):
    def __init__(self, socket: WebSocket, subscriber: Subscriber, looker: Looker) -> None:
        super().__init__(socket, _MESSAGE, subscriber.woken)
        self._subscriber = subscriber
        self._looker = looker

    def heard(self, message: Watch | Ping) -> None:
        self._looker.looks(message.looking)

    async def speak(self, wanted: Watch | None) -> None:
        if wanted is not None:
            caller = self.runtime.service.caller(self.client, wanted.key)
            caller = await recognised(self.runtime, caller)
            sync = await self._subscriber.watch(caller, wanted.seat, wanted.since, wanted.recent)
            self._looker.player, self._looker.seat = caller.player, wanted.seat
            await self.send(sync)
        for message in await self._subscriber.news():
            await self.send(message)
