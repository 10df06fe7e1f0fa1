"""The standings as they are shown: with names, and without the players who were deleted."""

from dataclasses import dataclass

from meeplehall.store.db.database import Database
from meeplehall.store.players import roster
from meeplehall.store.standings.tally import Tally


@dataclass(frozen=True)
class Standing:
    id: str
    name: str | None
    rating: float
    mu: float
    sigma: float
    played: int
    wins: int
    mean_score: float | None


@dataclass(frozen=True)
class Rival:
    id: str
    name: str | None
    wins: int
    ties: int
    losses: int


def ranking(database: Database, tally: Tally) -> list[Standing]:
    with database.read() as connection:
        names = roster.names(connection, list(tally.records))
    standings = [
        Standing(
            player,
            names[player],
            record.skill.ordinal(),
            record.skill.mu,
            record.skill.sigma,
            record.played,
            record.wins,
            record.mean_score,
        )
        for player, record in tally.records.items()
        if player in names
    ]
    return sorted(standings, key=lambda each: (-each.rating, -each.wins, each.id))


def rivals(database: Database, tally: Tally, player: str) -> list[Rival]:
    """Those whom the player met most come first."""
    against = tally.records[player].against if player in tally.records else {}
    with database.read() as connection:
        roster.find(connection, player)
        names = roster.names(connection, list(against))
    found = [Rival(other, name, **vars(against[other])) for other, name in names.items()]
    return sorted(found, key=lambda each: (-each.wins - each.ties - each.losses, each.id))
