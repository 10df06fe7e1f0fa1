"""Arnak's options, and the checks that need more than one of them."""

from typing import Any, Final

from meeplehall.core.errors import BadOption
from meeplehall.core.options import Option
from meeplehall.games.arnak.content.modules import MODULES

OPTIONS: Final[list[Option]] = [option for module in MODULES for option in module.options]


def settle_options(options: dict[str, Any]) -> dict[str, Any]:
    """Named red tiles set the difficulty; naming none leaves them to chance."""
    named = options["red_tiles"]
    if named is None:
        return options
    difficulty = options["difficulty"]
    if difficulty not in (0, len(named)):
        raise BadOption(
            f"red_tiles names {len(named)} but difficulty is {difficulty}; give only one",
            {"code": "other-difficulty", "named": len(named), "difficulty": difficulty},
        )
    return {**options, "difficulty": len(named)}
