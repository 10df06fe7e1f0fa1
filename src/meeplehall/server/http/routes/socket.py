"""A table's WebSocket. It tells of changes, and takes moves."""

from typing import Annotated, Final

from fastapi import WebSocket
from pydantic import Field, TypeAdapter

from meeplehall.server.http.conversation import Conversation
from meeplehall.server.http.errors import problem_of
from meeplehall.server.http.rate_limit import too_many_requests
from meeplehall.server.http.routes.common import TABLE, api_router, recognised, runtime_of
from meeplehall.server.http.schemas.replies import Declined, MovePreview, Taken
from meeplehall.server.http.schemas.requests import AskPreview, Ping, SendPlay, SendUndo, Watch
from meeplehall.server.notices.lookers import Looker
from meeplehall.server.realtime.bulletin import with_taken
from meeplehall.server.realtime.subscriber import Subscriber
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import Caller
from meeplehall.store.errors import Refusal

router = api_router()

# A socket that asks and never reads must not fill the server's memory.
MOST_UNANSWERED: Final = 64

Message = Watch | Ping | SendPlay | SendUndo | AskPreview
_MESSAGE: Final = TypeAdapter[Message](Annotated[Message, Field(discriminator="type")])


@router.websocket(TABLE + "/socket")
async def follow(socket: WebSocket, table_id: str) -> None:
    runtime = runtime_of(socket)
    subscriber, looker = Subscriber(runtime.service, runtime.callers, table_id), Looker(table_id)
    with runtime.hub.subscribed(subscriber), runtime.courier.lookers.including(looker):
        await _Table(socket, subscriber, looker).run()


class _Table(Conversation[Watch, Message]):
    def __init__(self, socket: WebSocket, subscriber: Subscriber, looker: Looker) -> None:
        super().__init__(socket, _MESSAGE, subscriber.woken)
        self._subscriber = subscriber
        self._looker = looker
        self._caller: Caller | None = None
        self._unanswered: list[Taken | Declined | AskPreview] = []

    async def heard(self, message: Message) -> Watch | None:
        if isinstance(message, (Watch, Ping)):
            self._looker.looks(message.looking)
            if isinstance(message, Ping):
                return None
            self._caller = self.runtime.callers.of_key(self.client, message.key)
            return message
        if self._caller is None:
            problem = "a socket starts with a `watch` message"
            raise Refusal("bad-request", problem, {"field": "message"})
        if len(self._unanswered) >= MOST_UNANSWERED:
            raise too_many_requests()
        if isinstance(message, AskPreview):
            self._unanswered.append(message)
        else:
            answer = await self._move(self._caller, message)
            self._unanswered.append(answer)
        return None

    async def speak(self, wanted: Watch | None) -> None:
        subscriber = self._subscriber
        if wanted is not None:
            caller = self.runtime.callers.of_key(self.client, wanted.key)
            caller = await recognised(self.runtime, caller)
            sync = await subscriber.watch(caller, wanted.seat, wanted.since, wanted.recent)
            subscriber.takes_patches = wanted.patches
            self._looker.player, self._looker.seat = caller.player, wanted.seat
            await self.send(sync)
        # Taken first, so that no move is answered before its update has gone.
        answers, self._unanswered = self._unanswered, []
        news = await subscriber.news()
        match news, answers:
            case [str(patches)], [Taken() as taken] if subscriber.takes_patches:
                news, answers = [with_taken(patches, taken.id)], []
        for message in news:
            await self.send(message)
        for answer in answers:
            await self.send(self._preview(answer) if isinstance(answer, AskPreview) else answer)

    async def _move(self, caller: Caller, request: SendPlay | SendUndo) -> Taken | Declined:
        table_id = self._subscriber.table_id
        try:
            _, revision = await self.runtime.moves.make(table_id, caller, request.seat, request)
        except Exception as error:
            return Declined(id=request.id, problem=problem_of(error)[1])
        self._subscriber.expect(revision.number)
        return Taken(id=request.id, revision=revision.number)

    def _preview(self, asked: AskPreview) -> str:
        preview = self._subscriber.preview(asked.move)
        reply = MovePreview(id=asked.id, revision=self._subscriber.revision, preview=preview)
        return presenters.encoded(reply).decode()
