"""The solo rival's action tiles."""

from dataclasses import dataclass
from typing import Final

from meeplehall.games.arnak.model.player import Rival
from meeplehall.games.arnak.model.resources import RESOURCE_NAMES

RIVAL_ARCHAEOLOGISTS: Final = 6
RIVAL_TEMPLE_POINTS: Final = 6  # the temple tiles that it takes
LEFT: Final = "left"
RIGHT: Final = "right"


@dataclass(frozen=True)
class RivalTile:
    name: str
    action: str
    arrow: str
    red: bool = False
    resource: int = 0
    # For each round: the level that it discovers (0 for none), and whether a guardian wakes.
    discoveries: tuple[tuple[int, bool], ...] = ()


def _dig(name: str, resource: str, arrow: str) -> RivalTile:
    return RivalTile(f"dig-{name}", "dig", arrow, resource=RESOURCE_NAMES.index(resource))


def _pair(action: str, arrow: str) -> list[RivalTile]:
    return [
        RivalTile(f"{action}-green", action, arrow),
        RivalTile(f"{action}-red", action, arrow, red=True),
    ]


DIG_TILES: Final = 5
PAIRED_ACTIONS: Final[list[str]] = ["discover", "research", "overcome", "item", "artifact"]

# The dig tiles, then a green and a red tile for each paired action.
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
        red=True,
        discoveries=((1, False), (1, True), (1, False), (2, True), (2, False)),
    ),
    *_pair("research", RIGHT),
    *_pair("overcome", LEFT),
    *_pair("item", RIGHT),
    *_pair("artifact", LEFT),
]
RIVAL_TILE_NAMES: Final = [tile.name for tile in RIVAL_TILES]


def arrow_showing(rival: Rival) -> str:
    """The arrow on top of the stack or, once that is used up, on the round's first tile."""
    return RIVAL_TILES[rival.stack[-1] if rival.stack else rival.played[0]].arrow
