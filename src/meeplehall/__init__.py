"""Meeplehall: play, learn and study Lost Ruins of Arnak and Arkadia."""

from meeplehall.bots import BOT_NAMES, Bot, new_bot
from meeplehall.bots.evaluation import Evaluation, evaluate
from meeplehall.core import state as _state
from meeplehall.core.errors import (
    BadOption,
    BadSavedState,
    BadSeat,
    BadSetup,
    BadWeights,
    IllegalMove,
    MeeplehallError,
    UnknownBot,
    UnknownGame,
)
from meeplehall.core.events import visible_events
from meeplehall.core.state import State
from meeplehall.games import GAME_NAMES, catalogue, from_json, new_game
from meeplehall.review import Hint, hints
from meeplehall.review.memory import memory_aid

__version__ = "2.0.0"

COMPILED = not str(_state.__file__).endswith((".py", ".pyc"))

__all__ = [
    "BOT_NAMES",
    "COMPILED",
    "GAME_NAMES",
    "BadOption",
    "BadSavedState",
    "BadSeat",
    "BadSetup",
    "BadWeights",
    "Bot",
    "Evaluation",
    "Hint",
    "IllegalMove",
    "MeeplehallError",
    "State",
    "UnknownBot",
    "UnknownGame",
    "catalogue",
    "evaluate",
    "from_json",
    "hints",
    "memory_aid",
    "new_bot",
    "new_game",
    "visible_events",
]
