"""When no server was keeping time.

While any clock runs, the servers renew one heartbeat between them. Whoever finds that it has lapsed
records an outage from its last beat. That covers a kill, a sleeping machine, and a database that
was down or full.
"""

import time
from typing import Final

from sqlalchemy import Connection, bindparam, func, insert, select, update

from meeplehall.store.db import schema
from meeplehall.store.db.database import Database
from meeplehall.store.db.notify import SERVING_LOCK
from meeplehall.store.errors import Conflict

# A heartbeat lapses after this many of its intervals.
MISSED_BEATS: Final = 4

_beat, _outages = schema.heartbeat.c, schema.outages.c
_LAST_BEAT: Final = select(_beat.seen, _beat.lapses)
_OUTAGES: Final = select(_outages.began, _outages.ended).where(_outages.ended > bindparam("since"))


def beat(database: Database, interval: float, *, was_down: bool = False) -> None:
    """Renew the heartbeat if it is `interval` seconds old, or at once if it `was_down`."""
    with database.read() as connection:
        last = connection.execute(_LAST_BEAT).first()
    if last and not was_down:
        promised = (last.lapses - last.seen) / MISSED_BEATS
        if 0 <= time.time() - last.seen < min(interval, promised):
            return
    try:
        with database.write() as connection:
            _renew(connection, interval, was_down)
    except Conflict:
        # Another server made the very first beat.
        return


def nobody_serves(database: Database) -> bool:
    """For a server that starts, which may be back so soon that the heartbeat has not lapsed."""
    if database.file:
        return True
    with database.read() as connection:
        return bool(connection.scalar(select(func.pg_try_advisory_xact_lock(SERVING_LOCK))))


def outages_since(database: Database, since: float) -> list[tuple[float, float]]:
    """The start and end of each, with what lay before `since` cut off."""
    with database.read() as connection:
        found = connection.execute(_OUTAGES, {"since": since})
        return [(max(since, began), ended) for began, ended in found]


def _renew(connection: Connection, interval: float, was_down: bool) -> None:
    last = connection.execute(_LAST_BEAT.with_for_update()).first()
    now = time.time()
    lapses = now + MISSED_BEATS * interval
    if last is None:
        connection.execute(insert(schema.heartbeat), {"id": 1, "seen": now, "lapses": lapses})
        return
    connection.execute(update(schema.heartbeat), {"seen": now, "lapses": lapses})
    if now > last.seen and (was_down or now >= last.lapses):
        connection.execute(insert(schema.outages), {"began": last.seen, "ended": now})
        connection.execute(update(schema.alarms), {"due": 0.0})
