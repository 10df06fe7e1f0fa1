"""The new site tiles, assistants and idols."""

from typing import Final

from meeplehall.games.arnak.content.declare import assistant
from meeplehall.games.arnak.model.components import Assistant, AssistantSide, Reward, SiteTile
from meeplehall.games.arnak.model.manifest import Manifest
from meeplehall.games.arnak.model.resources import ARROWHEAD, COIN, COMPASS, JEWEL, TABLET
from meeplehall.games.arnak.model.travel import BOOT
from meeplehall.games.arnak.rules.effects.basic import Fear, Gain, Seq, Upgrade
from meeplehall.games.arnak.rules.effects.deck import Draw
from meeplehall.games.arnak.rules.effects.payment import GainIcons, TravelFor
from meeplehall.games.arnak.rules.effects.sites import Activate

_SITE_TILES: Final[list[SiteTile]] = [
    SiteTile("i-11", 1, Seq(Fear(), Gain(COIN + TABLET + ARROWHEAD))),
    SiteTile("i-12", 1, Seq(Fear(), Draw(1), Gain(JEWEL))),
    SiteTile("i-13", 1, Seq(Gain(ARROWHEAD), Upgrade())),
    SiteTile("i-14", 1, Gain(2 * COMPASS + TABLET)),
    SiteTile("i-15", 1, Seq(Gain(2 * TABLET), Upgrade())),
    SiteTile("ii-7", 2, Seq(Fear(), Gain(COMPASS + ARROWHEAD + JEWEL))),
    SiteTile("ii-8", 2, Seq(Gain(COIN + 2 * TABLET), Activate("camp"))),
    SiteTile("ii-9", 2, Seq(Gain(COIN + ARROWHEAD), Upgrade(), Draw(1))),
]

_ASSISTANTS: Final[list[Assistant]] = [
    assistant("banker", Seq(Gain(COIN), GainIcons(BOOT)), Gain(3 * COIN)),
    assistant("guide", TravelFor(BOOT, Gain(COIN + TABLET)), Seq(Gain(TABLET), Upgrade())),
    Assistant(
        "smuggler", AssistantSide(Gain(COIN), 2 * BOOT), AssistantSide(Seq(Fear(), Gain(JEWEL)))
    ),
    assistant("prospector", Gain(COMPASS), Gain(ARROWHEAD)),
]

NEW_TILES: Final = Manifest(
    "new-tiles",
    format=2,
    site_tiles=_SITE_TILES,
    assistants=_ASSISTANTS,
    missing={"guardians": 5},
    unverified={
        "site_tiles": [tile.name for tile in _SITE_TILES],
        "assistants": [each.name for each in _ASSISTANTS],
    },
)

# Apart from the rest, because the Lizard Temple needs them too.
NEW_IDOLS: Final = Manifest(
    "new-idols",
    format=2,
    rewards=[Reward("fear-arrowhead", Seq(Fear(), Gain(ARROWHEAD)))],
    idols=["fear-arrowhead", "fear-arrowhead", "exile", "tablet"],
    unverified={"idols": ["fear-arrowhead"]},
)
