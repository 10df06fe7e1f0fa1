"""The bots by name."""

import secrets
from os import PathLike
from typing import Final, SupportsIndex

from meeplehall.bots.protocol import Bot
from meeplehall.bots.random_bot import RandomBot
from meeplehall.core.errors import BadWeights, UnknownBot
from meeplehall.core.integers import as_seed

BOT_NAMES: Final = ("random", "beginner", "easy", "normal", "hard", "expert")


def new_bot(
    name: str,
    seed: SupportsIndex | None = None,
    *,
    deadline: float | None = None,
    weights: str | PathLike[str] | None = None,
) -> Bot:
    """Make a bot. `deadline` caps one decision in seconds, at the price of repeatability.

    `weights` is a file from `meeplehall train`, to judge by in place of the shipped one.
    """
    if name not in BOT_NAMES:
        raise UnknownBot(f"there is no bot {name!r:.40}; the bots are {', '.join(BOT_NAMES)}")
    number = secrets.randbits(60) if seed is None else as_seed(seed)
    if name == "random":
        if weights is not None:
            raise BadWeights("`random` takes no weights; name another level, such as `hard`")
        return RandomBot(number)
    # Imported late, so that using the engine alone does not load NumPy.
    from meeplehall.bots.own_weights import OwnWeights
    from meeplehall.bots.planning_bot import PlanningBot

    return PlanningBot(
        name, number, deadline, None if weights is None else OwnWeights.read(weights)
    )
