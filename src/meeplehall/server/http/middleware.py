"""What every request passes first: Host, Origin, rate and size. It also sets the safety headers."""

import ipaddress
import socket
from typing import Final
from urllib.parse import urlsplit

from starlette.datastructures import Headers
from starlette.requests import ClientDisconnect
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from meeplehall.server.http.bodies import checked_body
from meeplehall.server.http.errors import problem_response
from meeplehall.server.http.rate_limit import Allowance, SharedRoom, too_many_requests
from meeplehall.server.settings import Settings, is_loopback
from meeplehall.store.errors import Refusal
from meeplehall.store.limits import MAX_EXPORT_BYTES

CONTENT_SECURITY_POLICY: Final = (
    "default-src 'self'; script-src 'self'; style-src 'self'; style-src-attr 'unsafe-inline'; "
    "img-src 'self' data: blob:; media-src 'self' data:; object-src 'none'; base-uri 'none'; "
    "form-action 'self'; frame-ancestors 'none'"
)
_HEADERS: Final = [
    (b"content-security-policy", CONTENT_SECURITY_POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
]
_API_HEADERS: Final = [*_HEADERS, (b"cache-control", b"no-store")]
# This route reads its own, larger body, once it knows that the caller may send one.
_IMPORT: Final = "/api/v1/import"
# A mail program posts a form to this one (RFC 8058), and the route never reads it.
_STOP_MAIL: Final = "/api/v1/mail/stop"
# For all imports that are arriving or waiting: the largest, and a few ordinary ones beside it.
_IMPORTS_BYTES: Final = MAX_EXPORT_BYTES + 8 * 2**20


class Guard:
    def __init__(self, app: ASGIApp, settings: Settings, requests: Allowance) -> None:
        self._app = app
        self._public_url = settings.public_url
        self._requests = requests
        self._imports = SharedRoom(_IMPORTS_BYTES)
        self._names = {"localhost", settings.host.lower()}
        if settings.public_url:
            self._names.add(urlsplit(settings.public_url).hostname or "")
        if not is_loopback(settings.host):
            machine = socket.gethostname().lower()
            self._names |= {machine, f"{machine.partition('.')[0]}.local"}

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "http":
            await self._request(scope, receive, send)
            return
        if scope["type"] == "websocket":
            try:
                self._admit(scope)
            except Refusal:
                await send({"type": "websocket.close", "code": 1008})
                return
        await self._app(scope, receive, send)

    async def _request(self, scope: Scope, receive: Receive, send: Send) -> None:
        extra = _API_HEADERS if scope["path"].startswith("/api/") else _HEADERS
        started = False

        async def send_safely(message: Message) -> None:
            nonlocal started
            if message["type"] == "http.response.start":
                started = True
                message["headers"] = [*message.get("headers", ()), *extra]
            await send(message)

        try:
            # A load balancer's health check may come under any name.
            if scope["path"] != "/healthz":
                self._admit(scope)
            if scope["path"] == _IMPORT:
                with self._imports.counting(receive) as counted:
                    await self._app(scope, counted, send_safely)
                return
            if scope["method"] in ("POST", "PUT", "PATCH") and scope["path"] != _STOP_MAIL:
                receive = await checked_body(scope, receive)
            await self._app(scope, receive, send_safely)
        except ClientDisconnect:
            pass
        except Exception as error:
            response = problem_response(error)
            if not started:
                await response(scope, receive, send_safely)

    def _admit(self, scope: Scope) -> None:
        headers = Headers(scope=scope)
        host = headers.get("host", "").lower()
        if not self._knows(host):
            raise Refusal(
                "bad-host", "this server does not answer to that name; start it with --public-url"
            )
        origin = headers.get("origin")
        if origin and origin.lower() not in (self._public_url, f"http://{host}", f"https://{host}"):
            raise Refusal("bad-origin", "pages of other sites may not use this server")
        if not self._requests.take(client_of(scope)):
            raise too_many_requests()

    def _knows(self, host: str) -> bool:
        try:
            url = urlsplit(f"//{host}")
            if url.netloc != host or url.username is not None or url.port == 0:
                return False
            if url.hostname not in self._names:
                # DNS rebinding needs a name, so a bare address is safe.
                ipaddress.ip_address(url.hostname or "")
        except ValueError:
            return False
        return True


def client_of(scope: Scope) -> str:
    # One client has one name, whether it came by IPv4 to `--host ::` or through a proxy.
    return str(scope["client"][0]).removeprefix("::ffff:") if scope.get("client") else "unknown"
