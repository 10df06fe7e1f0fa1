"""For whatever watches the server."""

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST

from meeplehall.server.http.routes.common import TheSite

router = APIRouter(include_in_schema=False)


@router.api_route("/healthz", methods=["GET", "HEAD"])
def health(site: TheSite) -> dict[str, str]:
    with site.database.read() as connection:
        connection.exec_driver_sql("SELECT 1")
    return {"status": "ok", "instance": site.settings.instance}


def metrics(site: TheSite) -> Response:
    return Response(site.metrics.text(), media_type=CONTENT_TYPE_LATEST)
