"""Writing results. All of it runs in the caller's transaction, after the tables are locked."""

import secrets
from collections.abc import Iterable

from sqlalchemy import Connection, delete, insert, select, update

from meeplehall.store.db import schema
from meeplehall.store.db.statements import insert_new
from meeplehall.store.ids import new_id
from meeplehall.store.model import Table

_ledgers, _results = schema.ledgers.c, schema.results.c


def follow(connection: Connection, before: Table, after: Table) -> None:
    """Enter the result of a game that has just come to count."""
    if before.over or not after.counts:
        return
    assert after.outcome is not None
    first = {"game": after.game, "last_number": 0, "edition": _new_edition()}
    connection.execute(insert_new(connection, schema.ledgers), first)
    advance = update(schema.ledgers).values(last_number=_ledgers.last_number + 1)
    number = connection.scalar(
        advance.where(_ledgers.game == after.game).returning(_ledgers.last_number)
    )
    new_rows = [
        {
            "table_id": after.id,
            "seat": index,
            "game": after.game,
            "number": number,
            "ended": after.ended,
            "player": seat.player or new_id(),
            "place": after.outcome.places[index],
            "score": after.full_score(index),
            "resigned": seat.resigned,
        }
        for index, seat in enumerate(after.seats)
    ]
    connection.execute(insert(schema.results), new_rows)


def remove(connection: Connection, table_id: str) -> bool:
    """Return whether the table had a result."""
    gone = delete(schema.results).where(_results.table_id == table_id).returning(_results.game)
    games = connection.scalars(gone).all()
    _revise(connection, games)
    return bool(games)


def merge(connection: Connection, gone: str, kept: str) -> None:
    """A game in which the two met had one person in two seats, so it stops counting."""
    theirs, others = (
        select(_results.table_id).where(_results.player == player).correlate(None)
        for player in (gone, kept)
    )
    for table_id in connection.scalars(theirs.intersect(others)).all():
        remove(connection, table_id)
    _hand_over(connection, gone, kept)


def forget(connection: Connection, player: str) -> None:
    """The results stay together under a new id, so that nobody else's rating changes."""
    _hand_over(connection, player, new_id())


def _hand_over(connection: Connection, player: str, heir: str) -> None:
    change = update(schema.results).where(_results.player == player).values(player=heir)
    _revise(connection, connection.scalars(change.returning(_results.game)).all())


def _revise(connection: Connection, games: Iterable[str]) -> None:
    for game in sorted(set(games)):
        change = update(schema.ledgers).where(_ledgers.game == game)
        connection.execute(change.values(edition=_new_edition()))


def _new_edition() -> str:
    return secrets.token_hex(8)
