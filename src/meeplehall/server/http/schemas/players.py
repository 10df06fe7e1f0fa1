"""What is sent to and from a player about themselves."""

from typing import Annotated

from pydantic import Field, StringConstraints

from meeplehall.server.http.schemas.replies import Reply
from meeplehall.server.http.schemas.requests import Body, Name
from meeplehall.store.players.devices import JoinedBy

SHORTEST_PASSWORD = 8
LONGEST_PASSWORD = 200

Label = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9 ]{1,30}$")]


class Me(Reply):
    id: str
    name: str | None


class Visit(Body):
    player: str | None = Field(None, max_length=40, description="Who the key was last time.")
    operator_key: str | None = Field(None, max_length=200)
    browser: Label | None = None
    system: Label | None = None


class Session(Me):
    key: str = Field(description="The key to use from now on.")
    signed_out: bool = Field(description="Whether the key that was sent had been signed out.")


class DeviceInfo(Reply):
    id: str
    browser: str | None
    system: str | None
    joined_by: JoinedBy | None
    created: float
    seen: float = Field(description="When a browser last loaded the site with it.")
    current: bool


class Devices(Reply):
    devices: list[DeviceInfo]
    sign_in: str | None = Field(description="The name with which the player signs in, if any.")


class JoinCode(Reply):
    code: str


class JoinLink(JoinCode):
    url: str
    qr: str = Field(description="An SVG picture, as a `data:` URL.")
    seconds: int = Field(description="How long the code lasts.")


class Code(Body):
    code: Annotated[str, StringConstraints(strip_whitespace=True, max_length=200)]


class Join(Code):
    merge: bool = Field(True, description="If false, the caller's player stays behind.")


class JoinPreview(Reply):
    player: Me = Field(description="Whom the code joins.")
    own_tables: int = Field(description="How many tables the caller's player has.")
    own_ways_in: int = Field(description="Their other devices, and their sign-in.")


class SignIn(Body):
    name: Name
    password: str = Field(max_length=LONGEST_PASSWORD)


class NewSignIn(Body):
    name: Name
    password: str = Field(min_length=SHORTEST_PASSWORD, max_length=LONGEST_PASSWORD)
