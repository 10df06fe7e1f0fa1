"""The errors that Meeplehall raises on purpose. Each message names its cause."""

from typing import Any


class MeeplehallError(Exception):
    """Base of every error that bad input can cause."""


class IllegalMove(MeeplehallError):
    """The move is not open now. `reason` is what `State.why_illegal` gives for it."""

    def __init__(self, message: str, reason: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.reason: dict[str, Any] = reason or {"code": "unknown-move"}


class UnknownGame(MeeplehallError):
    """No game has that name."""


class UnknownBot(MeeplehallError):
    """No bot has that name."""


class BadWeights(MeeplehallError):
    """The file does not hold weights for this game's evaluation."""


class BadSeat(MeeplehallError):
    """The game has no such seat."""


class BadOption(MeeplehallError):
    """A player count, seed or option is not allowed. A `reason`, if any, is for translation."""

    def __init__(self, message: str, reason: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.reason: dict[str, Any] | None = reason


class BadSetup(MeeplehallError):
    """A `setup` does not describe a possible position.

    `reason` is for translation: a `code`, the path `at` which the fault lies, and its values.
    """

    def __init__(self, message: str, reason: dict[str, Any] | None = None) -> None:
        super().__init__(message)
        self.reason: dict[str, Any] = reason or {"code": "invalid", "at": ""}


class BadSavedState(MeeplehallError):
    """The text is not a state that this release can open."""
