"""The position editor's replies."""

from pydantic import BaseModel, Field

from meeplehall.server.http.schemas.replies import Json


class SetupView(BaseModel):
    view: Json = Field(description="With every hand and screen open.")


class AsSetup(BaseModel):
    game: str
    players: int
    options: Json
    setup: Json
    exact: bool = Field(description="False if the position was not at the start of a turn.")
