"""The ways in which the store says no."""

from typing import Any

from meeplehall.core.errors import MeeplehallError


class Refusal(MeeplehallError):
    """A request that changed nothing. `code` and `values` let a client translate the cause."""

    def __init__(self, code: str, message: str, values: dict[str, Any] | None = None) -> None:
        super().__init__(code, message, values)
        self.code = code
        self.message = message
        self.values = values or {}

    def __str__(self) -> str:
        return self.message


class StoreUnavailable(MeeplehallError):
    """The database cannot be opened, read or written."""


class DatabaseLocked(StoreUnavailable):
    """Another writer kept it for longer than this one could wait."""


class Conflict(MeeplehallError):
    """Someone else appended to the table first."""


def no_such_table() -> Refusal:
    return Refusal("no-such-table", "there is no such table; it may have been deleted")


def unreadable(table_id: str) -> Refusal:
    return Refusal("unreadable-table", f"the stored game of table {table_id} cannot be read")
