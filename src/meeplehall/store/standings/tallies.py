"""Standings kept in memory, so that a request adds only the results that are new."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Final

from cachetools import LRUCache

from meeplehall.store.db.database import Database
from meeplehall.store.standings import results
from meeplehall.store.standings.period import ALL_TIME, Period
from meeplehall.store.standings.tally import Tally

CACHED_PERIODS: Final = 32


@dataclass
class _Kept:
    tally: Tally = field(default_factory=Tally)
    number: int = 0
    edition: str = ""
    lock: threading.Lock = field(default_factory=threading.Lock)


class Tallies:
    """Other processes may write results too, so each use starts by asking how far they are."""

    def __init__(self, database: Database) -> None:
        self._database = database
        # Apart, as it costs the most to work out again.
        self._all_time: dict[tuple[str, Period], _Kept] = {}
        self._periods = LRUCache[tuple[str, Period], _Kept](CACHED_PERIODS)
        self._lock = threading.Lock()

    @contextmanager
    def current(self, game: str, period: Period = ALL_TIME) -> Iterator[Tally]:
        """The tally is to be read only inside the block."""
        with self._lock:
            cache = self._all_time if period == ALL_TIME else self._periods
            kept = cache.setdefault((game, period), _Kept())
        with kept.lock:
            last, edition = results.head(self._database, game)
            if edition != kept.edition or last < kept.number:
                kept.tally, kept.number, kept.edition = Tally(), 0, edition
            for seats in results.games(self._database, game, period, kept.number, last):
                kept.tally.add(seats)
                # The database may fail before the next game is read.
                kept.number = seats[0].number
            kept.number = last
            yield kept.tally
