"""The text of a file that a person picked, so that no client has to know about encodings."""

from pydantic import Base64Bytes, BaseModel, Field

from meeplehall.core.text import decode_text
from meeplehall.server.http.routes.common import api_router
from meeplehall.server.http.schemas.requests import Body

router = api_router()


class TextFile(Body):
    content: Base64Bytes = Field(description="The file's bytes in Base64.")


class FileText(BaseModel):
    text: str


@router.post("/text")
def read_text(body: TextFile) -> FileText:
    """What is not Unicode becomes U+FFFD, which an option's check reports with its line."""
    return FileText(text=decode_text(body.content, "replace"))
