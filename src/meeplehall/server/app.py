"""The FastAPI application."""

import signal
import threading
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from functools import partial
from types import FrameType

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from meeplehall.server.http.errors import problem_response
from meeplehall.server.http.middleware import Guard
from meeplehall.server.http.rate_limit import Allowance
from meeplehall.server.http.routes import ROUTERS, health
from meeplehall.server.http.static import ClientFiles
from meeplehall.server.jobs.bot_turns import Think
from meeplehall.server.jobs.tasks import play_turn
from meeplehall.server.openapi import describe_api
from meeplehall.server.runtime import Runtime
from meeplehall.server.settings import Settings
from meeplehall.store.db.database import Database

# A burst may use up this many seconds' worth of requests at once.
BURST_SECONDS = 4


def create_app(settings: Settings, think: Think = play_turn) -> FastAPI:
    """The database must have been opened before. `think` plays a bot's turn in a worker process."""
    requests = Allowance(settings.limits.requests_per_second * BURST_SECONDS, BURST_SECONDS)

    @asynccontextmanager
    async def lifespan(_app: FastAPI) -> AsyncIterator[dict[str, Runtime]]:
        # This connects to nothing yet, so a process can start while PostgreSQL is down.
        database = Database(settings.database)
        try:
            runtime = Runtime(settings, database, requests, think)
            _before_stopping(partial(runtime.soon, runtime.hub.close))
            async with runtime.running():
                yield {"runtime": runtime}
        finally:
            database.close()

    # FastAPI's documentation pages load scripts from another host.
    app = FastAPI(
        lifespan=lifespan,
        openapi_url="/api/v1/openapi.json",
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
    )
    app.openapi = describe_api  # type: ignore[method-assign]
    for router in ROUTERS:
        app.include_router(router)
    if settings.metrics:
        app.add_api_route("/metrics", health.metrics)
    app.router.default = ClientFiles(settings.client_dir)
    app.add_exception_handler(RequestValidationError, _answer_with_problem)
    app.add_exception_handler(HTTPException, _answer_with_problem)
    app.add_middleware(_CompressReads, minimum_size=1024, compresslevel=5)
    app.add_middleware(Guard, settings=settings, requests=requests)
    return app


class _CompressReads(GZipMiddleware):
    """Pages, logs and exports shrink a lot. The reply to a move is too small to repay it."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = super().__call__ if scope.get("method") == "GET" else self.app
        await app(scope, receive, send)


async def _answer_with_problem(_request: Request, error: Exception) -> Response:
    return problem_response(error)


def _before_stopping(prepare: Callable[[], None]) -> None:
    """uvicorn waits for requests before it tells the application, so listen to its signals."""
    if threading.current_thread() is not threading.main_thread():
        return

    def both(stop: Callable[..., object], number: int, frame: FrameType | None) -> None:
        prepare()
        stop(number, frame)

    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(stop := signal.getsignal(number)):
            signal.signal(number, partial(both, stop))
