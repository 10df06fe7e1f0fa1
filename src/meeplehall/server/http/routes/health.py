"""For whatever watches the server."""

import logging

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST

from meeplehall.server.http.routes.common import TheRuntime
from meeplehall.store.errors import Refusal, StoreUnavailable

router = APIRouter(include_in_schema=False)

_log = logging.getLogger(__name__)


@router.api_route("/healthz", methods=["GET", "HEAD"])
def health(runtime: TheRuntime) -> dict[str, str]:
    which = {"instance": runtime.settings.instance}
    try:
        runtime.health.check()
    except StoreUnavailable as error:
        _log.warning("%s", error)
        message = "the server cannot reach or write its database"
        raise Refusal("store-unavailable", message, which) from None
    return {"status": "ok", **which}


def metrics(runtime: TheRuntime) -> Response:
    return Response(runtime.metrics.text(), media_type=CONTENT_TYPE_LATEST)
