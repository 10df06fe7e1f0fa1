"""What the routes share: their prefix, their parameters and who is calling."""

import re
from typing import Annotated

from fastapi import APIRouter, Depends, Path, Query, Request
from fastapi.security import HTTPBearer
from starlette.concurrency import run_in_threadpool
from starlette.requests import HTTPConnection

from meeplehall.server.http.middleware import client_of
from meeplehall.server.http.schemas.replies import Problem
from meeplehall.server.http.schemas.requests import LARGEST_NUMBER
from meeplehall.server.runtime import Runtime
from meeplehall.server.tables.access import Caller
from meeplehall.store.errors import Refusal
from meeplehall.store.limits import MAX_SEATS
from meeplehall.store.queries.keys import KEY_PATTERN
from meeplehall.store.standings.period import Period

TABLE = "/tables/{table_id}"
SEAT = TABLE + "/seats/{seat}"

SeatInPath = Annotated[int, Path(ge=0, lt=MAX_SEATS)]
Offset = Annotated[int, Query(ge=0, le=LARGEST_NUMBER)]
Limit = Annotated[int, Query(ge=1, le=200)]
Eyes = Annotated[
    int | None, Query(ge=0, lt=MAX_SEATS, description="Whose view; a spectator's if left out.")
]

_DAY = "A whole day in UTC, such as 2027-03-31, or an instant with its offset."
_bearer = HTTPBearer(auto_error=False, scheme_name="key")


def api_router() -> APIRouter:
    refused = {"model": Problem, "description": "Refused; nothing but `values.stored` was changed."}
    return APIRouter(prefix="/api/v1", responses={"4XX": refused, "503": refused})


def runtime_of(connection: HTTPConnection) -> Runtime:
    runtime: Runtime = connection.state.runtime
    return runtime


def key_of(request: Request) -> str | None:
    header = request.headers.get("authorization")
    scheme, _, key = (header or "").partition(" ")
    if header is not None and not (scheme.lower() == "bearer" and re.fullmatch(KEY_PATTERN, key)):
        raise Refusal("key-needed", "send `Authorization: Bearer KEY`, with a key from this server")
    return key or None


def caller_of(request: Request) -> Caller:
    return runtime_of(request).callers.of_key(client_of(request.scope), key_of(request))


async def recognised(runtime: Runtime, caller: Caller) -> Caller:
    if caller.key_hash is None:
        return caller
    return await run_in_threadpool(runtime.callers.recognise, caller)


# A dependency that is not `async` would be sent to a thread.
async def _runtime(request: Request) -> Runtime:
    return runtime_of(request)


async def _caller(request: Request, _documented: Annotated[object, Depends(_bearer)]) -> Caller:
    return await recognised(runtime_of(request), caller_of(request))


async def _base_url(request: Request) -> str:
    settings = runtime_of(request).settings
    return settings.public_url or settings.network_url or str(request.base_url).rstrip("/")


async def _period(
    first: Annotated[str | None, Query(alias="from", max_length=40, description=_DAY)] = None,
    last: Annotated[str | None, Query(alias="to", max_length=40, description=_DAY)] = None,
) -> Period:
    return Period.between(first, last)


ThePeriod = Annotated[Period, Depends(_period)]
TheRuntime = Annotated[Runtime, Depends(_runtime)]
Who = Annotated[Caller, Depends(_caller)]
BaseUrl = Annotated[str, Depends(_base_url)]
