"""Keeping one viewer of one table up to date.

A subscriber holds only how far it has come, not a queue of messages. One that reads slowly is just
further behind, and catches up from the store, so it costs no memory and delays nobody.
"""

import asyncio
from collections import deque
from typing import Final

from starlette.concurrency import run_in_threadpool

from meeplehall.server.http.schemas.replies import Chat, Sync, Update, Updates
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import Access, Caller
from meeplehall.server.tables.service import Change, TableService
from meeplehall.store.queries import chat, history
from meeplehall.store.queries.tables import Head, Live

RECENT_CHAT_LINES: Final = 200
# Further behind than this, one sync is cheaper than an update for each revision.
MOST_UPDATES: Final = 200


class Subscriber:
    def __init__(self, service: TableService, table_id: str) -> None:
        self.table_id = table_id
        self.revision = -1
        self.chat_lines = 0
        self.woken = asyncio.Event()
        self._hall = service
        self.caller = Caller("unknown")
        self._seat: int | None = None
        self._recent: int | None = None
        self._access = Access(frozenset(), False)
        self._changes: deque[Change] = deque(maxlen=4)
        self._behind = False
        self._edition = 0

    def tell(self, change: Change) -> None:
        self._changes.append(change)
        self.woken.set()

    def nudge(self) -> None:
        """Say that the store holds something new."""
        self._behind = True
        self.woken.set()

    async def watch(
        self, caller: Caller, seat: int | None, since: int | None, recent: int | None = None
    ) -> Sync:
        self.caller, self._seat, self._recent = caller, seat, recent
        return await run_in_threadpool(lambda: self._sync(*self._open(), since))

    async def news(self) -> list[Sync | Updates | Chat]:
        messages: list[Sync | Updates | Chat] = []
        while self._changes:
            change = self._changes.popleft()
            if change.table.revision <= self.revision:
                continue
            # Any other kind of revision may have changed who holds the seat.
            only_moves = all(each.state is not None for each in change.revisions)
            if only_moves and not self._behind and change.revisions[0].number == self.revision + 1:
                table = change.table
                updates = [presenters.move_update(table, r, self._seat) for r in change.revisions]
                info = presenters.table_info(table, self._access)
                messages.append(Updates(updates=updates, table=info))
                self.revision = table.revision
            else:
                self._behind = True
        if self._behind:
            self._behind = False
            messages += await run_in_threadpool(self._catch_up)
        return messages

    def _open(self) -> tuple[Live, Head]:
        live, head = self._hall.tables.open(self.table_id, self.caller.key_hash)
        if self.caller.player not in (None, head.holder):
            self.caller = self._hall.confirm(self.caller)
        self._access = Access.of(self.caller, head.roles)
        self._access.need_seat(live.table, self._seat)
        return live, head

    def _sync(self, live: Live, head: Head, since: int | None) -> Sync:
        table, database = live.table, self._hall.database
        if since is not None and since > table.revision:
            # The database was restored from a backup.
            since = None
        if self._recent is not None and table.revision - self._recent >= (since or 0):
            since = table.revision - self._recent
        log = history.revisions(database, live, -1 if since is None else since)
        lines = chat.lines(database, table.id, head.chat_lines - RECENT_CHAT_LINES, head.chat_lines)
        self.revision, self.chat_lines = table.revision, head.chat_lines
        self._edition = head.edition
        return Sync(
            revision=table.revision,
            seat=self._seat,
            table=presenters.table_info(table, self._access),
            position=presenters.present_position(table, live.state, self._seat),
            since=since,
            log=presenters.log_entries(log, self._seat),
            chat=presenters.chat_lines(lines),
        )

    def _catch_up(self) -> list[Sync | Updates | Chat]:
        access = self._access
        live, head = self._open()
        missed = head.revision - self.revision
        # A player was merged or deleted, which changes seats and names without a revision.
        if not missed and (self._edition, access) != (head.edition, self._access):
            return [self._sync(live, head, None)]
        if not 0 <= missed <= MOST_UPDATES or head.chat_lines - self.chat_lines > RECENT_CHAT_LINES:
            return [self._sync(live, head, self.revision)]
        messages: list[Sync | Updates | Chat] = []
        if missed:
            info = presenters.table_info(live.table, self._access)
            messages.append(Updates(updates=self._missed_updates(live), table=info))
        lines = chat.lines(self._hall.database, self.table_id, self.chat_lines, head.chat_lines)
        if lines:
            messages.append(Chat(lines=presenters.chat_lines(lines)))
        self.revision, self.chat_lines = head.revision, head.chat_lines
        return messages

    def _missed_updates(self, live: Live) -> list[Update]:
        table, database, seat = live.table, self._hall.database, self._seat
        # The present state is at hand, so the usual single revision needs none read.
        earlier_states = table.position > self.revision + 1
        missed = history.revisions(
            database, live, self.revision, states="all" if earlier_states else "none"
        )
        updates: list[Update] = []
        for revision in missed:
            if revision.number >= table.position:
                shown = presenters.present_position(table, live.state, seat)
            elif revision.state is not None:
                shown = presenters.move_update(table, revision, seat).position
            elif updates:
                shown = updates[-1].position
            else:
                before = history.position_before(database, live, revision.number)
                shown = presenters.move_update(table, before, seat).position
            updates.append(presenters.update(revision, seat, shown))
        return updates
