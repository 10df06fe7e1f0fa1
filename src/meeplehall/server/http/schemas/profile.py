"""The bodies of the profile's routes."""

from pydantic import Field

from meeplehall.server.http.schemas.replies import Reply


class OpponentRecord(Reply):
    id: str = Field(description="What the filter `opponent` takes.")
    name: str | None = Field(description="As at the latest table; null for a bot.")
    bot: str | None
    wins: int = Field(description="How often the caller finished ahead of this opponent.")
    ties: int
    losses: int


class ScoredGame(Reply):
    table: str
    ended: float
    score: int
    won: bool


class ReviewedGame(Reply):
    table: str
    ended: float
    accuracy: float


class MistakeRecord(Reply):
    kind: str
    count: int
    games: int = Field(description="In how many of the reviewed games it was made.")
    lead: float = Field(description="The points of lead that it lost in all.")


class GameStatistics(Reply):
    game: str
    played: int
    wins: int
    ties: int = Field(description="Shared first places.")
    losses: int
    opponents: list[OpponentRecord] = Field(description="Those met most come first.")
    scores: list[ScoredGame] = Field(description="Games played to the last turn, oldest first.")
    categories: dict[str, float] = Field(description="The mean points in those games.")
    accuracy: list[ReviewedGame] = Field(description="Those of them that have been reviewed.")
    mistakes: list[MistakeRecord] = Field(description="The most repeated come first.")


class Statistics(Reply):
    games: list[GameStatistics]
