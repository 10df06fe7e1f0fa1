"""The names of the small components. The engine knows each by its index here."""

from typing import Final

NONE: Final = -1

ASSISTANT_NAMES: Final[list[str]] = [
    "banker",
    "scribe",
    "porter",
    "dealer",
    "curator",
    "scout",
    "pilot",
    "driver",
    "captain",
    "bargainer",
    "restorer",
    "navigator",
]
ASSISTANT_COUNT: Final = 12

GUARDIAN_COUNT: Final = 15
GUARDIAN_NAMES: Final = [f"guardian-{number + 1}" for number in range(GUARDIAN_COUNT)]

LEVEL_1_TILES: Final = 10
SITE_TILE_NAMES: Final = [f"i-{n}" for n in range(1, 11)] + [f"ii-{n}" for n in range(1, 7)]

# Idols and research bonus tiles show the same few rewards.
REWARD_NAMES: Final[list[str]] = [
    "coin",
    "compass",
    "tablet",
    "exile",
    "upgrade",
    "refresh",
    "draw",
]

IDOL_SLOT_NAMES: Final[list[str]] = ["jewel", "arrowhead", "tablets", "coin-compass", "draw"]
IDOL_SLOT_POINTS: Final[list[int]] = [1, 2, 3, 4]

# The spaces of both research tracks; each side uses some of them.
TRACK_NAMES: Final[list[str]] = [
    "start",
    *["1a", "1b", "2a", "2b", "2c", "3a", "3b", "4a", "4b", "4c"],
    *["5a", "5b", "6a", "6b", "7a", "7b"],
    "temple",
]
TEMPLE: Final = 17
TEMPLE_ROW: Final = 8
TEMPLE_PLACE_POINTS: Final[list[int]] = [23, 21, 20, 19]

TEMPLE_STACK_NAMES: Final[list[str]] = ["2-left", "2-middle", "2-right", "6-left", "6-right", "11"]
TEMPLE_STACK_POINTS: Final[list[int]] = [2, 2, 2, 6, 6, 11]

CHOICE_NAMES: Final[list[str]] = [
    *["coins", "compasses", "tablets", "arrowheads", "jewels"],
    *["exile", "buy", "travel", "pass", "reward", "bonus"],
]


def numbered(names: list[str]) -> dict[str, int]:
    return {name: number for number, name in enumerate(names)}
