"""A finished game from one player's side, and choosing among such games."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from meeplehall.server.tables.names import as_read
from meeplehall.store.db.database import Database
from meeplehall.store.model import Outcome, Seat, Table
from meeplehall.store.players import roster
from meeplehall.store.queries import listing
from meeplehall.store.standings.period import Period

Ending = Literal["win", "tie", "loss"]


class Opponent(NamedTuple):
    id: str
    name: str | None
    bot: str | None


@dataclass(frozen=True)
class FinishedGame:
    table: Table
    outcome: Outcome
    roles: frozenset[int]
    # None at a shared screen, if no name tells which seat was the player's.
    seat: int | None

    @property
    def ending(self) -> Ending | None:
        if self.seat is None:
            return None
        if self.seat not in self.outcome.winners:
            return "loss"
        return "win" if len(self.outcome.winners) == 1 else "tie"

    @property
    def opponents(self) -> dict[Opponent, int]:
        """Each with their place. Of several bots of one level, the best stands for all."""
        if self.seat is None:
            return {}
        own = self.table.seats[self.seat].player
        places: dict[Opponent, int] = {}
        # The places of a solo game go on to its rival, who has no seat.
        for number, seat in enumerate(self.table.seats):
            if number != self.seat:
                opponent, place = _opponent(seat, own), self.outcome.places[number]
                places[opponent] = min(place, places.get(opponent, place))
        return places


@dataclass(frozen=True)
class Filters:
    game: str | None
    players: int | None
    opponent: str | None
    result: Ending | None
    rated: bool | None
    period: Period

    def admit(self, played: FinishedGame) -> bool:
        table = played.table
        return (
            self.game in (None, table.game)
            and self.players in (None, len(table.seats))
            and self.result in (None, played.ending)
            and self.rated in (None, table.counts)
            and self.period.holds(table.ended)
            and (self.opponent is None or any(x.id == self.opponent for x in played.opponents))
        )


def finished_games(database: Database, player: str, filters: Filters) -> list[FinishedGame]:
    """Oldest first. Whoever imports a game holds its seats without having played it."""
    with database.read() as connection:
        name = roster.find(connection, player).name
    games = []
    for table, roles in listing.finished_at(database, player):
        own = [number for number, seat in enumerate(table.seats) if seat.player == player]
        own = own or [number for number in table.people if number in roles]
        if own and table.outcome and table.origin != "import":
            games.append(FinishedGame(table, table.outcome, roles, _own_seat(table, own, name)))
    return sorted(filter(filters.admit, games), key=lambda each: (each.table.ended, each.table.id))


def _own_seat(table: Table, own: list[int], name: str | None) -> int | None:
    if len(own) > 1:
        own = [n for n in own if name and as_read(table.seats[n].name or "") == as_read(name)]
    return own[0] if len(own) == 1 else None


def _opponent(seat: Seat, own_player: str | None) -> Opponent:
    if seat.kind == "bot":
        return Opponent(f"bot:{seat.bot}", None, seat.bot)
    if seat.player not in (None, own_player):
        return Opponent(f"player:{seat.player}", seat.name, None)
    # A friend at the same screen, someone not seen since release 1.0, or a deleted player.
    return Opponent(f"name:{as_read(seat.name or '')}", seat.name, None)
