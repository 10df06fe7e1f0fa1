"""Reading a request's body, within limits on its size and on the time that it takes."""

import asyncio
import io
from typing import Final

from starlette.requests import Request
from starlette.types import Message, Receive, Scope

from meeplehall.server.settings import MAX_BODY_BYTES
from meeplehall.store.bounded_json import read_json
from meeplehall.store.errors import Refusal

# Where in a request's scope its JSON is left.
PARSED_BODY: Final = "meeplehall.body"
_SILENCE_SECONDS: Final = 30
_SLOWEST_BYTES_PER_SECOND: Final = 4096


async def read_body(request: Request, most: int) -> bytes:
    too_large = Refusal("too-large", f"the limit is {most // 1024:,} kB", {"limit": most})
    declared = request.headers.get("content-length", "0")
    if declared.isdecimal() and (len(declared) > 18 or int(declared) > most):
        raise too_large
    # Unlike a bytearray, this gives up its bytes without a copy.
    body, clock = io.BytesIO(), asyncio.get_running_loop().time
    start = clock()
    try:
        async with asyncio.timeout(_SILENCE_SECONDS) as patience:
            async for chunk in request.stream():
                body.write(chunk)
                if body.tell() > most:
                    raise too_large
                earned = start + body.tell() / _SLOWEST_BYTES_PER_SECOND
                patience.reschedule(min(clock(), earned) + _SILENCE_SECONDS)
    except TimeoutError:
        raise Refusal("too-slow", "the request's body took too long to arrive") from None
    return body.getvalue()


async def checked_body(scope: Scope, receive: Receive) -> Receive:
    body = await read_body(Request(scope, receive), MAX_BODY_BYTES)
    if body:
        try:
            scope[PARSED_BODY] = read_json(body)
        except ValueError as error:
            raise Refusal("bad-json", f"the request's body cannot be read: {error}") from None
        # It is JSON whatever it was called, as a form of another site has been refused.
        others = [header for header in scope["headers"] if header[0] != b"content-type"]
        scope["headers"] = [*others, (b"content-type", b"application/json")]
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def replay() -> Message:
        return unread.pop() if unread else await receive()

    return replay
