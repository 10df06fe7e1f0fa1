"""What every way does."""

from typing import Protocol

from meeplehall.store.model import Table
from meeplehall.store.notices.destinations import Destination
from meeplehall.store.notices.outbox import Notice


class NotSent(Exception):
    """It may work later. The text names no address, so it can be logged and shown."""


class NeverSent(NotSent):
    """Trying the same notice again would not help."""


class Gone(NeverSent):
    """The destination has ceased to exist."""


class Sender(Protocol):
    # How many may be under way to one service.
    at_once: int

    def send(self, notice: Notice, table: Table) -> None: ...

    def send_test(self, destination: Destination) -> None: ...
