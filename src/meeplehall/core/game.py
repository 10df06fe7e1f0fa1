"""What a game tells the rest of Meeplehall about itself."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from meeplehall.core.events import Event
from meeplehall.core.fields import Field
from meeplehall.core.options import Option
from meeplehall.core.state import State


@dataclass(frozen=True)
class Game:
    name: str
    min_players: int
    max_players: int
    options: tuple[Option, ...]
    state_type: type[State]
    # Takes the player count, the seed, every option's checked value, the `setup` if any, and
    # a list for the events of whatever is played before the first decision.
    start: Callable[[int, int, dict[str, Any], Field | None, list[Event] | None], State]
    # The components as JSON-ready data, from which the client draws cards and the reference.
    catalogue: Callable[[], dict[str, Any]]
