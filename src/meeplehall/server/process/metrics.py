"""Figures for Prometheus. With several workers, whichever is asked answers for all of them."""

import os
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Final

from prometheus_client import CollectorRegistry, Gauge, Histogram, generate_latest, multiprocess
from prometheus_client.core import GaugeMetricFamily
from prometheus_client.registry import Collector

from meeplehall.server.jobs.backups import Backups
from meeplehall.store.db.database import Database
from meeplehall.store.db.health import Health
from meeplehall.store.errors import StoreUnavailable
from meeplehall.store.queries import jobs, listing

SHARED_FOLDER: Final = "PROMETHEUS_MULTIPROC_DIR"
_BUCKETS: Final = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5)
_DEAD_AFTER_SECONDS: Final = 30


class Metrics:
    def __init__(self, database: Database, health: Health, backups: Backups) -> None:
        self._registry = CollectorRegistry()
        self._registry.register(_Stored(database, health, backups))
        self._folder = os.environ.get(SHARED_FOLDER)
        if self._folder:
            multiprocess.MultiProcessCollector(self._registry)  # type: ignore[no-untyped-call]
        own = None if self._folder else self._registry
        self.sockets = Gauge(
            "meeplehall_sockets", "Open WebSockets.", registry=own, multiprocess_mode="livesum"
        )
        self.move_seconds = Histogram(
            "meeplehall_move_seconds",
            "Time to check, store and answer a move or an undo.",
            registry=own,
            buckets=_BUCKETS,
        )

    def text(self) -> bytes:
        return generate_latest(self._registry)

    def still_alive(self) -> None:
        """Call now and then, so that the sockets of a worker that was killed stop counting."""
        if self._folder:
            with suppress(OSError):
                Path(self._folder, f"{os.getpid()}.alive").touch()
                for mark in Path(self._folder).glob("*.alive"):
                    if time.time() - mark.stat().st_mtime > _DEAD_AFTER_SECONDS:
                        multiprocess.mark_process_dead(mark.stem)  # type: ignore[no-untyped-call]
                        mark.unlink()


class _Stored(Collector):
    """These are of the whole database, so every server on it reports the same."""

    def __init__(self, database: Database, health: Health, backups: Backups) -> None:
        self._database = database
        self._health = health
        self._backups = backups

    def collect(self) -> Iterator[GaugeMetricFamily]:
        database = self._database
        figures, up = [], 0
        with suppress(StoreUnavailable):
            figures = [
                ("live_tables", "Games in progress.", listing.count_playing(database)),
                ("bot_queue", "Bot turns waiting or in hand.", jobs.waiting(database, "bot")),
                ("review_queue", "Reviews waiting or in hand.", jobs.waiting(database, "review")),
            ]
            self._health.check()
            up = 1
        for name, meaning, value in [
            *figures,
            ("database_up", "Whether the database can be read and written.", up),
            ("backup_failed", "Whether the last daily backup failed.", bool(self._backups.failure)),
        ]:
            yield GaugeMetricFamily(f"meeplehall_{name}", meaning, value)
