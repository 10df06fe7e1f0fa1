"""What a game tells the rest of Meeplehall about itself."""

from collections.abc import Callable, Sequence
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
    options: Sequence[Option]
    state_type: type[State]
    # Takes the player count, the seed, every option's checked value, the `setup` if any, and
    # a list for the events of whatever is played before the first decision.
    start: Callable[[int, int, dict[str, Any], Field | None, list[Event] | None], State]
    # The components under the default options, as JSON-ready data for the client to draw from.
    catalogue: Callable[[], dict[str, Any]]
