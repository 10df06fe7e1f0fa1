"""A person's move or undo, whether it came over HTTP or a socket. For the event loop's thread.

Ordinary moves are drafted on the tables in memory, and all that are waiting are committed together.
That short way can only succeed. Whatever it cannot take goes through `TableService.edit`, which
reads the store, and so gives every refusal and finds every repeat.
"""

import asyncio
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from itertools import count, islice
from typing import Final

from prometheus_client import Histogram
from starlette.concurrency import run_in_threadpool

from meeplehall.server.http.schemas.requests import Play, Undo
from meeplehall.server.tables.access import Caller, need_turn
from meeplehall.server.tables.service import Change, Edit, TableService, change_of
from meeplehall.store.db.write_queue import PATIENCE_SECONDS
from meeplehall.store.draft import Draft
from meeplehall.store.errors import Conflict, DatabaseLocked, Refusal, StoreUnavailable
from meeplehall.store.model import Revision, Table
from meeplehall.store.queries import history, moves
from meeplehall.store.queries.tables import Live

MOST_IN_A_COMMIT: Final = 100
# While several tables are in play, commits start this far apart, so that each takes several moves.
COMMIT_EVERY_SECONDS: Final = 0.05


@dataclass(slots=True)
class _Waiting:
    live: Live
    key_hash: str
    seat: int
    request: Play
    since: float
    # None sends the move the long way.
    stored: asyncio.Future[Draft | None]

    def drafted(self) -> moves.Move | None:
        table, draft = self.live.table, self.live.draft()
        # The long way meets the same refusal, or fault, and tells of it.
        with suppress(Exception):
            need_turn(table, self.seat, self.request.revision)
            draft.play(self.seat, self.request.moves, self.request.id)
            clock_is_due = table.alarm is not None and table.alarm <= draft.table.updated
            if not (draft.table.over or clock_is_due):
                return moves.Move(self.live, draft, self.key_hash)
        return None


class Moves:
    def __init__(
        self, service: TableService, changed: Callable[[Change], object], seconds: Histogram
    ) -> None:
        self._service = service
        self._changed = changed
        self._seconds = seconds
        self._loop = asyncio.get_running_loop()
        # By table, oldest first. A move stays here until its commit is over.
        self._waiting: dict[str, _Waiting] = {}
        self._woken = asyncio.Event()
        self._writer = ThreadPoolExecutor(1, "meeplehall-moves")

    async def run(self) -> None:
        tables_before: set[str] = set()
        try:
            while await self._woken.wait():
                start = time.monotonic()
                group = dict(islice(self._waiting.items(), MOST_IN_A_COMMIT))
                await self._commit(list(group.values()))
                for table_id in group:
                    del self._waiting[table_id]
                if not self._waiting:
                    self._woken.clear()
                if len(group) < MOST_IN_A_COMMIT and len(tables_before | group.keys()) > 1:
                    await asyncio.sleep(start + COMMIT_EVERY_SECONDS - time.monotonic())
                tables_before = set(group)
        finally:
            await asyncio.to_thread(self._writer.shutdown)

    async def make(
        self, table_id: str, caller: Caller, seat: int, request: Play | Undo
    ) -> tuple[Table, Revision]:
        """Return the revision that the request made, now or when its id was first used."""
        start = time.monotonic()
        try:
            waiting = self._queue(table_id, caller, seat, request, start)
            if waiting is not None and (draft := await waiting.stored):
                table, revision = draft.table, draft.revisions[0]
            else:
                table, revision = await run_in_threadpool(
                    self._make_once, table_id, caller, seat, request
                )
        finally:
            self._seconds.observe(time.monotonic() - start)
        if revision.refusal:
            raise Refusal(**revision.refusal)
        return table, revision

    def _queue(
        self, table_id: str, caller: Caller, seat: int, request: Play | Undo, now: float
    ) -> _Waiting | None:
        if isinstance(request, Undo) or table_id in self._waiting:
            return None
        key_hash, live = caller.key_hash, self._service.tables.cached(table_id)
        # Only for a key that was seen in the seat: the time taken would tell a stranger its hand.
        if live is None or key_hash is None or seat not in live.roles.get(key_hash, ()):
            return None
        waiting = _Waiting(live, key_hash, seat, request, now, self._loop.create_future())
        self._waiting[table_id] = waiting
        self._woken.set()
        return waiting

    async def _commit(self, group: list[_Waiting]) -> None:
        drafted = [move for waiting in group if (move := waiting.drafted())]
        patience = max(0, group[0].since + PATIENCE_SECONDS - time.monotonic())
        stored: dict[str, Draft] = {}
        failure = None
        try:
            if drafted:
                stored = await self._loop.run_in_executor(
                    self._writer, moves.store, self._service.tables, drafted, patience
                )
        except Exception as error:
            # An id was used before, say, or the connection was dropped. A lock has had its wait.
            try_again = isinstance(error, (Conflict, StoreUnavailable))
            failure = None if try_again and not isinstance(error, DatabaseLocked) else error
        for waiting in group:
            # The mover may have gone, and the others must be told all the same.
            if waiting.stored.cancelled():
                continue
            if failure is None:
                waiting.stored.set_result(stored.get(waiting.live.table.id))
            else:
                waiting.stored.set_exception(failure)
        for draft in stored.values():
            self._changed(change_of(draft))

    def _make_once(
        self, table_id: str, caller: Caller, seat: int, request: Play | Undo
    ) -> tuple[Table, Revision]:
        database, tries = self._service.database, count()

        def make(edit: Edit) -> tuple[Table, Revision]:
            need_turn(edit.live.table, seat, request.revision)
            if isinstance(request, Play):
                edit.draft.play(seat, request.moves, request.id)
            else:
                self._take_back(edit, seat, request)
            return edit.draft.table, edit.draft.revisions[-1]

        def action(edit: Edit) -> tuple[Table, Revision]:
            edit.access.need_seat(edit.live.table, seat)
            # Repeats are rare, so look for one only once the table, or the store's index, says no.
            if next(tries) == 0:
                with suppress(Refusal):
                    return make(edit)
            earlier = history.by_request(database, edit.live, seat, request.id)
            return make(edit) if earlier is None else (edit.live.table, earlier)

        return self._service.edit(table_id, caller, action)

    def _take_back(self, edit: Edit, seat: int, request: Undo) -> None:
        back_to = edit.live.table.undo_to
        if back_to is None:
            raise Refusal("nothing-to-undo", "undo stops at a reveal and at the start of the turn")
        edit.need_room()
        earlier = history.position_at(self._service.database, edit.live, back_to)
        edit.draft.undo(seat, earlier, request.id)
