"""Questions about many tables at once. None of them reads a game's state."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from sqlalchemy import Connection, Select, case, exists, func, select

from meeplehall.store.db import rows, schema
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Refusal
from meeplehall.store.model import ACTIVE, OVER, Table
from meeplehall.store.queries.keys import holder

_tables, _grants = schema.tables.c, schema.grants.c


@dataclass(frozen=True)
class Listed:
    id: str
    # None if the table is damaged.
    table: Table | None
    roles: frozenset[int]


def list_tables(
    database: Database,
    key_hash: str,
    *,
    everyone: bool = False,
    status: Literal["active", "over"] | None = None,
    offset: int = 0,
    limit: int | None = None,
) -> list[Listed]:
    """A key's tables: those that wait for it, then other unfinished ones, each newest first."""
    mine = _grants.key_hash == holder(key_hash)
    my_turn = exists().where(
        _grants.table_id == _tables.id, mine, _grants.role == _tables.person_to_move
    )
    urgency = case((my_turn, 0), (_tables.status.in_(ACTIVE), 1), else_=2)
    query = select(_tables.id, _tables.details).order_by(
        urgency, _tables.updated.desc(), _tables.id
    )
    if not everyone:
        query = query.where(_tables.id.in_(select(_grants.table_id).where(mine).correlate(None)))
    if status is not None:
        # Written as "not in" so that the key's index leads, not that of everyone's status.
        query = query.where(_tables.status.not_in(OVER if status == "active" else ACTIVE))
    return _with_roles(database, query.offset(offset).limit(limit), key_hash)


def in_lobby(
    database: Database,
    key_hash: str | None,
    *,
    status: Literal["waiting", "playing"] | None = None,
    offset: int = 0,
    limit: int | None = None,
) -> list[Listed]:
    """Tables to join, then games to watch, each newest first: the lobby's index, backwards."""
    order = (_tables.status.desc(), _tables.lobby_order.desc(), _tables.id.desc())
    query = select(_tables.id, _tables.details).where(_tables.lobby_order.is_not(None))
    if status is not None:
        query = query.where(_tables.status == status)
    return _with_roles(database, query.order_by(*order).offset(offset).limit(limit), key_hash)


def invited_to(
    database: Database, player: str, *, offset: int = 0, limit: int | None = None
) -> list[Listed]:
    """The tables that wait for a player's answer, newest first."""
    asked = schema.invitations.c
    pending = select(asked.table_id).where(asked.player == player, asked.pending)
    query = select(_tables.id, _tables.details).where(_tables.id.in_(pending))
    query = query.order_by(_tables.updated.desc(), _tables.id)
    return _with_roles(database, query.offset(offset).limit(limit), player)


def recorded_games(database: Database, key_hash: str) -> list[Table]:
    """The finished solo games that count towards a key's record, oldest first."""
    seated = select(_grants.table_id).where(_grants.key_hash == holder(key_hash), _grants.role == 0)
    query = select(_tables.id, _tables.details).where(_tables.id.in_(seated), _tables.in_record)
    with database.read() as connection:
        found = connection.execute(query.order_by(_tables.updated)).all()
        games = [table for row in found if (table := _readable(row)) is not None]
        return [_knowing_of_hints(connection, table) for table in games]


def finished_at(database: Database, player: str) -> list[tuple[Table, frozenset[int]]]:
    """The finished tables where a player holds a role or ever sat, with the roles, in no order."""
    sittings = schema.sittings.c
    held = select(_grants.table_id, _grants.role).where(_grants.key_hash == player)
    theirs = held.with_only_columns(_grants.table_id).union(
        select(sittings.table_id).where(sittings.player == player)
    )
    query = select(_tables.id, _tables.details).where(
        _tables.id.in_(theirs), _tables.status.not_in([*ACTIVE, "abandoned"])
    )
    roles: dict[str, set[int]] = {}
    with database.read() as connection:
        for table_id, role in connection.execute(held):
            roles.setdefault(table_id, set()).add(role)
        found = connection.execute(query).all()
    tables = (table for row in found if (table := _readable(row)) is not None)
    return [(table, frozenset(roles.get(table.id, ()))) for table in tables]


def heads(database: Database, table_ids: Collection[str]) -> dict[str, tuple[int, int]]:
    """The revision and the count of chat lines of each of these tables that still exists."""
    query = select(_tables.id, _tables.revision, _tables.chat_lines)
    with database.read() as connection:
        found = connection.execute(query.where(_tables.id.in_(table_ids)))
        return {table_id: (revision, lines) for table_id, revision, lines in found.all()}


def count_playing(database: Database) -> int:
    query = select(func.count()).select_from(schema.tables).where(_tables.status == "playing")
    with database.read() as connection:
        return connection.scalar(query) or 0


def _with_roles(database: Database, query: Select[str, str], key_hash: str | None) -> list[Listed]:
    with database.read() as connection:
        found = connection.execute(query).all()
        roles: dict[str, set[int]] = {row.id: set() for row in found}
        held = select(_grants.table_id, _grants.role).where(
            _grants.table_id.in_(roles), _grants.key_hash == holder(key_hash or "")
        )
        for table_id, role in connection.execute(held):
            roles[table_id].add(role)
    return [Listed(row.id, _readable(row), frozenset(roles[row.id])) for row in found]


def _knowing_of_hints(connection: Connection, table: Table) -> Table:
    if table.hinted is not None:
        return table
    log = schema.revisions.c
    hinted = connection.scalar(select(exists().where(log.table_id == table.id, log.kind == "hint")))
    return table.model_copy(update={"hinted": bool(hinted)})


def _readable(row: rows.AnyRow) -> Table | None:
    try:
        return rows.read_table(row.id, row.details)
    except Refusal:
        return None
