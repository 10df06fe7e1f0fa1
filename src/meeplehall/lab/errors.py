"""What can go wrong in the lab."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from meeplehall.core.errors import MeeplehallError


class BadMatch(MeeplehallError):
    """A match cannot be played, or resumed, as it was asked for."""


class NoCluster(MeeplehallError):
    """No Ray cluster answers at that address."""


class CannotJoin(MeeplehallError):
    """A bot cannot take a seat at that table, or play on."""


class MissingExtra(MeeplehallError, ImportError):
    """An optional dependency is not installed."""


@contextmanager
def needing_extra(extra: str) -> Iterator[None]:
    """Turn a failed import into a message that names the extra which brings it."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise MissingExtra(
            f"this needs the {extra!r} extra, as {error.name} is not installed; "
            f'in the Meeplehall folder, run: pip install ".[{extra}]"'
        ) from None


@contextmanager
def writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise BadMatch(f"cannot write to {path}: {error.strerror}") from None
