"""Serving the built client. Its pages are all one file, and it reads the address itself."""

import mimetypes
from pathlib import Path, PurePosixPath

from starlette.exceptions import HTTPException
from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Receive, Scope, Send

from meeplehall.store.errors import Refusal

# Windows takes these from its registry, where they are often wrong.
mimetypes.add_type("text/javascript", ".js")
mimetypes.add_type("text/css", ".css")
mimetypes.add_type("image/svg+xml", ".svg")
mimetypes.add_type("application/manifest+json", ".webmanifest")


class ClientFiles(StaticFiles):
    def __init__(self, folder: Path) -> None:
        super().__init__(directory=folder, check_dir=False)
        self._index = folder / "index.html"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            await send({"type": "websocket.close", "code": 1008})
            return
        if scope["path"].startswith("/api/") or scope["path"] == "/metrics":
            raise HTTPException(404)
        if not self._index.is_file():
            raise Refusal(
                "client-not-built", "the browser client is not built; `make play` builds it"
            )
        await super().__call__(scope, receive, send)

    async def get_response(self, path: str, scope: Scope) -> Response:
        is_page = not PurePosixPath(scope["path"]).suffix
        try:
            response = await super().get_response("index.html" if is_page else path, scope)
        except ValueError:
            raise HTTPException(404) from None
        # Vite puts a hash of each asset in its name.
        forever = not is_page and scope["path"].startswith("/assets/")
        response.headers["Cache-Control"] = "max-age=31536000, immutable" if forever else "no-cache"
        return response
