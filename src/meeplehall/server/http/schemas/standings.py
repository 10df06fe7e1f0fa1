"""The bodies of the standings' routes."""

from pydantic import Field

from meeplehall.server.http.schemas.replies import Reply


class Standing(Reply):
    id: str
    name: str | None
    rating: float = Field(description="openskill's ordinal, mu - 3 sigma. It starts at 0.")
    mu: float
    sigma: float
    played: int
    wins: int = Field(description="First places, shared ones included.")
    mean_score: float | None = Field(description="Of the games that they played to the last turn.")


class Standings(Reply):
    game: str
    games: int = Field(description="How many games count.")
    players: list[Standing] = Field(description="Best first.")


class Rival(Reply):
    id: str
    name: str | None
    wins: int = Field(description="How often the player finished ahead of this rival.")
    ties: int
    losses: int


class HeadToHead(Reply):
    rivals: list[Rival]
