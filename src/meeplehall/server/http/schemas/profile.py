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


class GameStatistics(Reply):
    game: str
    played: int
    wins: int
    ties: int = Field(description="Shared first places.")
    losses: int
    opponents: list[OpponentRecord] = Field(description="Those met most come first.")
    scores: list[ScoredGame] = Field(description="Games played to the last turn, oldest first.")
    categories: dict[str, float] = Field(description="The mean points in those games.")


class Statistics(Reply):
    games: list[GameStatistics]
