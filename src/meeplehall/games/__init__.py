"""The games, and the ways to start or restore one."""

from meeplehall.games.registry import (
    GAME_NAMES,
    catalogue,
    for_storage,
    from_json,
    from_storage,
    get_game,
    new_game,
    start_game,
)

__all__ = [
    "GAME_NAMES",
    "catalogue",
    "for_storage",
    "from_json",
    "from_storage",
    "get_game",
    "new_game",
    "start_game",
]
