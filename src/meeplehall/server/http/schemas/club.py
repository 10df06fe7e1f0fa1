"""The bodies of the club's routes."""

from typing import Annotated

from pydantic import Field, StringConstraints

from meeplehall.server.http.schemas.replies import Reply
from meeplehall.server.http.schemas.requests import Body

ClubSecret = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]


class ClubInfo(Reply):
    closed: bool = Field(description="Whether the lobby, players and standings are for members.")
    admitted: bool = Field(description="Whether the caller may see them.")
    several_players: bool = Field(description="Whether two or more players have a name.")
    has_password: bool
    link_expires: float | None = Field(description="Null while no invitation link works.")


class ChangeClub(Body):
    """What is left out stays as it is."""

    closed: bool | None = None
    password: ClubSecret | None = Field(None, description="Null removes it.")


class JoinClub(Body):
    password: ClubSecret | None = None
    code: ClubSecret | None = Field(None, description="That of an invitation link.")


class ClubLink(Reply):
    code: str
    url: str
    qr: str = Field(description="The link as a QR code: an SVG in a data URL.")
    expires: float


class ListedPlayer(Reply):
    id: str
    name: str
    created: float
    member: bool
    namesake: bool = Field(description="Whether another player in the list has the same name.")


class PlayerList(Reply):
    players: list[ListedPlayer]
    more: bool
