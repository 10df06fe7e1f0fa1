"""Limits on a request's line and headers, which uvicorn's quick parser does not have."""

import asyncio
from typing import Final

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

from meeplehall.server.http.errors import problem_of
from meeplehall.store.errors import Refusal

# Browsers send every cookie of `localhost` to all its ports, so this is generous.
MAX_HEAD_BYTES: Final = 64 * 1024
HEAD_SECONDS: Final = 20.0


class LimitedProtocol(HttpToolsProtocol):
    # Bytes since a head or a piece of body last came out of the parser. Trailers count too.
    _unparsed = 0
    _timer: asyncio.TimerHandle | None = None

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_timer()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        while data and self._speaks_http():
            if not (room := MAX_HEAD_BYTES - self._unparsed):
                message = f"the limit for a request's headers is {MAX_HEAD_BYTES // 1024} kB"
                self._refuse(431, Refusal("too-large", message, {"limit": MAX_HEAD_BYTES}))
                return
            piece, data = data[:room], data[room:]
            self._unparsed += len(piece)
            super().data_received(piece)
        if self._timer is None and self._is_between_requests() and self._speaks_http():
            self._start_timer()

    def on_headers_complete(self) -> None:
        self._unparsed = 0
        self._stop_timer()
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._unparsed = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._unparsed = 0
        super().on_message_complete()

    def _speaks_http(self) -> bool:
        return not self.transport.is_closing() and self.transport.get_protocol() is self

    def _is_between_requests(self) -> bool:
        return self.cycle is None or self.cycle.response_complete

    def _start_timer(self) -> None:
        self._timer = self.loop.call_later(HEAD_SECONDS, self._time_out)

    def _stop_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
            self._timer = None

    def _time_out(self) -> None:
        if self._unparsed and self._speaks_http():
            self._refuse(408, Refusal("too-slow", "the request's headers took too long to arrive"))
        # A browser opens connections before it needs them, and expects no answer on those.
        self.transport.close()

    def _refuse(self, status: int, refusal: Refusal) -> None:
        if self._is_between_requests():
            body = problem_of(refusal)[1].model_dump_json().encode()
            self.transport.write(
                b"%scontent-type: application/json\r\ncontent-length: %d\r\n"
                b"connection: close\r\n\r\n%s" % (STATUS_LINE[status], len(body), body)
            )
        self.transport.close()
