"""Camps, site tiles, guardians, assistants, idols and bonus tiles."""

from typing import Final

from meeplehall.games.arnak.content.declare import assistant
from meeplehall.games.arnak.model.components import (
    ITEM,
    Assistant,
    Guardian,
    Reward,
    SiteTile,
    SlotEffect,
)
from meeplehall.games.arnak.model.resources import ARROWHEAD, COIN, COMPASS, JEWEL, TABLET
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.travel import BOOT, CAR, PLANE, SHIP
from meeplehall.games.arnak.rules.effects.assistants import Refresh
from meeplehall.games.arnak.rules.effects.basic import Choice, Fear, Gain, Seq, Trade, Upgrade
from meeplehall.games.arnak.rules.effects.deck import Discard, DiscardFor, Draw, Exile, MayDraw
from meeplehall.games.arnak.rules.effects.market import EITHER, FREE, Buy
from meeplehall.games.arnak.rules.effects.payment import TravelFor


def camps(arrowheads: int) -> list[Step]:
    return [
        Gain(2 * COIN),
        Gain(2 * COMPASS),
        Gain(2 * TABLET),
        Gain(arrowheads * ARROWHEAD),
        DiscardFor(Gain(JEWEL)),
    ]


SITE_TILES: Final[list[SiteTile]] = [
    SiteTile("i-1", 1, Choice(Gain(2 * COMPASS), Buy(ITEM, FREE))),
    SiteTile("i-2", 1, Gain(COIN + ARROWHEAD)),
    SiteTile("i-3", 1, Seq(Draw(1), Gain(COIN + TABLET))),
    SiteTile("i-4", 1, Gain(COMPASS + ARROWHEAD)),
    SiteTile("i-5", 1, Gain(COIN + 2 * TABLET)),
    SiteTile("i-6", 1, Gain(TABLET + ARROWHEAD)),
    SiteTile("i-7", 1, Seq(Draw(1), Gain(ARROWHEAD))),
    SiteTile("i-8", 1, Seq(Fear(), Gain(TABLET + JEWEL))),
    SiteTile("i-9", 1, Seq(Fear(), Gain(COMPASS + JEWEL))),
    SiteTile("i-10", 1, Gain(JEWEL)),
    SiteTile("ii-1", 2, Gain(2 * COMPASS + JEWEL)),
    SiteTile("ii-2", 2, Gain(COIN + COMPASS + TABLET + ARROWHEAD)),
    SiteTile("ii-3", 2, Gain(ARROWHEAD + JEWEL)),
    SiteTile("ii-4", 2, Seq(Draw(1), Gain(TABLET + JEWEL))),
    SiteTile("ii-5", 2, Gain(2 * TABLET + JEWEL)),
    SiteTile("ii-6", 2, Seq(Fear(), Gain(2 * TABLET + 2 * ARROWHEAD))),
]

GUARDIANS: Final[list[Guardian]] = [
    Guardian("guardian-1", COIN + COMPASS + ARROWHEAD, boon_travel=SHIP),
    Guardian("guardian-2", COIN + ARROWHEAD, discard=True, boon=Exile()),
    Guardian("guardian-3", COIN + ARROWHEAD, BOOT, boon_travel=CAR),
    Guardian("guardian-4", 2 * COIN + ARROWHEAD, boon_travel=CAR),
    Guardian("guardian-5", TABLET + ARROWHEAD, BOOT, boon=Exile()),
    Guardian("guardian-6", ARROWHEAD, PLANE, boon=Exile()),
    Guardian("guardian-7", COMPASS + ARROWHEAD, discard=True, boon=Draw(1), boon_needs_deck=True),
    Guardian("guardian-8", 4 * COIN, boon=Upgrade()),
    Guardian("guardian-9", ARROWHEAD, SHIP, boon_travel=CAR),
    Guardian("guardian-10", ARROWHEAD, CAR, boon_travel=SHIP),
    Guardian("guardian-11", COMPASS, 2 * BOOT, boon=Exile()),
    Guardian("guardian-12", JEWEL, BOOT, boon_travel=PLANE),
    Guardian("guardian-13", 3 * TABLET, boon_travel=PLANE),
    Guardian("guardian-14", ARROWHEAD, PLANE, boon=Exile()),
    Guardian("guardian-15", 2 * COMPASS + ARROWHEAD, boon_travel=SHIP),
]

ASSISTANTS: Final[list[Assistant]] = [
    assistant("banker", Gain(2 * COIN), Gain(3 * COIN)),
    assistant("scribe", Gain(TABLET), Gain(COIN + TABLET)),
    assistant("porter", TravelFor(BOOT, Gain(ARROWHEAD)), Gain(ARROWHEAD)),
    assistant(
        "dealer", Trade(COIN, Gain(ARROWHEAD)), Trade(COIN, Choice(Gain(ARROWHEAD), Gain(JEWEL)))
    ),
    assistant("curator", Exile(), Seq(Exile(), Gain(COMPASS))),
    assistant("scout", Seq(MayDraw(), Discard()), Draw(1)),
    assistant("pilot", Gain(COIN), Gain(2 * COIN), travel=PLANE),
    assistant("driver", Gain(COMPASS), Gain(COIN + COMPASS), travel=CAR),
    assistant("captain", Gain(COMPASS), Gain(COIN + COMPASS), travel=SHIP),
    assistant("bargainer", Buy(EITHER, 1), Buy(EITHER, 2), main_action=True),
    assistant("restorer", Upgrade(), Seq(Upgrade(), Gain(COMPASS))),
    assistant("navigator", Gain(COMPASS), Gain(2 * COMPASS)),
]

REWARDS: Final[list[Reward]] = [
    Reward("coin", Gain(COIN)),
    Reward("compass", Gain(COMPASS)),
    Reward("tablet", Gain(TABLET)),
    Reward("exile", Exile()),
    Reward("upgrade", Upgrade()),
    Reward("refresh", Refresh()),
    Reward("draw", Draw(1)),
]


def _copies(counts: dict[str, int]) -> list[str]:
    return [name for name, count in counts.items() for _ in range(count)]


IDOLS: Final = _copies(
    {"coin": 3, "compass": 3, "tablet": 3, "exile": 3, "upgrade": 2, "refresh": 2}
)
BONUS_TILES: Final = _copies(
    {"coin": 3, "compass": 3, "tablet": 3, "exile": 3, "upgrade": 3, "draw": 3}
)

SLOT_EFFECTS: Final[list[SlotEffect]] = [
    SlotEffect("jewel", Trade(COIN, Gain(JEWEL))),
    SlotEffect("arrowhead", Gain(ARROWHEAD)),
    SlotEffect("tablets", Gain(2 * TABLET)),
    SlotEffect("coin-compass", Gain(COIN + COMPASS)),
    SlotEffect("draw", Draw(1)),
]
