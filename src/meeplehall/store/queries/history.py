"""Reading a table's past. Nothing here runs a move again."""

from dataclasses import dataclass
from typing import Final, Literal

from sqlalchemy import bindparam, case, func, select

from meeplehall.core.state import State
from meeplehall.store.db import rows, schema
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Refusal, unreadable
from meeplehall.store.model import Revision, without_undone
from meeplehall.store.queries.tables import Live

_columns = schema.revisions.c
_WITHOUT_STATE: Final = [column for column in _columns if column is not _columns.state]
_RANGE: Final = (
    select(*_WITHOUT_STATE)
    .where(
        _columns.table_id == bindparam("table"),
        _columns.number > bindparam("after"),
        _columns.number <= bindparam("until"),
    )
    .order_by(_columns.number)
)
_QUERIES: Final = {
    "none": _RANGE,
    "turns": _RANGE.add_columns(case((_columns.starts_turn, _columns.state)).label("state")),
    "all": _RANGE.add_columns(_columns.state),
}
_BY_REQUEST: Final = select(schema.revisions).where(
    _columns.table_id == bindparam("table"),
    _columns.seat == bindparam("seat"),
    _columns.request_id == bindparam("request"),
)


@dataclass(frozen=True)
class Stop:
    """A position at which a replay stops."""

    revision: int
    turn: int
    to_move: int | None


def revisions(
    database: Database,
    live: Live,
    after: int = -1,
    until: int | None = None,
    states: Literal["none", "turns", "all"] = "none",
) -> list[Revision]:
    table = live.table
    last = table.revision if until is None else until
    if last <= after:
        return []
    with database.read() as connection:
        bounds = {"table": table.id, "after": after, "until": last}
        found = connection.execute(_QUERIES[states], bounds).all()
    if len(found) != last - after:
        raise unreadable(table.id)
    return [rows.read_revision(table.id, row, live.opening) for row in found]


def position_at(database: Database, live: Live, number: int) -> Revision:
    """Return revision `number`, which is one that holds a state."""
    (found,) = revisions(database, live, number - 1, number, "all")
    if found.state is None:
        raise unreadable(live.table.id)
    return found


def position_before(database: Database, live: Live, number: int) -> Revision:
    """Return the last revision before `number` that holds a state."""
    query = select(func.max(_columns.number)).where(
        _columns.table_id == live.table.id, _columns.number < number, _columns.turn.is_not(None)
    )
    with database.read() as connection:
        found = connection.scalar(query)
    return position_at(database, live, found or 0)


def state_at(database: Database, live: Live, number: int) -> State:
    state = position_at(database, live, number).state
    assert state is not None
    return state


def by_request(database: Database, live: Live, seat: int, request_id: str) -> Revision | None:
    """Return the revision that a request made, if it was taken before."""
    with database.read() as connection:
        asked = {"table": live.table.id, "seat": seat, "request": request_id}
        row = connection.execute(_BY_REQUEST, asked).first()
    return None if row is None else rows.read_revision(live.table.id, row, live.opening)


def stops(database: Database, live: Live) -> list[Stop]:
    """The start of every turn, then the present position if it is in the middle of one."""
    table = live.table
    query = (
        select(_columns.number, _columns.turn, _columns.to_move)
        .where(_columns.table_id == table.id, _columns.number <= table.position)
        .where(_columns.starts_turn | (_columns.number == table.position))
        .order_by(_columns.number)
    )
    with database.read() as connection:
        return [Stop(*row) for row in connection.execute(query)]


def stop_at(stops: list[Stop], step: int) -> Stop:
    if step >= len(stops):
        raise Refusal("no-such-step", f"the replay's steps are 0 to {len(stops) - 1}")
    return stops[step]


def turn_starts(database: Database, live: Live) -> list[int]:
    """The revisions at which turns start. Each but the last starts a turn that is complete."""
    query = (
        select(_columns.number)
        .where(_columns.table_id == live.table.id, _columns.starts_turn)
        .where(_columns.number <= live.table.position)
        .order_by(_columns.number)
    )
    with database.read() as connection:
        return list(connection.scalars(query))


def reissued_seats(database: Database, live: Live) -> set[int]:
    """The seats for whose present sitter the host has made a link."""
    query = (
        select(_columns.seat, _columns.kind)
        .where(_columns.table_id == live.table.id, _columns.kind.in_(["reissue", "leave"]))
        .order_by(_columns.number)
    )
    with database.read() as connection:
        latest = {row.seat: row.kind for row in connection.execute(query)}
    return {seat for seat, kind in latest.items() if kind == "reissue"}


def moves_between(database: Database, live: Live, after: int, until: int) -> list[str]:
    kept = without_undone(revisions(database, live, after, until))
    return [move for revision in kept for move in revision.moves]
