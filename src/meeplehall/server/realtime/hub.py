"""Waking the subscribers of a table. For the event loop's thread only."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Final

from starlette.concurrency import run_in_threadpool

from meeplehall.server.realtime.bulletin import Bulletin
from meeplehall.server.realtime.subscriber import Subscriber
from meeplehall.server.tables.service import Change, TableService
from meeplehall.store.db import notify
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Refusal, StoreUnavailable
from meeplehall.store.players import devices
from meeplehall.store.queries import listing

# A sweep goes in slices with pauses between, so that no move queues behind the whole of it.
_SWEPT_AT_ONCE: Final = 200
_PAUSE_SECONDS: Final = 0.05


class Hub:
    def __init__(self, service: TableService) -> None:
        self._service = service
        # For each table, the latest revision that was heard of and is not being read yet.
        self._unread: dict[str, int] = {}
        self._reading: dict[str, asyncio.Task[None]] = {}
        self.subscribers: dict[str, set[Subscriber]] = {}
        self.closing = False

    @contextmanager
    def subscribed(self, subscriber: Subscriber) -> Iterator[None]:
        """Enter this before reading the table, so that nothing falls between the two."""
        others = self.subscribers.setdefault(subscriber.table_id, set())
        others.add(subscriber)
        try:
            yield
        finally:
            others.remove(subscriber)
            if not others:
                del self.subscribers[subscriber.table_id]

    def publish(self, change: Change) -> None:
        bulletin = Bulletin(change)
        for subscriber in self.subscribers.get(change.table.id, ()):
            subscriber.tell(bulletin)

    def heard(self, channel: str, table_id: str, number: int) -> None:
        for subscriber in self.subscribers.get(table_id, ()):
            if number == notify.DELETED or (
                channel == notify.CHAT and number > subscriber.chat_lines
            ):
                subscriber.nudge()
            elif channel == notify.REVISIONS and number > subscriber.revision:
                self._unread[table_id] = max(number, self._unread.get(table_id, 0))
        if table_id in self._unread and table_id not in self._reading:
            self._reading[table_id] = asyncio.create_task(self._read_moves(table_id))

    async def _read_moves(self, table_id: str) -> None:
        """Read another process's moves once for all. Subscribers read anything else themselves."""
        try:
            while (revision := self._unread.pop(table_id, None)) is not None:
                with suppress(StoreUnavailable, Refusal):
                    if change := await run_in_threadpool(self._service.moves_elsewhere, table_id):
                        self.publish(change)
                for subscriber in self.subscribers.get(table_id, ()):
                    subscriber.expect(revision)
        finally:
            del self._reading[table_id]

    def look_again(self, players: set[str]) -> None:
        for subscribers in self.subscribers.values():
            for subscriber in subscribers:
                if subscriber.caller.player in players:
                    subscriber.nudge()

    async def sweep(self, database: Database) -> None:
        """Find what no notice told of: one was lost, or a command wrote to the SQLite file."""
        watched = list(self.subscribers)
        for start in range(0, len(watched), _SWEPT_AT_ONCE):
            some = watched[start : start + _SWEPT_AT_ONCE]
            heads = await run_in_threadpool(listing.heads, database, some)
            for table_id in some:
                revision, chat_lines = heads.get(table_id, (notify.DELETED, 0))
                self.heard(notify.REVISIONS, table_id, revision)
                self.heard(notify.CHAT, table_id, chat_lines)
            await self._sweep_devices(database, some)
            await asyncio.sleep(_PAUSE_SECONDS)

    async def _sweep_devices(self, database: Database, table_ids: list[str]) -> None:
        watching = {
            subscriber: subscriber.caller.need_key()
            for table_id in table_ids
            for subscriber in self.subscribers.get(table_id, ())
            if subscriber.caller.player
        }
        if watching:
            players = await run_in_threadpool(devices.players_of, database, set(watching.values()))
            for subscriber, key_hash in watching.items():
                if players.get(key_hash) != subscriber.caller.player:
                    subscriber.nudge()

    def close(self) -> None:
        """Let waiting requests answer now, so that they do not hold up a stop."""
        self.closing = True
        for subscribers in self.subscribers.values():
            for subscriber in subscribers:
                subscriber.woken.set()
