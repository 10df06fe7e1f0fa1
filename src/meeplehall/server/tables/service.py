"""How the server reads and changes tables. It blocks, so threads call it.

Only an ordinary move has a shorter way, in `moves.py`.
"""

import hmac
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Final, TypeVar

from meeplehall.core.state import State
from meeplehall.server.clocks.deadlines import BEAT_SECONDS, catch_up
from meeplehall.server.http.rate_limit import DAY, Allowance, too_many_requests
from meeplehall.server.settings import Settings
from meeplehall.server.tables.access import Access, Caller
from meeplehall.store.db.database import Database
from meeplehall.store.draft import Draft
from meeplehall.store.errors import Conflict, Refusal
from meeplehall.store.limits import MAX_REVISIONS
from meeplehall.store.model import ChatMessage, Revision, Table
from meeplehall.store.queries import jobs, uptime
from meeplehall.store.queries.keys import Grant, hash_key
from meeplehall.store.queries.tables import Live, Tables

T = TypeVar("T")

SERVER: Final = Caller("server")
_TRIES: Final = 20

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Change:
    """What one transaction added to a table."""

    table: Table
    revisions: list[Revision]
    # None for a new table.
    before: Table | None
    state_before: State


@dataclass
class Edit:
    """A table as the caller finds it, and all that is to be stored together."""

    live: Live
    access: Access
    draft: Draft
    grants: list[Grant] = field(default_factory=list)
    revoke: int | None = None
    rematch: tuple[Draft, list[Grant]] | None = None

    def need_room(self) -> None:
        """For what can be repeated for ever. Moves never ask, so a game can always be finished."""
        most = MAX_REVISIONS // 2
        if self.live.table.revision >= most:
            message = f"after {most:,} revisions a table takes only moves"
            raise Refusal("table-too-long", message, {"limit": most})


class TableService:
    def __init__(
        self, settings: Settings, database: Database, changed: Callable[[Change], object]
    ) -> None:
        self.settings = settings
        self.database = database
        self.tables = Tables(database)
        self._changed = changed
        self._new_tables = Allowance(settings.limits.tables_per_day, DAY)
        self._guesses = Allowance(settings.limits.wrong_passwords_per_minute, 60)

    def visit(self, table_id: str, caller: Caller) -> tuple[Live, Access]:
        live, head = self.tables.open(table_id, caller.key_hash)
        return live, Access.of(caller, head.roles)

    def moves_elsewhere(self, table_id: str) -> Change | None:
        """The moves that another process has stored since this one looked, if that is all."""
        known = self.tables.cached(table_id)
        if known is None or (found := self.tables.moved_on(known)) is None:
            return None
        return Change(found[0].table, found[1], known.table, known.state)

    def edit(self, table_id: str, caller: Caller, action: Callable[[Edit], T]) -> T:
        """Run `action` and store what it drafted. If another got there first, run it again."""
        for _ in range(_TRIES):
            live, access = self.visit(table_id, caller)
            edit = Edit(live, access, live.draft())
            catch_up(self.database, edit.draft)
            if edit.draft.revisions:
                # By itself, as the action may be refused because of it.
                with suppress(Conflict):
                    self.tables.append(live, edit.draft)
                    self._tell(edit.draft)
                continue
            result = action(edit)
            if not edit.draft.revisions:
                return result
            try:
                self.tables.append(
                    live, edit.draft, grants=edit.grants, revoke=edit.revoke, rematch=edit.rematch
                )
            except Conflict:
                continue
            self._tell(edit.draft)
            if edit.rematch:
                self._tell(edit.rematch[0])
            return result
        raise Conflict(f"table {table_id} kept changing")

    def create(
        self, draft: Draft, grants: Iterable[Grant], chat: Iterable[ChatMessage] = ()
    ) -> None:
        self.need_room_for_bots(draft.table)
        if draft.table.clock:
            uptime.beat(self.database, BEAT_SECONDS)
        self.tables.create(draft, grants, list(chat))
        self._tell(draft)

    def need_password(self, caller: Caller, given: str | None) -> None:
        wanted = self.settings.password
        if wanted is None or caller.operator:
            return
        if not self._guesses.take(caller.address, 0):
            raise too_many_requests()
        if not hmac.compare_digest(hash_key((given or "").strip()), hash_key(wanted)):
            self._guesses.take(caller.address)
            raise Refusal("wrong-password", "creating a table here needs the host's password")

    def count_new_table(self, caller: Caller) -> None:
        if not caller.operator and not self._new_tables.take(caller.address):
            most = self.settings.limits.tables_per_day
            message = f"one address may create {most:,} tables a day"
            raise Refusal("too-many-tables", message, {"limit": most})

    def need_room_for_bots(self, table: Table) -> None:
        """A game in progress is never refused its bot, so the limit falls on new ones."""
        most = self.settings.limits.queued_bot_turns
        if any(seat.bot for seat in table.seats) and jobs.waiting(self.database, "bot") >= most:
            raise bots_busy(most)

    def _tell(self, draft: Draft) -> None:
        self._changed(change_of(draft))


def change_of(stored: Draft) -> Change:
    """Call this once for each stored draft, as it also writes the log's line."""
    table, last = stored.table, stored.revisions[-1]
    _log.info("table %s revision %d: %s, seat %s", table.id, last.number, last.kind, last.seat)
    before = stored.base if stored.revisions[0].number else None
    return Change(table, stored.revisions, before, stored.base_state)


def bots_busy(limit: int) -> Refusal:
    return Refusal("bots-busy", "the bots have too much to do; try again soon", {"limit": limit})
