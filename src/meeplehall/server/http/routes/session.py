"""A browser's arrival, and the cookie that keeps its key when script storage is erased.

This is the only route that reads the cookie, and it changes no game. All others need the key in a
header or a message, where no other site can put it.
"""

import re
from typing import Final
from urllib.parse import urlsplit

from fastapi import Request, Response

from meeplehall.server.http.routes.common import TheRuntime, Who, api_router, key_of
from meeplehall.server.http.schemas.players import Session, Visit
from meeplehall.server.players.arrival import arrive
from meeplehall.store.queries.keys import KEY_PATTERN

router = api_router()

# The longest that browsers allow. Each visit starts it again.
_COOKIE_SECONDS: Final = 400 * 24 * 60 * 60


@router.post("/me/session")
def open_session(
    body: Visit, request: Request, response: Response, runtime: TheRuntime, caller: Who
) -> Session:
    """For a browser, at each visit. It goes by the key sent, or else the cookie's, or a new one."""
    site = urlsplit(request.headers.get("origin") or str(request.base_url))
    secure = site.scheme == "https"
    # A host's cookies go to all its ports. The prefix keeps other subdomains from planting one.
    name = f"{'__Host-' if secure else ''}meeplehall-{site.port or site.scheme}"
    kept = request.cookies.get(name, "")
    session = arrive(
        runtime,
        caller.address,
        key_of(request),
        kept if re.fullmatch(KEY_PATTERN, kept) else None,
        body,
    )
    response.set_cookie(
        name,
        session.key,
        max_age=_COOKIE_SECONDS,
        path="/" if secure else request.url.path,
        secure=secure,
        httponly=True,
        samesite="strict",
    )
    return session
