"""The weakest opponent, and the fallback when another fails."""

import random

from meeplehall.core.state import State


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._random = random.Random(seed)

    def choose(self, state: State) -> int:
        return self._random.choice(state.legal_moves())
