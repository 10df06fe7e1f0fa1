"""Every error as a `Problem` with an HTTP status."""

import logging

from fastapi.exceptions import RequestValidationError
from starlette.exceptions import HTTPException
from starlette.responses import Response

from meeplehall.core.errors import BadOption, BadSetup, UnknownGame
from meeplehall.server.http.schemas.replies import Problem
from meeplehall.server.problems import STATUS
from meeplehall.server.process.logs import without_secrets
from meeplehall.store.errors import Conflict, Refusal, StoreUnavailable

_log = logging.getLogger(__name__)


def problem_of(error: Exception) -> tuple[int, Problem]:
    refusal = _refusal(error)
    problem = Problem(code=refusal.code, message=refusal.message, values=refusal.values)
    return STATUS.get(refusal.code, 409), problem


def problem_response(error: Exception) -> Response:
    status, problem = problem_of(error)
    headers = dict(error.headers or {}) if isinstance(error, HTTPException) else {}
    if status in (429, 503):
        headers["Retry-After"] = "1"
    if status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return Response(problem.model_dump_json(), status, headers, "application/json")


def _refusal(error: Exception) -> Refusal:
    match error:
        case Refusal():
            return error
        case UnknownGame():
            return Refusal("no-such-game", str(error))
        case BadOption() | BadSetup():
            return Refusal("bad-option", str(error), error.reason)
        case RequestValidationError():
            # Pydantic's own report would repeat the input, which may be a key.
            fault = error.errors()[0]
            field = ".".join(f"{part!s:.40}" for part in fault["loc"][1:]) or "body"
            return Refusal("bad-request", f"{field}: {fault['msg']}", {"field": field})
        case HTTPException(status_code=405):
            return Refusal("wrong-method", "this address does not take that method")
        case HTTPException(status_code=400):
            return Refusal("bad-json", "the request's body cannot be read")
        case HTTPException():
            return Refusal("not-found", "there is nothing at this address")
        case StoreUnavailable() | Conflict():
            _log.warning("%s", error)
            return Refusal(
                "store-unavailable", "the server cannot reach or write its database; try again"
            )
    _log.error("unexpected %s", without_secrets(error))
    return Refusal("server-error", "the server made a mistake; the stored game is unharmed")
