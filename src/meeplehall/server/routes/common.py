"""What the routes share: their prefix, their parameters and who is calling."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer

from meeplehall.server.access import Caller
from meeplehall.server.guard import client_of
from meeplehall.server.schemas.replies import Problem
from meeplehall.server.site import Site
from meeplehall.store.errors import Refusal
from meeplehall.store.keys import KEY_PATTERN
from meeplehall.store.limits import MAX_SEATS

TABLE = "/tables/{table_id}"
SEAT = TABLE + "/seats/{seat}"

SeatInPath = Annotated[int, Path(ge=0, lt=MAX_SEATS)]
Eyes = Annotated[
    int | None, Query(ge=0, lt=MAX_SEATS, description="Whose view; a spectator's if left out.")
]

_bearer = HTTPBearer(auto_error=False, scheme_name="key")


def api_router() -> APIRouter:
    refused = {"model": Problem, "description": "Refused; nothing was changed."}
    return APIRouter(prefix="/api/v1", responses={"4XX": refused, "503": refused})


async def _site(request: Request) -> Site:
    site: Site = request.state.site
    return site


async def _caller(
    request: Request, given: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> Caller:
    key = given.credentials if given else None
    if "authorization" in request.headers and not re.fullmatch(KEY_PATTERN, key or ""):
        raise Refusal("key-needed", "send `Authorization: Bearer KEY`, with a key from this server")
    site: Site = request.state.site
    return site.hall.caller(client_of(request.scope), key)


async def _base_url(request: Request) -> str:
    settings = (await _site(request)).settings
    return settings.public_url or settings.network_url or str(request.base_url).rstrip("/")


TheSite = Annotated[Site, Depends(_site)]
Who = Annotated[Caller, Depends(_caller)]
BaseUrl = Annotated[str, Depends(_base_url)]
