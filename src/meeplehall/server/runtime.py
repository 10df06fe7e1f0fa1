"""The parts of one running server, joined up."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from typing import Final

from starlette.concurrency import run_in_threadpool

from meeplehall.games import GAME_NAMES
from meeplehall.server.clocks.timekeeper import Timekeeper
from meeplehall.server.http.rate_limit import HOUR, Allowance, OpenConnections
from meeplehall.server.jobs.backups import Backups
from meeplehall.server.jobs.bot_turns import Think, take_turn
from meeplehall.server.jobs.reviews import make_review
from meeplehall.server.jobs.scheduler import Scheduler
from meeplehall.server.jobs.workers import Urgency, Workers
from meeplehall.server.notices.courier import Courier
from meeplehall.server.notices.desk import Desk
from meeplehall.server.players.callers import Callers
from meeplehall.server.players.sign_in import SignIns
from meeplehall.server.process.metrics import Metrics
from meeplehall.server.realtime.hub import Hub
from meeplehall.server.realtime.lists import ListHub
from meeplehall.server.settings import Settings
from meeplehall.server.tables.moves import Moves
from meeplehall.server.tables.service import Change, TableService
from meeplehall.store.db import notify
from meeplehall.store.db.database import Database
from meeplehall.store.db.health import Health
from meeplehall.store.db.notify import Listener
from meeplehall.store.errors import StoreUnavailable
from meeplehall.store.queries import jobs, lobby
from meeplehall.store.standings.tallies import Tallies

SWEEP_SECONDS: Final = 5.0


class Runtime:
    def __init__(
        self, settings: Settings, database: Database, requests: Allowance, think: Think
    ) -> None:
        self.settings = settings
        self.database = database
        self.requests = requests
        self.connections = OpenConnections(settings.limits.sockets_per_client)
        self.callers = Callers(settings, database)
        self.service = TableService(settings, database, partial(self.soon, self._changed))
        self.invitations = Allowance(settings.limits.invitations_per_hour, HOUR)
        self.club_guesses = Allowance(settings.limits.wrong_passwords_per_minute, 60)
        self.sign_ins = SignIns(settings.limits, database, self.callers)
        self.tallies = Tallies(database)
        self.hub = Hub(self.service)
        self.lists = ListHub()
        self.health = Health(database)
        self.backups = Backups(database.file, settings.backups)
        self.metrics = Metrics(database, self.health, self.backups)
        self.moves = Moves(self.service, self._changed, self.metrics.move_seconds)
        self.workers = workers = Workers(settings.bot_workers, settings.bot_timeout)
        turn = partial(take_turn, self.service, workers, think)
        self.bots = Scheduler(
            database, "bot", workers.count, partial(turn, Urgency.PERSON_WAITS), people=True
        )
        self.bots_alone = Scheduler(
            database, "bot", workers.spare, partial(turn, Urgency.BOTS_ALONE), people=False
        )
        self.reviews = Scheduler(
            database, "review", 1, partial(make_review, self.service.tables, workers)
        )
        self.courier = Courier(settings, database)
        self.timekeeper = Timekeeper(self.service)
        self.notice_desk = Desk(settings.notices, database, self.courier)
        self.advice_in_hand = Counter[Urgency]()
        # Parsing a large file takes many times its size in memory.
        self.one_import = asyncio.Lock()
        self._loop = asyncio.get_running_loop()
        self._sweep_now = asyncio.Event()

    def soon(self, function: Callable[..., object], *arguments: object) -> None:
        """Have the event loop make a call; any thread may ask."""
        with suppress(RuntimeError):
            self._loop.call_soon_threadsafe(function, *arguments)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await run_in_threadpool(self.timekeeper.start)
        listener = None
        if self.database.file:
            # A SQLite file has one server, so any lease is of a process that is gone.
            await run_in_threadpool(jobs.release_all, self.database)
        else:
            listener = Listener(self.database, self._noticed, partial(self.soon, self._catch_up))
            listener.start()
        work = (
            self.bots.run(),
            self.bots_alone.run(),
            self.reviews.run(),
            self._sweep(),
            self.moves.run(),
            self.courier.run(),
            self.timekeeper.run(),
            self.backups.run(),
            run_in_threadpool(self._prepare_standings),
        )
        tasks = [asyncio.create_task(each) for each in work]
        try:
            yield
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            self.workers.close()
            if listener is not None:
                listener.stop()

    def heard(self, channel: str, name: str, number: int) -> None:
        """Pass on news that came without the change itself."""
        if channel == notify.PLAYERS:
            self.hub.look_again({name})
        elif channel != notify.LISTS:
            self.hub.heard(channel, name, number)
        if channel != notify.CHAT:
            self.lists.publish([name, lobby.LOBBY] if number == notify.DELETED else [name])

    def player_changed(self, player: str) -> None:
        """Have the player's sockets find out who they are now. Any thread may ask."""
        self.soon(self.heard, notify.PLAYERS, player, 0)

    def table_rewritten(self, table_id: str) -> None:
        """It was deleted, or changed without a revision. Any thread may say so."""
        self.soon(self.heard, notify.REVISIONS, table_id, notify.REWRITTEN)

    def _noticed(self, channel: str, name: str, number: int) -> None:
        """In the listener's thread. Most moves are at tables that nobody follows here."""
        is_move = channel == notify.REVISIONS and number != notify.DELETED
        if not is_move or name in self.hub.subscribers or self.lists.follows(name):
            self.soon(self.heard, channel, name, number)

    def _prepare_standings(self) -> None:
        for game in GAME_NAMES:
            with suppress(StoreUnavailable), self.tallies.current(game):
                pass

    def _catch_up(self) -> None:
        self._sweep_now.set()
        self.lists.publish_all()

    def _changed(self, change: Change) -> None:
        self.hub.publish(change)
        self.lists.publish([change.table.id, *lobby.lists_changed(change.before, change.table)])
        if change.table.bot_to_move:
            alone = all(seat.bot for seat in change.table.seats)
            (self.bots_alone if alone else self.bots).wake()

    async def _sweep(self) -> None:
        while True:
            self._sweep_now.clear()
            self.metrics.still_alive()
            with suppress(StoreUnavailable):
                await self.hub.sweep(self.database)
            with suppress(TimeoutError):
                async with asyncio.timeout(SWEEP_SECONDS):
                    await self._sweep_now.wait()
