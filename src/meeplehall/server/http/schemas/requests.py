"""What a client sends."""

from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    StringConstraints,
    model_validator,
)

from meeplehall.server.http.schemas.clocks import NoClock
from meeplehall.server.tables.names import tidy_title
from meeplehall.store.clock import LiveClock, SlowClock
from meeplehall.store.limits import MAX_CHAT, MAX_MOVES_AT_ONCE, MAX_NAME, MAX_SEATS, MAX_TITLE
from meeplehall.store.queries.keys import KEY_PATTERN

LARGEST_NUMBER = 2**31 - 1

Key = Annotated[str, StringConstraints(pattern=KEY_PATTERN)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=MAX_NAME)]
Title = Annotated[
    str, StringConstraints(strip_whitespace=True, max_length=MAX_TITLE), AfterValidator(tidy_title)
]
PublicId = Annotated[str, StringConstraints(pattern=r"^[a-z0-9]{1,32}$")]
MoveName = Annotated[str, StringConstraints(max_length=200)]
RequestId = Annotated[str, StringConstraints(pattern=r"^[A-Za-z0-9_.:-]{1,64}$")]
Count = Annotated[int, Field(ge=0, le=LARGEST_NUMBER)]
SeatNumber = Annotated[int, Field(ge=0, lt=MAX_SEATS)]
Looking = Annotated[bool, Field(description="While true, no notice is sent about this table.")]
SeatValues = Annotated[
    dict[Name, Name],
    Field(max_length=8, description="This seat's value of each `per_seat` option that is named."),
]
BotLevel = Literal["random", "beginner", "easy", "normal", "hard", "expert"]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class NewSeat(Body):
    kind: Literal["here", "invited", "bot"]
    name: Name | None = None
    bot: BotLevel | None = Field(None, description="For a bot; `normal` if left out.")
    player: PublicId | None = Field(None, description="For whom an invited seat is kept.")

    @model_validator(mode="after")
    def _only_a_guest_is_named(self) -> Self:
        if self.player and self.kind != "invited":
            raise ValueError("only an `invited` seat takes a `player`")
        return self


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
    memory_aid: bool = Field(False, description="For several people; one alone always has it.")
    label: Name | None = Field(None, description="Kept with the table, to mark a tutorial, say.")
    clock: Annotated[NoClock | LiveClock | SlowClock, Field(discriminator="kind")] | None = None
    title: Title | None = None
    listed: bool = Field(False, description="Whether the lobby shows it until it is over.")
    rated: bool = Field(False, description="Whether it is to count in the standings.")
    password: str | None = Field(None, max_length=200)


class ChangeTable(Body):
    """What is left out stays as it is."""

    title: Title | None = Field(None, description="Null or blank removes it.")
    listed: bool | None = None


class CheckOptions(Body):
    players: int = Field(ge=1, le=MAX_SEATS)
    options: dict[str, Any]


class Sit(Body):
    name: Name
    seat: SeatNumber | None = Field(None, description="The first open seat if left out.")
    options: SeatValues = Field(default_factory=dict)
    program: bool | None = Field(default=None, description="Whether a program is to play the seat.")


class Invite(Body):
    player: PublicId


class SeatOptions(Body):
    options: SeatValues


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
    patches: bool = Field(False, description="Whether moves may come as `patches`.")


class SendPlay(Play):
    """On a socket, for the key of its `watch`. The answer is `taken` or `declined`."""

    type: Literal["play"]
    seat: SeatNumber


class SendUndo(Undo):
    type: Literal["undo"]
    seat: SeatNumber


class AskPreview(Body):
    """For a preview that `patches` left out."""

    type: Literal["preview"]
    id: RequestId
    move: MoveName


class WatchLists(Body):
    """The first message on the lobby's socket. Send it again when other tables are shown."""

    type: Literal["watch"]
    key: Key | None = None
    tables: list[PublicId] = Field(
        default_factory=list, max_length=100, description="Those of whose every change to hear."
    )


class Ping(Body):
    type: Literal["ping"]
    looking: Looking = True
