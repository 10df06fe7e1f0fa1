"""Files that a person picks, and those that are kept for a game's option."""

from pydantic import Base64Bytes, BaseModel, Field

from meeplehall.server.http.schemas.requests import Body, Name


class TextFile(Body):
    content: Base64Bytes = Field(description="The file's bytes in Base64.")


class FileText(BaseModel):
    text: str


class KeepFile(Body):
    name: Name
    text: str = Field(description="It is refused as the option's value would be.")


class KeptFile(BaseModel):
    id: str
    name: str
    text: str


class KeptFiles(BaseModel):
    own: list[KeptFile] = Field(description="The latest first.")
    default: KeptFile | None = Field(description="What the browser starts a new game with.")
