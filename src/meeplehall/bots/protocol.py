"""What a bot is."""

from typing import Protocol

from meeplehall.core.state import State


class Bot(Protocol):
    """Plays one seat of one game. A fresh one can take over at any decision."""

    def choose(self, state: State) -> int:
        """Return a legal move. `state` is resampled, so its hidden parts are only a guess."""
