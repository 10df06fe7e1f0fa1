"""How a player asks to be told, and what they have asked for."""

from typing import Annotated

from pydantic import BaseModel, Field, StringConstraints

from meeplehall.server.http.schemas.requests import Body
from meeplehall.server.notices.wording import Language

Base64Url = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_-]{1,100}={0,2}$")]


class InLanguage(Body):
    language: Language = "en"


class PushKeys(Body):
    p256dh: Base64Url
    auth: Base64Url


class PushSubscription(InLanguage):
    """A browser's `PushSubscription.toJSON()`, and the language."""

    endpoint: str = Field(max_length=2000)
    keys: PushKeys
    expirationTime: float | None = None


class MailAddress(InLanguage):
    address: str = Field(max_length=400)


class PushWay(BaseModel):
    key: str = Field(description="The `applicationServerKey` with which to subscribe.")
    on: bool = Field(description="For the calling device.")


class MailWay(BaseModel):
    offered: bool
    address: str | None
    confirmed: bool


class ChannelWay(BaseModel):
    offered: bool
    service: str | None = Field(description="Such as Telegram.")
    on: bool
    delay: float = Field(description="The seconds that a notice waits before it is posted.")


class Ways(BaseModel):
    push: PushWay
    mail: MailWay
    channel: ChannelWay
