"""Who is looking at which table through this process. For the event loop's thread only."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Final

from meeplehall.store.notices.outbox import Notice

# A browser says every 20 seconds that it is looking. One that falls silent has lost its network.
SILENCE_SECONDS: Final = 45.0


@dataclass(eq=False)
class Looker:
    table_id: str
    player: str | None = None
    seat: int | None = None
    until: float = 0.0

    def looks(self, looking: bool) -> None:
        self.until = time.monotonic() + SILENCE_SECONDS if looking else 0.0


class Lookers:
    def __init__(self) -> None:
        self._all: set[Looker] = set()

    @contextmanager
    def including(self, looker: Looker) -> Iterator[None]:
        self._all.add(looker)
        try:
            yield
        finally:
            self._all.remove(looker)

    def seen(self) -> Callable[[Notice], bool] | None:
        """A test, for any thread, of whether a notice is needless now. None if nobody looks."""
        now = time.monotonic()
        looking = [each for each in self._all if each.until > now]
        players = {(each.table_id, each.player) for each in looking}
        seats = {(each.table_id, each.seat) for each in looking if each.seat is not None}

        def needless(notice: Notice) -> bool:
            # A rematch is offered at the table that it comes after.
            tables = (notice.table_id, notice.values.get("after"))
            in_person = any((table, notice.destination.player) in players for table in tables)
            return in_person or (notice.table_id, notice.seat) in seats

        return needless if looking else None
