"""Events: JSON-ready records of what a move did.

Each has a `type`. One with an `only` key is for that seat alone; all others are public.
"""

from collections.abc import Iterable
from typing import Any

Event = dict[str, Any]


def visible_events(events: Iterable[Event], seat: int | None) -> list[Event]:
    """Return the events that `seat` may see; `None` is a spectator."""
    return [event for event in events if event.get("only", seat) == seat]
