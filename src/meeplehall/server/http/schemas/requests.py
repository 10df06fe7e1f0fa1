"""What a client sends."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from meeplehall.server.http.schemas.clocks import NoClock
from meeplehall.store.clock import LiveClock, SlowClock
from meeplehall.store.limits import MAX_CHAT, MAX_MOVES_AT_ONCE, MAX_NAME, MAX_SEATS
from meeplehall.store.queries.keys import KEY_PATTERN

LARGEST_NUMBER = 2**31 - 1

Key = Annotated[str, StringConstraints(pattern=KEY_PATTERN)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
MoveName = Annotated[str, StringConstraints(max_length=200)]
RequestId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.:-]{1,64}$")]
Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
SeatNumber = Annotated[int, Field(ge=0, lt=MAX_SEATS)]
Looking = Annotated[bool, Field(description="While true, no notice is sent about this table.")]
BotLevel = Literal["random", "easy", "normal", "hard", "expert"]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewSeat(Body):
    kind: Literal["here", "invited", "bot"]
    name: Name | None = None
    bot: BotLevel | None = Field(None, description="For a bot; `normal` if left out.")


class NewTable(Body):
    game: str = Field(max_length=40, examples=["arnak", "arkadia"])
    seats: list[NewSeat] = Field(min_length=1, max_length=MAX_SEATS)
    options: dict[str, Any] = Field(default_factory=dict)
    first: SeatNumber | None = Field(
        None, description="Which entry of `seats` starts; random if left out (0 with a `setup`)."
    )
    seed: str | None = Field(
        None, max_length=100, description="A whole number as text. Every seat is told of its use."
    )
    setup: dict[str, Any] | None = None
    hints: bool | None = Field(None, description="If left out, on only with at most one person.")
    label: Name | None = Field(None, description="Kept with the table, to mark a tutorial, say.")
    clock: Annotated[NoClock | LiveClock | SlowClock, Field(discriminator="kind")] | None = None
    password: str | None = Field(None, max_length=200)


class CheckOptions(Body):
    players: int = Field(ge=1, le=MAX_SEATS)
    options: dict[str, Any]


class Sit(Body):
    name: Name
    seat: SeatNumber | None = Field(None, description="The first open seat if left out.")


class Rename(Body):
    name: Name


class Play(Body):
    id: RequestId = Field(description="Fresh for each request; a repeat gets the first reply.")
    revision: Count = Field(description="The revision that this request answers.")
    moves: list[MoveName] = Field(min_length=1, max_length=MAX_MOVES_AT_ONCE)


class Undo(Body):
    id: RequestId
    revision: Count


class AskHint(Body):
    revision: Count


class HandToBot(Body):
    bot: BotLevel = "normal"


class Say(Body):
    id: RequestId
    seat: SeatNumber
    text: Annotated[
        str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_CHAT)
    ]


class Adopt(Body):
    key: Key = Field(description="The secret of a private link, or a key used earlier.")


class PlayOn(Body):
    step: Count = Field(description="The step of the replay from which the new game goes on.")
    seat: SeatNumber
    name: Name | None = Field(None, description="If left out, the caller's name at the old table.")
    bot: BotLevel = "normal"
    password: str | None = Field(None, max_length=200)


class Watch(Body):
    """The first message on a socket. Send it again to look through another seat's eyes."""

    type: Literal["watch"]
    key: Key | None = None
    seat: SeatNumber | None = None
    since: Count | None = Field(None, description="The last revision whose log entry is known.")
    recent: Count | None = Field(None, description="The most revisions that a `sync`'s log covers.")
    looking: Looking = True


class Ping(Body):
    type: Literal["ping"]
    looking: Looking = True
