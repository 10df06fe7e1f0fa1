"""Reading results, in the order in which they were entered."""

from collections.abc import Iterator
from itertools import groupby
from typing import Final, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from meeplehall.store.standings.period import ALL_TIME, Period

GAMES_AT_ONCE: Final = 1000

_ledgers, _results = schema.ledgers.c, schema.results.c


class Result(NamedTuple):
    """How one seat did in one game."""

    game: str
    number: int
    ended: float
    player: str
    place: int
    score: int | None
    resigned: bool


class Head(NamedTuple):
    """How far a game's results have come."""

    last_number: int = 0
    edition: str = ""


_ALL: Final = select(*(_results[name] for name in Result._fields))
_HEAD: Final = select(_ledgers.last_number, _ledgers.edition).where(
    _ledgers.game == bindparam("game")
)


def head(database: Database, game: str) -> Head:
    with database.read() as connection:
        return Head(*connection.execute(_HEAD, {"game": game}).first() or ())


def games(
    database: Database, game: str, period: Period, after: int, last: int
) -> Iterator[list[Result]]:
    """The period's games whose numbers follow `after`, up to `last`. Each read is short."""
    if period != ALL_TIME and last - after > GAMES_AT_ONCE:
        ends = select(func.min(_results.number), func.max(_results.number)).where(
            _results.game == game, _results.ended >= period.start, _results.ended < period.end
        )
        with database.read() as connection:
            lowest, highest = connection.execute(ends).one()
        after, last = max(after, (lowest or 1) - 1), min(last, highest or 0)
    for start in range(after, last, GAMES_AT_ONCE):
        numbers = _results.number.between(start + 1, min(start + GAMES_AT_ONCE, last))
        query = _ALL.where(_results.game == game, numbers).order_by(_results.number, _results.seat)
        with database.read() as connection:
            found = [Result(*row) for row in connection.execute(query)]
        within = (result for result in found if period.holds(result.ended))
        yield from (list(seats) for _, seats in groupby(within, lambda result: result.number))


def of_player(connection: Connection, player: str) -> list[dict[str, object]]:
    query = _ALL.add_columns(_results.table_id).where(_results.player == player)
    return [row._asdict() for row in connection.execute(query.order_by(_results.ended))]
