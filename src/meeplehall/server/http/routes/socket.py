"""The WebSocket. It only tells; all that changes a table goes over HTTP."""

import asyncio
from contextlib import suppress
from typing import Annotated, Final

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, Field, TypeAdapter, ValidationError

from meeplehall.server.http.errors import problem_of
from meeplehall.server.http.middleware import client_of
from meeplehall.server.http.rate_limit import too_many_requests
from meeplehall.server.http.routes.common import TABLE, api_router, recognised, runtime_of
from meeplehall.server.http.schemas.replies import Pong, Refused
from meeplehall.server.http.schemas.requests import Ping, Watch
from meeplehall.server.notices.lookers import Looker
from meeplehall.server.realtime.subscriber import Subscriber
from meeplehall.server.runtime import Runtime
from meeplehall.store.errors import Refusal

router = api_router()

FIRST_MESSAGE_SECONDS: Final = 30

_MESSAGE: Final = TypeAdapter[Watch | Ping](Annotated[Watch | Ping, Field(discriminator="type")])


@router.websocket(TABLE + "/socket")
async def follow(socket: WebSocket, table_id: str) -> None:
    runtime = runtime_of(socket)
    with suppress(WebSocketDisconnect):
        await socket.accept()
        connection = _Connection(runtime, socket, Subscriber(runtime.service, table_id))
        try:
            await connection.run()
        except WebSocketDisconnect:
            pass
        except Exception as error:
            status, problem = problem_of(error)
            await connection.send(Refused(problem=problem))
            with suppress(RuntimeError):
                await socket.close(4000 + status)


class _Connection:
    """One task listens and notes what is wanted; the other does all the sending."""

    def __init__(self, runtime: Runtime, socket: WebSocket, subscriber: Subscriber) -> None:
        self._runtime = runtime
        self._socket = socket
        self._subscriber = subscriber
        self._client = client_of(socket.scope)
        self._wanted: Watch | None = None
        self._pinged = False
        self._looker = Looker(subscriber.table_id)

    async def run(self) -> None:
        runtime = self._runtime
        with (
            runtime.connections.holding(self._client),
            runtime.hub.subscribed(self._subscriber),
            runtime.courier.lookers.including(self._looker),
            runtime.metrics.sockets.track_inprogress(),
        ):
            try:
                async with asyncio.timeout(FIRST_MESSAGE_SECONDS):
                    while self._wanted is None:
                        await self._hear()
            except TimeoutError:
                raise Refusal("too-slow", "a socket starts with a `watch` message") from None
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._listen())
                    tasks.create_task(self._speak())
            except ExceptionGroup as errors:
                raise errors.exceptions[0] from None

    async def send(self, message: BaseModel) -> None:
        text = message.model_dump_json()
        try:
            await self._socket.send_text(text)
        except RuntimeError:
            raise WebSocketDisconnect from None

    async def _listen(self) -> None:
        while True:
            await self._hear()

    async def _hear(self) -> None:
        received = await self._socket.receive()
        if received["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        if not self._runtime.requests.take(self._client):
            raise too_many_requests()
        try:
            message = _MESSAGE.validate_json(received.get("text") or received.get("bytes") or "")
        except ValidationError:
            raise Refusal(
                "bad-request", "a message is a `watch` or a `ping`", {"field": "message"}
            ) from None
        self._looker.looks(message.looking)
        if isinstance(message, Watch):
            self._wanted = message
        else:
            self._pinged = True
        self._subscriber.woken.set()

    async def _speak(self) -> None:
        subscriber = self._subscriber
        while True:
            await subscriber.woken.wait()
            subscriber.woken.clear()
            wanted, self._wanted = self._wanted, None
            if wanted is not None:
                caller = self._runtime.service.caller(self._client, wanted.key)
                caller = await recognised(self._runtime, caller)
                sync = await subscriber.watch(caller, wanted.seat, wanted.since, wanted.recent)
                self._looker.player, self._looker.seat = caller.player, wanted.seat
                await self.send(sync)
            for message in await subscriber.news():
                await self.send(message)
            if self._pinged:
                self._pinged = False
                await self.send(Pong())
