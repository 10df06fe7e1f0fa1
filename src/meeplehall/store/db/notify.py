"""Hearing of what other servers stored, through PostgreSQL's LISTEN and NOTIFY."""

import logging
import threading
from collections.abc import Callable
from typing import Final

from sqlalchemy import Connection, func, select

from meeplehall.store.db.database import Database, cause_of

# A notice holds a table's id and one number: its revision, or its count of chat lines.
REVISIONS: Final = "meeplehall_revisions"
CHAT: Final = "meeplehall_chat"
# On this channel the name of a list on the home page stands in place of a table's id.
LISTS: Final = "meeplehall_lists"
# On this one a player's id does: they were merged or deleted, or signed a device out.
PLAYERS: Final = "meeplehall_players"
DELETED: Final = -1
# A table has changed without a revision. Its readers look again, just as for a deletion.
REWRITTEN: Final = DELETED
# Every listener shares this lock, so a server that can have it alone is the only one.
SERVING_LOCK: Final = 0x6D6565706C66

_log = logging.getLogger(__name__)


def send(connection: Connection, channel: str, name: str, number: int) -> None:
    """Tell the other servers, when and if this transaction commits."""
    if connection.dialect.name != "sqlite":
        connection.execute(select(func.pg_notify(channel, f"{name} {number}")))


class Listener(threading.Thread):
    """Notices sent while it is not connected are lost, so `connected` must catch up."""

    def __init__(
        self,
        database: Database,
        heard: Callable[[str, str, int], object],
        connected: Callable[[], object],
    ) -> None:
        super().__init__(name="meeplehall-listener", daemon=True)
        self._settings = database.psycopg_settings()
        self._own_backends = database.backends
        self._heard = heard
        self._connected = connected
        self._stopping = threading.Event()

    def stop(self) -> None:
        self._stopping.set()
        self.join(timeout=2)

    def run(self) -> None:
        import psycopg

        told = False
        while not self._stopping.is_set():
            try:
                with psycopg.connect(autocommit=True, **self._settings) as connection:
                    for channel in (REVISIONS, CHAT, LISTS, PLAYERS):
                        connection.execute(f"LISTEN {channel}")
                    connection.execute(f"SELECT pg_advisory_lock_shared({SERVING_LOCK})")
                    if told:
                        _log.warning("listening to PostgreSQL again")
                    told = False
                    self._connected()
                    while not self._stopping.is_set():
                        for notice in connection.notifies(timeout=0.25):
                            # This process tells its own sockets directly.
                            if notice.pid not in self._own_backends:
                                self._pass_on(notice.channel, notice.payload)
            except psycopg.Error as error:
                if not told:
                    _log.warning("cannot listen to PostgreSQL: %s; trying again", cause_of(error))
                told = True
                self._stopping.wait(0.5)

    def _pass_on(self, channel: str, payload: str) -> None:
        table_id, _, number = payload.partition(" ")
        try:
            self._heard(channel, table_id, int(number))
        except ValueError:
            _log.warning("ignored a notice that is not Meeplehall's")
