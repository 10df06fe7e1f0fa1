"""Creating, opening, appending to and deleting tables."""

import threading
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Final

from cachetools import LRUCache
from sqlalchemy import Connection, bindparam, delete, insert, select, update

from meeplehall.core.state import State
from meeplehall.store.db import notify, rows, schema
from meeplehall.store.db.database import Database
from meeplehall.store.draft import Draft
from meeplehall.store.errors import Conflict, Refusal, no_such_table, unreadable
from meeplehall.store.model import ChatMessage, Revision, Table
from meeplehall.store.notices import occasions, of_clocks
from meeplehall.store.players import sittings
from meeplehall.store.queries import alarms, jobs, lobby
from meeplehall.store.queries.keys import Grant, add_grants, holder, revoke_grants
from meeplehall.store.standings import ledger

CACHED_TABLES: Final = 16_384

_tables, _revisions, _grants = schema.tables.c, schema.revisions.c, schema.grants.c

# These run for every move, so they are built once.
_HOLDER: Final = holder(bindparam("key"))
_HEAD: Final = (
    select(
        _tables.revision, _tables.edition, _tables.chat_lines, _grants.role, _HOLDER.label("holder")
    )
    .select_from(schema.tables)
    .outerjoin(schema.grants, (_grants.table_id == _tables.id) & (_grants.key_hash == _HOLDER))
    .where(_tables.id == bindparam("table"))
)
_ADVANCE: Final = update(schema.tables).where(
    _tables.id == bindparam("table"),
    _tables.revision == bindparam("base"),
    _tables.edition == bindparam("base_edition"),
)
_APPEND: Final = insert(schema.revisions)
_STATES: Final = select(schema.revisions).where(
    _revisions.table_id == bindparam("table"),
    _revisions.number.in_([0, bindparam("position")]),
)
_DETAILS: Final = select(_tables.details, _tables.edition).where(_tables.id == bindparam("table"))
_SINCE: Final = (
    select(schema.revisions, _tables.details.label("table_details"))
    .join(schema.tables)
    .where(_tables.id == bindparam("table"), _tables.edition == bindparam("edition"))
    .where(_revisions.number > bindparam("after"))
    .order_by(_revisions.number)
    .limit(50)
)


@dataclass(frozen=True)
class Head:
    """How far a table has come, and the roles that one key has there."""

    revision: int
    chat_lines: int
    roles: frozenset[int]
    edition: int
    holder: str


@dataclass(frozen=True)
class Live:
    """A stored table with its present state, which nobody may change in place."""

    table: Table
    state: State
    opening: bytes
    edition: int = 0
    # What each key's hash held when it last came. That is a guess at the present, and no proof.
    roles: dict[str, frozenset[int]] = field(default_factory=dict, compare=False)

    def after(self, table: Table, state: State, opening: bytes | None = None) -> "Live":
        return Live(table, state, opening or self.opening, self.edition, self.roles)

    def is_at(self, head: Head) -> bool:
        return (self.table.revision, self.edition) == (head.revision, head.edition)

    def draft(self) -> Draft:
        return Draft(self.table, self.state)


