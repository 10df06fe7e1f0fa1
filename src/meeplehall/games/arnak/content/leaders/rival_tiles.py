"""The rival's purple tiles. What each does beyond the red one is in `rules/rival.py`."""

from typing import Final

from meeplehall.games.arnak.model.components import LEFT, PURPLE, RIGHT, RivalTile
from meeplehall.games.arnak.model.manifest import Manifest

PURPLE_TILES: Final = Manifest(
    "purple-tiles",
    format=2,
    rival_tiles=[
        RivalTile(
            "discover-purple",
            "discover",
            LEFT,
            PURPLE,
            discoveries=((1, True), (1, False), (1, True), (2, False), (2, True)),
            idol_bonus=1,
        ),
        RivalTile("research-purple", "research", RIGHT, PURPLE),
        RivalTile("overcome-purple", "overcome", LEFT, PURPLE),
        RivalTile("item-purple", "item", RIGHT, PURPLE),
        RivalTile("artifact-purple", "artifact", LEFT, PURPLE),
    ],
    unverified={"rival_tiles": ["research-purple", "overcome-purple"]},
)
