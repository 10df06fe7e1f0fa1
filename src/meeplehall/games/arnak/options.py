"""Arnak's options, and the components that they select."""

from typing import Any, Final

from meeplehall.core.errors import BadOption
from meeplehall.core.options import Option
from meeplehall.games.arnak.content.base import tiles
from meeplehall.games.arnak.content.base.cards import CARDS
from meeplehall.games.arnak.content.base.rival_tiles import PAIRED_ACTIONS
from meeplehall.games.arnak.content.base.tracks import SIDES
from meeplehall.games.arnak.model.components import Box
from meeplehall.games.arnak.model.piles import bits_where

_ZERO_TO_FIVE: Final = (0, 1, 2, 3, 4, 5)

OPTIONS: Final[tuple[Option, ...]] = (
    Option("side", tuple(SIDES), "bird"),
    Option("difficulty", _ZERO_TO_FIVE, 0, solo_only=True),
    Option("red_tiles", tuple(PAIRED_ACTIONS), kind="several", solo_only=True),
    Option("arrowhead_camp", (1, 2), 1, house_rule=True),
    Option("blocked_camps", _ZERO_TO_FIVE, house_rule=True),
    Option("rival_guardian_row", ("highest", "lowest"), "highest", house_rule=True, solo_only=True),
)

_BOXES: Final[dict[tuple[str, int], Box]] = {
    (name, arrowheads): Box(
        side,
        CARDS,
        tiles.camps(arrowheads),
        tiles.SITE_TILES,
        tiles.GUARDIANS,
        tiles.ASSISTANTS,
        tiles.REWARDS,
        tiles.IDOL_SLOTS,
        main_action_assistants=bits_where([each.main_action for each in tiles.ASSISTANTS]),
        travel_assistants=bits_where([each.silver.travel != 0 for each in tiles.ASSISTANTS]),
        travel_boons=bits_where([each.boon is None for each in tiles.GUARDIANS]),
        boons_needing_deck=bits_where([each.boon_needs_deck for each in tiles.GUARDIANS]),
    )
    for name, side in SIDES.items()
    for arrowheads in (1, 2)
}


def box_for(options: dict[str, Any]) -> Box:
    return _BOXES[options["side"], options["arrowhead_camp"]]


def with_difficulty(options: dict[str, Any]) -> dict[str, Any]:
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
