"""What every WebSocket does: a `watch` first, pings, limits, and a refusal before it closes."""

import asyncio
from abc import ABC, abstractmethod
from contextlib import suppress
from typing import Final, Generic, TypeVar

from fastapi import WebSocket, WebSocketDisconnect
from pydantic import BaseModel, TypeAdapter, ValidationError

from meeplehall.server.http.errors import problem_of
from meeplehall.server.http.middleware import client_of
from meeplehall.server.http.rate_limit import too_many_requests
from meeplehall.server.http.routes.common import runtime_of
from meeplehall.server.http.schemas.replies import Pong, Refused
from meeplehall.server.http.schemas.requests import Ping
from meeplehall.store.errors import Refusal

FIRST_MESSAGE_SECONDS: Final = 30

Wanted = TypeVar("Wanted", bound=BaseModel)
Message = TypeVar("Message", bound=BaseModel)


class Conversation(ABC, Generic[Wanted, Message]):
    """One task listens and notes what is wanted; the other does all the sending."""

    def __init__(
        self, socket: WebSocket, messages: TypeAdapter[Message], woken: asyncio.Event
    ) -> None:
        self.runtime = runtime_of(socket)
        self.client = client_of(socket.scope)
        self._socket = socket
        self._messages = messages
        self._woken = woken
        self._wanted: Wanted | None = None
        self._pinged = False

    @abstractmethod
    async def speak(self, wanted: Wanted | None) -> None:
        """Send what is new. `wanted` is a `watch` that has come since the last time."""

    @abstractmethod
    async def heard(self, message: Message) -> Wanted | None:
        """Act on a message, even while something is being sent. Return it if it is a `watch`."""

    async def run(self) -> None:
        with suppress(WebSocketDisconnect):
            await self._socket.accept()
            try:
                await self._converse()
            except WebSocketDisconnect:
                pass
            except Exception as error:
                status, problem = problem_of(error)
                await self.send(Refused(problem=problem))
                with suppress(RuntimeError):
                    await self._socket.close(4000 + status)

    async def send(self, message: BaseModel | str) -> None:
        text = message if isinstance(message, str) else message.model_dump_json()
        try:
            await self._socket.send_text(text)
        except RuntimeError:
            raise WebSocketDisconnect from None

    async def _converse(self) -> None:
        runtime = self.runtime
        with runtime.connections.holding(self.client), runtime.metrics.sockets.track_inprogress():
            try:
                async with asyncio.timeout(FIRST_MESSAGE_SECONDS):
                    while self._wanted is None:
                        await self._hear()
            except TimeoutError:
                raise Refusal("too-slow", "a socket starts with a `watch` message") from None
            try:
                async with asyncio.TaskGroup() as tasks:
                    tasks.create_task(self._listen())
                    tasks.create_task(self._keep_speaking())
            except ExceptionGroup as errors:
                raise errors.exceptions[0] from None

    async def _listen(self) -> None:
        while True:
            await self._hear()

    async def _hear(self) -> None:
        received = await self._socket.receive()
        if received["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        if not self.runtime.requests.take(self.client):
            raise too_many_requests()
        try:
            text = received.get("text") or received.get("bytes") or ""
            message = self._messages.validate_json(text)
        except ValidationError as error:
            raise _bad_message(error) from None
        self._wanted = await self.heard(message) or self._wanted
        self._pinged |= isinstance(message, Ping)
        self._woken.set()

    async def _keep_speaking(self) -> None:
        while True:
            await self._woken.wait()
            self._woken.clear()
            wanted, self._wanted = self._wanted, None
            await self.speak(wanted)
            if self._pinged:
                self._pinged = False
                await self.send(Pong())


def _bad_message(error: ValidationError) -> Refusal:
    fault = error.errors()[0]
    # Pydantic's own words for a wrong `type` would repeat it.
    cause = "it is not JSON with a `type` that this socket takes"
    if fault["loc"]:
        cause = ".".join(f"{part!s:.40}" for part in fault["loc"]) + f": {fault['msg']}"
    return Refusal("bad-request", f"the message cannot be read: {cause}", {"field": "message"})
