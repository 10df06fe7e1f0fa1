"""Limits on what clients use. They are counted in memory, so for each process."""

import threading
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from cachetools import LRUCache
from starlette.types import Message, Receive

from meeplehall.store.errors import Refusal

HOUR: Final = 60 * 60
DAY: Final = 24 * HOUR
_REMEMBERED_CLIENTS: Final = 50_000


class Allowance:
    """A token bucket: `most` at once, filling up again over `seconds`."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most = most
        self._per_second = most / seconds
        self._buckets = LRUCache[str, tuple[float, float]](_REMEMBERED_CLIENTS)
        self._lock = threading.Lock()

    def take(self, client: str, count: int = 1) -> bool:
        """Say whether the client has a token left, and if so use up `count`."""
        with self._lock:
            now = time.monotonic()
            left, then = self._buckets.get(client, (self._most, now))
            left = min(self._most, left + (now - then) * self._per_second)
            allowed = left >= 1
            self._buckets[client] = (left - count if allowed else left, now)
        return allowed

    def give_back(self, client: str) -> None:
        with self._lock:
            if bucket := self._buckets.get(client):
                self._buckets[client] = (bucket[0] + 1, bucket[1])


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


class SharedRoom:
    """Bounds the bytes that some requests hold together. For the event loop's thread only."""

    def __init__(self, size: int) -> None:
        self._free = size

    @contextmanager
    def counting(self, receive: Receive) -> Iterator[Receive]:
        held = 0

        async def counted() -> Message:
            nonlocal held
            message = await receive()
            size = len(message.get("body", b""))
            if size > self._free:
                raise Refusal("too-many-requests", "other large files are arriving; try again soon")
            held, self._free = held + size, self._free - size
            return message

        try:
            yield counted
        finally:
            self._free += held


def too_many_requests() -> Refusal:
    return Refusal("too-many-requests", "too many requests from this address; slow down")