class Tables:
    """The tables of one database.

    Other processes may write to it too, so the cache is used only when its revision and edition
    are the database's, and an append succeeds only on top of those that it was drafted from.
    """

    def __init__(self, database: Database) -> None:
        self.database = database
        self._cache = LRUCache[str, Live](CACHED_TABLES)
        self._cache_lock = threading.Lock()

    def head(self, table_id: str, key_hash: str | None = None) -> Head:
        if not (table_id.isascii() and table_id.isalnum()):
            raise no_such_table()
        with self.database.read() as connection:
            found = connection.execute(_HEAD, {"table": table_id, "key": key_hash or ""}).all()
        if not found:
            raise no_such_table()
        roles = frozenset(row.role for row in found if row.role is not None)
        first = found[0]
        return Head(first.revision, first.chat_lines, roles, first.edition, first.holder)

    def open(self, table_id: str, key_hash: str | None = None) -> tuple[Live, Head]:
        """Return the table, and the key's roles as they stood at that same revision."""
        while True:
            head = self.head(table_id, key_hash)
            live = self.cached(table_id)
            if live is None or not live.is_at(head):
                live = self.remember(self._load(table_id))
            if live.is_at(head):
                if key_hash and (head.roles or key_hash in live.roles):
                    live.roles[key_hash] = head.roles
                return live, head
            if self.head(table_id, key_hash) == head:
                raise unreadable(table_id)

    def cached(self, table_id: str) -> Live | None:
        """The table as this process last knew it, which may be out of date."""
        with self._cache_lock:
            return self._cache.get(table_id)

    def moved_on(self, live: Live) -> tuple[Live, list[Revision]] | None:
        """What has been stored since, in one query, if that is a few moves and nothing else."""
        table_id, after = live.table.id, live.table.revision
        with self.database.read() as connection:
            asked = {"table": table_id, "edition": live.edition, "after": after}
            found = connection.execute(_SINCE, asked).all()
        if not found or any(row.state is None for row in found):
            return None
        table = rows.read_table(table_id, found[0].table_details)
        if table.revision != after + len(found):
            return None
        revisions = [rows.read_revision(table_id, row, live.opening) for row in found]
        assert revisions[-1].state is not None
        return self.remember(live.after(table, revisions[-1].state)), revisions

    def create(
        self, draft: Draft, grants: Iterable[Grant], chat: Sequence[ChatMessage] = ()
    ) -> Live:
        with self.database.write() as connection:
            live = self._insert(connection, draft, grants, chat)
        return self.remember(live)

    def append(
        self,
        live: Live,
        draft: Draft,
        *,
        grants: Iterable[Grant] = (),
        revoke: int | None = None,
        rematch: tuple[Draft, Iterable[Grant]] | None = None,
    ) -> Live:
        """Store a draft in one transaction, with what goes with it, or raise `Conflict`."""
        table, base = draft.table, draft.base
        opening = live.opening if draft.new_opening is None else draft.state.to_json().encode()
        new_rows = [rows.revision_row(table.id, each, opening) for each in draft.revisions]
        changes = {
            "table": table.id,
            "base": base.revision,
            "base_edition": live.edition,
            **rows.table_row(table),
        }
        with self.database.write() as connection:
            if connection.execute(_ADVANCE, changes).rowcount != 1:
                raise Conflict("another request changed the table first")
            connection.execute(_APPEND, new_rows)
            if draft.new_opening is not None:
                first = (_revisions.table_id == table.id) & (_revisions.number == 0)
                row = rows.revision_row(table.id, draft.new_opening, opening)
                connection.execute(update(schema.revisions).where(first).values(row))
            if revoke is not None:
                revoke_grants(connection, table.id, revoke)
            add_grants(connection, table.id, grants)
            if rematch is not None:
                self._insert(connection, *rematch)
            self._follow(connection, draft, rematch[0] if rematch else None)
            notify.send(connection, notify.REVISIONS, table.id, table.revision)
        return self.remember(live.after(table, draft.state, opening))

    def follow_turn(
        self, connection: Connection, draft: Draft, rematch: Draft | None = None
    ) -> None:
        """Write all that a move gives rise to, unless it ends the game. Within a turn, nothing."""
        table, base = draft.table, draft.base
        was, bot = base.bot_to_move, table.bot_to_move
        if was != bot or base.position != table.position:
            if was:
                jobs.remove(connection, table.id, "bot")
            if bot:
                jobs.add(connection, table.id, "bot")
        alarms.follow(connection, base, table)
        occasions.queue_for(connection, draft, rematch)

    def delete(self, table_id: str, *, with_result: bool = False) -> None:
        with self.database.write() as connection:
            # So that the game cannot end between the check and the deletion.
            connection.execute(select(_tables.id).where(_tables.id == table_id).with_for_update())
            if ledger.remove(connection, table_id) and not with_result:
                raise Refusal("rated-result", "only the operator may delete a rated game's result")
            connection.execute(delete(schema.tables).where(_tables.id == table_id))
            notify.send(connection, notify.REVISIONS, table_id, notify.DELETED)
        with self._cache_lock:
            self._cache.pop(table_id, None)

    def _follow(self, connection: Connection, draft: Draft, rematch: Draft | None) -> None:
        self.follow_turn(connection, draft, rematch)
        sittings.record(connection, draft.base.seats, draft.table)
        lobby.follow(connection, draft.base, draft.table)
        of_clocks.queue_for(connection, draft)
        ledger.follow(connection, draft.base, draft.table)

    def _insert(
        self,
        connection: Connection,
        draft: Draft,
        grants: Iterable[Grant],
        chat: Sequence[ChatMessage] = (),
    ) -> Live:
        table, first = draft.table, draft.revisions[0].state
        assert first is not None
        opening = first.to_json().encode()
        row = {"id": table.id, "chat_lines": len(chat), **rows.table_row(table)}
        connection.execute(insert(schema.tables), row)
        connection.execute(
            _APPEND, [rows.revision_row(table.id, each, opening) for each in draft.revisions]
        )
        if chat:
            connection.execute(insert(schema.chat), [rows.line_row(table.id, x) for x in chat])
        add_grants(connection, table.id, grants)
        sittings.record(connection, (), table)
        if table.bot_to_move:
            jobs.add(connection, table.id, "bot")
        alarms.follow(connection, None, table)
        lobby.follow(connection, None, table)
        return Live(table, draft.state, opening)

    def _load(self, table_id: str) -> Live:
        with self.database.read() as connection:
            stored = connection.execute(_DETAILS, {"table": table_id}).first()
            if stored is None:
                raise no_such_table()
            table = rows.read_table(table_id, stored.details)
            found = connection.execute(_STATES, {"table": table_id, "position": table.position})
            by_number = {row.number: row for row in found}
        with rows.reading(table_id):
            opening = rows.inflate(by_number[0].state)
            latest = rows.read_revision(table_id, by_number[table.position], opening)
        if latest.state is None:
            raise unreadable(table_id)
        return Live(table, latest.state, opening, stored.edition)

    def remember(self, live: Live) -> Live:
        with self._cache_lock:
            self._cache[live.table.id] = live
        return live
