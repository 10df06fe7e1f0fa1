"""Waking the followers of a table. For the event loop's thread only."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from starlette.concurrency import run_in_threadpool

from meeplehall.server.realtime.subscriber import Follower
from meeplehall.server.tables.service import Change
from meeplehall.store.db import notify
from meeplehall.store.db.database import Database
from meeplehall.store.queries import listing

# A sweep goes in slices with pauses between, so that no move queues behind the whole of it.
_SWEPT_AT_ONCE: Final = 50
_PAUSE_SECONDS: Final = 0.05


class Hub:
    def __init__(self) -> None:
        self.followers: dict[str, set[Follower]] = {}
        self.closing = False

    @contextmanager
    def following(self, follower: Follower) -> Iterator[None]:
        """Enter this before reading the table, so that nothing falls between the two."""
        others = self.followers.setdefault(follower.table_id, set())
        others.add(follower)
        try:
            yield
        finally:
            others.remove(follower)
            if not others:
                del self.followers[follower.table_id]

    def publish(self, change: Change) -> None:
        for follower in self.followers.get(change.table.id, ()):
            follower.tell(change)

    def heard(self, channel: str, table_id: str, number: int) -> None:
        for follower in self.followers.get(table_id, ()):
            known = follower.chat_lines if channel == notify.CHAT else follower.revision
            if number > known or number == notify.DELETED:
                follower.nudge()

    async def sweep(self, database: Database) -> None:
        """Find what no notice told of: one was lost, or a command wrote to the SQLite file."""
        watched = list(self.followers)
        for start in range(0, len(watched), _SWEPT_AT_ONCE):
            some = watched[start : start + _SWEPT_AT_ONCE]
            heads = await run_in_threadpool(listing.heads, database, some)
            for table_id in some:
                revision, chat_lines = heads.get(table_id, (notify.DELETED, 0))
                self.heard(notify.REVISIONS, table_id, revision)
                self.heard(notify.CHAT, table_id, chat_lines)
            await asyncio.sleep(_PAUSE_SECONDS)

    def close(self) -> None:
        """Let waiting requests answer now, so that they do not hold up a stop."""
        self.closing = True
        for followers in self.followers.values():
            for follower in followers:
                follower.woken.set()
