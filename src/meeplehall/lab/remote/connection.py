"""Requests to a server, repeated until it answers. The API makes each one safe to repeat."""

import time
from collections.abc import Callable
from typing import Any, Final

import httpx

from meeplehall.lab.errors import CannotJoin

Json = dict[str, Any]

# How long the server may hold a request while nothing happens.
WAIT_SECONDS: Final = 20
FIRST_PAUSE: Final = 0.25
_LONGEST_PAUSE: Final = 5.0
_PASSING: Final = ("too-many-requests", "too-many-sockets", "too-slow", "store-unavailable")
_MOST_SERVER_ERRORS: Final = 5


class Refused(CannotJoin):
    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code


class Connection:
    def __init__(self, site: str, say: Callable[[str], object]) -> None:
        self._site, self._say = site, say
        self._http = httpx.Client(timeout=httpx.Timeout(WAIT_SECONDS + 10, connect=10))
        self.key: str | None = None
        # Until a first answer, silence more likely means a wrong address.
        self._has_answered = False
        self.outages = 0

    def close(self) -> None:
        self._http.close()

    def ask(self, method: str, path: str, body: Json | None = None, **query: Any) -> Json:
        pause, server_errors = 0.0, 0
        while True:
            try:
                answer = self._once(method, path, body, query)
            except Refused as refusal:
                server_errors += refusal.code == "server-error"
                may_pass = refusal.code in (*_PASSING, "server-error")
                if not may_pass or server_errors > _MOST_SERVER_ERRORS:
                    raise
                cause = str(refusal)
            except (httpx.HTTPError, httpx.InvalidURL) as error:
                cause = str(error) or type(error).__name__
                if not self._has_answered:
                    raise CannotJoin(f"no Meeplehall answers at {self._site}: {cause}") from None
            else:
                self._has_answered = True
                if pause:
                    self._say("Connected again.")
                return answer
            if not pause:
                self.outages += 1
                self._say(f"Lost the server ({cause}). Trying again until it is back.")
            pause = min(2 * pause or FIRST_PAUSE, _LONGEST_PAUSE)
            time.sleep(pause)

    def _once(self, method: str, path: str, body: Json | None, query: Json) -> Json:
        reply = self._http.request(
            method,
            f"{self._site}/api/v1{path}",
            json=body,
            params={name: value for name, value in query.items() if value is not None},
            headers={"Authorization": f"Bearer {self.key}"} if self.key else {},
        )
        try:
            answer = reply.json()
        except ValueError:
            answer = None
        if isinstance(answer, dict) and reply.is_success:
            return answer
        if isinstance(answer, dict) and {"code", "message"} <= answer.keys():
            raise Refused(str(answer["code"]), str(answer["message"]))
        # A proxy's own page, while the server behind it is away.
        moved = f" to {reply.next_request.url}" if reply.next_request else ""
        raise httpx.HTTPError(f"the reply was {reply.status_code} {reply.reason_phrase}{moved}")
