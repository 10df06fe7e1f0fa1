"""Delivering what is queued. Every process runs one, and no move waits for it."""

import asyncio
import logging
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Final

from starlette.concurrency import run_in_threadpool

from meeplehall.server.club.gate import is_admitted_player
from meeplehall.server.notices.lookers import Lookers
from meeplehall.server.notices.settings import BROWSERS_PUSH_HOSTS
from meeplehall.server.notices.ways.channel import Channel
from meeplehall.server.notices.ways.mail import Mail
from meeplehall.server.notices.ways.push import Push
from meeplehall.server.notices.ways.sender import Gone, NeverSent, NotSent, Sender
from meeplehall.server.process.logs import without_secrets
from meeplehall.server.settings import Settings
from meeplehall.store.db.database import Database
from meeplehall.store.errors import StoreUnavailable
from meeplehall.store.notices import destinations, outbox
from meeplehall.store.notices.destinations import Way
from meeplehall.store.notices.outbox import Notice
from meeplehall.store.queries.keys import hash_key

POLL_SECONDS: Final = 1.0
# The pause after each failed attempt. After the last, the notice is given up.
RETRY_SECONDS: Final = (5.0, 30.0, 2 * 60.0, 10 * 60.0, 60 * 60.0, 6 * 60 * 60.0)

_log = logging.getLogger(__name__)


class Courier:
    def __init__(self, settings: Settings, database: Database) -> None:
        chosen = settings.notices
        # Never a request's Host header: its sender would choose where a mail's links lead.
        site = settings.public_url or settings.network_url or f"http://127.0.0.1:{settings.port}"
        self.lookers = Lookers()
        self.push = Push(settings, database)
        self.mail = Mail(chosen.mail, site) if chosen.mail else None
        self.channel = Channel(chosen.channel, site, database) if chosen.channel else None
        self.senders: dict[Way, Sender | None] = {
            "push": self.push,
            "mail": self.mail,
            "channel": self.channel,
        }
        self._delays: dict[Way, float] = {
            "push": chosen.push_delay,
            "mail": chosen.mail_delay,
            "channel": chosen.channel_delay,
        }
        self._database = database
        self._operator = hash_key(settings.operator_key)
        push_services = len(BROWSERS_PUSH_HOSTS) + len(chosen.push_hosts)
        # Enough for every service to be slow at once.
        most = push_services * Push.at_once + Mail.at_once + Channel.at_once
        self._threads = ThreadPoolExecutor(most, "meeplehall-notices")
        self._under_way: dict[asyncio.Future[None], Notice] = {}
        self._woken = asyncio.Event()

    async def run(self) -> None:
        try:
            while True:
                self._woken.clear()
                with suppress(StoreUnavailable):
                    await self._round()
                with suppress(TimeoutError):
                    async with asyncio.timeout(POLL_SECONDS):
                        await self._woken.wait()
        finally:
            # What has been sent must be noted, or it would be sent again.
            await asyncio.to_thread(self._threads.shutdown)

    async def _round(self) -> None:
        if await run_in_threadpool(outbox.is_empty, self._database):
            return
        due = await run_in_threadpool(outbox.due, self._database, self._delays, self._full())
        # Only this process knows its lookers, so it clears their notices before they are due.
        if seen := self.lookers.seen():
            await run_in_threadpool(outbox.dismiss, self._database, seen)
            due = [notice for notice in due if not seen(notice)]
        for notice in due:
            to = notice.destination
            # One at a time to a destination keeps its notices in order.
            busy = any(each.destination.id == to.id for each in self._under_way.values())
            if not busy and to.service not in self._full():
                attempt = asyncio.wrap_future(self._threads.submit(self._attempt, notice))
                self._under_way[attempt] = notice
                attempt.add_done_callback(self._attempted)

    def _full(self) -> list[str]:
        """The services that have as many notices under way as they may."""
        sending = (each.destination for each in self._under_way.values())
        return [
            service
            for (way, service), count in Counter((to.way, to.service) for to in sending).items()
            if (sender := self.senders[way]) is None or count >= sender.at_once
        ]

    def _attempted(self, attempt: asyncio.Future[None]) -> None:
        notice = self._under_way.pop(attempt)
        if error := attempt.exception():
            cause = error if isinstance(error, StoreUnavailable) else without_secrets(error)
            _log.warning("table %s: a notice will be tried again: %s", notice.table_id, cause)
        else:
            self._woken.set()

    def _attempt(self, notice: Notice) -> None:
        database, to = self._database, notice.destination
        if not outbox.take(database, notice):
            return
        what = f"table {notice.table_id}: the notice `{notice.kind}` by {to.way}"
        try:
            self._send(notice, what)
        except Gone as error:
            _log.info("%s found its destination gone: %s", what, error)
            with database.write() as connection:
                destinations.drop(connection, to.id, to.way)
        except (NotSent, StoreUnavailable) as error:
            if notice.tries < len(RETRY_SECONDS) and not isinstance(error, NeverSent):
                _log.warning("%s will be tried again: %s", what, error)
                outbox.put_off(database, notice, RETRY_SECONDS[notice.tries])
                return
            _log.warning("%s is given up: %s", what, error)
        except Exception as error:
            _log.error("%s is given up: %s", what, without_secrets(error))
        outbox.finish(database, notice)

    def _send(self, notice: Notice, what: str) -> None:
        database, to = self._database, notice.destination
        # The club may have been closed, or the player dismissed, since they asked to be called.
        if to.way == "channel" and not is_admitted_player(database, to.player, self._operator):
            return
        sender, table = self.senders[to.way], outbox.table_of(database, notice)
        if sender and table and notice.still_holds(table):
            sender.send(notice, table)
            _log.info("%s is sent", what)
