"""The name of each move number."""

from typing import Final

from meeplehall.core.moves import MoveSpace
from meeplehall.games.arnak.content.base.cards import CARDS
from meeplehall.games.arnak.model import moves
from meeplehall.games.arnak.model.island import CAMP_COUNT, SITE_NAMES, SPACE_NAMES
from meeplehall.games.arnak.model.names import (
    ASSISTANT_NAMES,
    CHOICE_NAMES,
    GUARDIAN_NAMES,
    IDOL_SLOT_NAMES,
    REWARD_NAMES,
    TEMPLE_STACK_NAMES,
    TRACK_NAMES,
)

_CARD_VERBS: Final = [
    "play",
    "spend",
    "discard",
    "exile hand",
    "exile play",
    "buy",
    "keep",
    "return",
]


def _all_names() -> list[str]:
    names = ["end-turn", "pass", "accept", "decline", "keep-rest", "spend coins"]
    names += ["save car", "save ship", "upgrade tablet", "upgrade arrowhead", "exile fear-tile"]
    blocks: list[tuple[int, str, list[str]]] = [
        (moves.DRAW, "draw", ["1", "2", "3"]),
        (moves.CHOOSE, "choose", CHOICE_NAMES),
        (moves.BONUS, "bonus", REWARD_NAMES),
        (moves.IDOL, "idol", IDOL_SLOT_NAMES),
        (moves.DIG, "dig", SPACE_NAMES),
        (moves.LIFT, "lift", SPACE_NAMES),
        (moves.MOVE_TO, "move", SPACE_NAMES),
        (moves.DISCOVER, "discover", SITE_NAMES[CAMP_COUNT:]),
        (moves.OVERCOME, "overcome", SITE_NAMES),
        (moves.ACTIVATE, "activate", SITE_NAMES),
        (moves.SHIFT, "shift", SITE_NAMES),
        (moves.GLASS, "research glass", TRACK_NAMES[1:]),
        (moves.NOTEBOOK, "research notebook", TRACK_NAMES[1:]),
        (moves.TEMPLE_TILE, "temple-tile", TEMPLE_STACK_NAMES),
        (moves.ASSISTANT, "assistant", ASSISTANT_NAMES),
        (moves.SPEND_ASSISTANT, "spend", ASSISTANT_NAMES),
        (moves.RECRUIT, "recruit", ASSISTANT_NAMES),
        (moves.PROMOTE, "promote", ASSISTANT_NAMES),
        (moves.REFRESH, "refresh", ASSISTANT_NAMES),
        (moves.BORROW, "borrow", ASSISTANT_NAMES),
        (moves.RELEASE, "release", ASSISTANT_NAMES),
        (moves.BOON, "boon", GUARDIAN_NAMES),
        (moves.SPEND_BOON, "spend", GUARDIAN_NAMES),
        (moves.CARD_MOVES, "", []),
    ]
    for start, verb, targets in blocks:
        if start != len(names):
            raise ValueError(f"the block of moves before {verb!r} has the wrong size")
        names += [f"{verb} {target}" for target in targets]
    return names + [f"{verb} {card.name}" for card in CARDS for verb in _CARD_VERBS]


MOVE_SPACE: Final = MoveSpace("arnak", _all_names())
