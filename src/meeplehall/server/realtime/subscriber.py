"""Keeping one viewer of one table up to date.

A subscriber holds only how far it has come, not a queue of messages. One that reads slowly is just
further behind, and catches up from the store, so it costs no memory and delays nobody.
"""

import asyncio
from collections import deque
from typing import Any, Final

from starlette.concurrency import run_in_threadpool

from meeplehall.core.errors import IllegalMove
from meeplehall.core.state import State
from meeplehall.server.http.schemas.replies import Chat, Sync, Update, Updates
from meeplehall.server.players.callers import Callers
from meeplehall.server.realtime.bulletin import Bulletin
from meeplehall.server.tables import presenters
from meeplehall.server.tables.access import Access, Caller
from meeplehall.server.tables.service import TableService
from meeplehall.store.model import Table
from meeplehall.store.queries import chat, history
from meeplehall.store.queries.tables import Head, Live

RECENT_CHAT_LINES: Final = 200
# Further behind than this, one sync is cheaper than an update for each revision.
MOST_UPDATES: Final = 200


class Subscriber:
    def __init__(self, service: TableService, callers: Callers, table_id: str) -> None:
        self.table_id = table_id
        self.revision = -1
        self.chat_lines = 0
        self.woken = asyncio.Event()
        self._service = service
        self._callers = callers
        self.caller = Caller("unknown")
        self._seat: int | None = None
        self._recent: int | None = None
        self._access = Access(frozenset(), False)
        self.takes_patches = False
        self._bulletins: deque[Bulletin] = deque(maxlen=4)
        self._expected = -1
        # The state that was last shown, if the viewer is to move in it.
        self._choosing_in: State | None = None
        self._behind = False
        self._edition = 0

    def tell(self, bulletin: Bulletin) -> None:
        self._bulletins.append(bulletin)
        self.woken.set()

    def expect(self, revision: int) -> None:
        """Say that the store holds this revision, which may have been told of already."""
        self._expected = max(self._expected, revision)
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

    async def news(self) -> list[Sync | Updates | Chat | str]:
        """The messages to send. One that is text is encoded already."""
        messages: list[Sync | Updates | Chat | str] = []
        while self._bulletins:
            bulletin = self._bulletins.popleft()
            table, revisions = bulletin.change.table, bulletin.change.revisions
            if table.revision <= self.revision:
                continue
            if (
                bulletin.only_moves
                and not self._behind
                and revisions[0].number == self.revision + 1
            ):
                patches = self.takes_patches
                messages.append(bulletin.message(self._seat, self._access, patches=patches))
                self._reach(table, revisions[-1].state)
            else:
                self._behind = True
        behind = self._behind or self.revision < self._expected
        self._behind, self._expected = False, -1
        if behind:
            messages += await run_in_threadpool(self._catch_up)
        return messages

    def preview(self, move: str) -> dict[str, Any] | None:
        """Of the position that was last shown, so it tells no more than a whole one would have."""
        state = self._choosing_in
        try:
            return None if state is None else state.preview(state.parse_move(move))
        except IllegalMove:
            return None

    def _reach(self, table: Table, state: State | None) -> None:
        self.revision = table.revision
        to_move = self._seat is not None and self._seat == table.person_to_move
        self._choosing_in = state if to_move else None

    def _open(self) -> tuple[Live, Head]:
        live, head = self._service.tables.open(self.table_id, self.caller.key_hash)
        if self.caller.player not in (None, head.holder):
            self.caller = self._callers.confirm(self.caller)
        self._access = Access.of(self.caller, head.roles)
        self._access.need_seat(live.table, self._seat)
        return live, head

    def _sync(self, live: Live, head: Head, since: int | None) -> Sync:
        table, database = live.table, self._service.database
        if since is not None and since > table.revision:
            # The database was restored from a backup.
            since = None
        if self._recent is not None and table.revision - self._recent >= (since or 0):
            since = table.revision - self._recent
        log = history.revisions(database, live, -1 if since is None else since)
        lines = chat.lines(database, table.id, head.chat_lines - RECENT_CHAT_LINES, head.chat_lines)
        self._reach(table, live.state)
        self.chat_lines = head.chat_lines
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
        lines = chat.lines(self._service.database, self.table_id, self.chat_lines, head.chat_lines)
        if lines:
            messages.append(Chat(lines=presenters.chat_lines(lines)))
        self._reach(live.table, live.state)
        self.chat_lines = head.chat_lines
        return messages

    def _missed_updates(self, live: Live) -> list[Update]:
        table, database, seat = live.table, self._service.database, self._seat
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
