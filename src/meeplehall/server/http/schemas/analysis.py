"""A position that is no stored table. Every request names it in full."""

from typing import Annotated, Any, Final, Literal

from pydantic import Field

from meeplehall.server.http.schemas.replies import Json, LogEntry, Position, Reply, Result, SeatInfo
from meeplehall.server.http.schemas.requests import (
    Body,
    BotLevel,
    Count,
    MoveName,
    Name,
    SeatNumber,
)
from meeplehall.store.limits import MAX_SEATS

MAX_SPOT_MOVES: Final = 2000
MAX_PLAN_MOVES: Final = 100


class ReplaySource(Body):
    kind: Literal["replay"]
    table: str = Field(max_length=64)
    step: Count
    played: int = Field(
        0, ge=0, le=MAX_SPOT_MOVES, description="How many of that turn's real moves are made first."
    )
    known_to: SeatNumber | None = Field(
        None,
        description="All that this seat cannot know is dealt afresh. "
        "Until the game is over, it is always the seat of its one person.",
    )


class SetupSource(Body):
    kind: Literal["setup"]
    game: str = Field(max_length=40, examples=["arnak", "arkadia"])
    players: int = Field(ge=1, le=MAX_SEATS)
    options: dict[str, Any] = Field(default_factory=dict)
    setup: dict[str, Any] | None = None
    seed: str = Field(max_length=100, description="A whole number as text.")


class PuzzleSource(Body):
    kind: Literal["puzzle"]
    game: str = Field(max_length=40, examples=["arnak", "arkadia"])
    id: str = Field(max_length=64)


Source = Annotated[ReplaySource | SetupSource | PuzzleSource, Field(discriminator="kind")]


class Spot(Body):
    source: Source
    moves: list[MoveName] = Field(
        default_factory=list, max_length=MAX_SPOT_MOVES, description="Played since, by any seats."
    )


class ShowSpot(Spot):
    seat: SeatNumber | None = Field(None, description="Whose eyes; if left out, the mover's.")
    history: bool = Field(False, description="Whether to send what came before the source.")


class WhyAtSpot(Spot):
    move: MoveName


class RankSpot(Spot):
    deep: bool = False


class JudgeAtSpot(Spot):
    plan: list[MoveName] = Field(min_length=1, max_length=MAX_PLAN_MOVES)


class PlayOnFromSpot(Spot):
    seat: SeatNumber
    name: Name | None = None
    bot: BotLevel = "normal"
    password: str | None = Field(None, max_length=200)


class SpotShown(Reply):
    source: Source = Field(description="As a link should name it, to keep its deal for good.")
    game: str
    options: Json
    seats: list[SeatInfo]
    seat: int = Field(description="Whose eyes these are.")
    position: Position
    log: list[LogEntry] = Field(
        description="An entry for each move. Its `values` are the `move`, its `turn`, "
        "the `pending` decision that it answered, and whether it was a `reveal`."
    )
    history: list[Json] = Field(description="The public events before the source, if asked for.")
    result: Result | None
