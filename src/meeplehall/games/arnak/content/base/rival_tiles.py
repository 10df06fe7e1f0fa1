"""The solo rival's action tiles."""

from typing import Final

from meeplehall.games.arnak.model.components import GREEN, LEFT, RED, RIGHT, RivalTile
from meeplehall.games.arnak.model.resources import RESOURCE_NAMES


def _dig(name: str, resource: str, arrow: str) -> RivalTile:
    return RivalTile(f"dig-{name}", "dig", arrow, resource=RESOURCE_NAMES.index(resource))


def _pair(action: str, arrow: str) -> list[RivalTile]:
    return [
        RivalTile(f"{action}-green", action, arrow, GREEN),
        RivalTile(f"{action}-red", action, arrow, RED),
    ]


RIVAL_TILES: Final[list[RivalTile]] = [
    _dig("coin", "coins", RIGHT),
    _dig("compass", "compasses", LEFT),
    _dig("tablet", "tablets", RIGHT),
    _dig("arrowhead", "arrowheads", LEFT),
    _dig("jewel", "jewels", RIGHT),
    RivalTile(
        "discover-green",
        "discover",
        LEFT,
        discoveries=((1, True), (1, False), (1, True), (2, False), (0, False)),
    ),
    RivalTile(
        "discover-red",
        "discover",
        LEFT,
        RED,
        discoveries=((1, False), (1, True), (1, False), (2, True), (2, False)),
    ),
    *_pair("research", RIGHT),
    *_pair("overcome", LEFT),
    *_pair("item", RIGHT),
    *_pair("artifact", LEFT),
]
