"""The text of a file that a person picked, so that no client has to know about encodings."""

from meeplehall.core.text import decode_text
from meeplehall.server.http.routes.common import api_router
from meeplehall.server.http.schemas.files import FileText, TextFile

router = api_router()


@router.post("/text")
def read_text(body: TextFile) -> FileText:
    """What is not Unicode becomes U+FFFD, which an option's check reports with its line."""
    return FileText(text=decode_text(body.content, "replace"))
