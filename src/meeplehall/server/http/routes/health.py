"""For whatever watches the server."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST

from meeplehall.server.http.routes.common import TheRuntime

router = APIRouter(include_in_schema=False)


@router.api_route("/healthz", methods=["GET", "HEAD"])
def health(runtime: TheRuntime) -> dict[str, str]:
    with runtime.database.read() as connection:
        connection.exec_driver_sql("SELECT 1")
    return {"status": "ok", "instance": runtime.settings.instance}


def metrics(runtime: TheRuntime) -> Response:
    return Response(runtime.metrics.text(), media_type=CONTENT_TYPE_LATEST)
