"""Limits for each client address. They are counted in memory, so for each process."""

import threading
import time
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from meeplehall.store.errors import Refusal

_REMEMBERED_CLIENTS: Final = 50_000


class Allowance:
    """A token bucket: `most` at once, filling up again over `seconds`."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._per_second = most / seconds
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def take(self, client: str, count: int = 1) -> bool:
        """Say whether the client has a token left, and if so use up `count`."""
        with self._lock:
            now = time.monotonic()
            left, then = self._buckets.pop(client, (self._most, now))
            left = min(self._most, left + (now - then) * self._per_second)
            allowed = left >= 1
            self._buckets[client] = (left - count if allowed else left, now)
            if len(self._buckets) > _REMEMBERED_CLIENTS:
                self._buckets.popitem(last=False)
        return allowed


class OpenConnections:
    """Counts sockets and waiting requests. For the event loop's thread only."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._open: Counter[str] = Counter()

    @contextmanager
    def holding(self, client: str) -> Iterator[None]:
        if self._open[client] >= self._most:
            message = f"one address may keep {self._most} connections open"
            raise Refusal("too-many-sockets", message, {"limit": self._most})
        self._open[client] += 1
        try:
            yield
        finally:
            self._open[client] -= 1
            if not self._open[client]:
                del self._open[client]


def too_many_requests() -> Refusal:
    return Refusal("too-many-requests", "too many requests from this address; slow down")
