"""Camps, site tiles, guardians, assistants, idols and bonus tiles, in the order of their names."""

from typing import Final

from meeplehall.games.arnak.model.components import ITEM, Assistant, AssistantSide, Guardian
from meeplehall.games.arnak.model.names import ASSISTANT_NAMES, IDOL_SLOT_NAMES, REWARD_NAMES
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


SITE_TILES: Final[list[Step]] = [
    Choice(Gain(2 * COMPASS), Buy(ITEM, FREE)),
    Gain(COIN + ARROWHEAD),
    Seq(Draw(1), Gain(COIN + TABLET)),
    Gain(COMPASS + ARROWHEAD),
    Gain(COIN + 2 * TABLET),
    Gain(TABLET + ARROWHEAD),
    Seq(Draw(1), Gain(ARROWHEAD)),
    Seq(Fear(), Gain(TABLET + JEWEL)),
    Seq(Fear(), Gain(COMPASS + JEWEL)),
    Gain(JEWEL),
    # Level II
    Gain(2 * COMPASS + JEWEL),
    Gain(COIN + COMPASS + TABLET + ARROWHEAD),
    Gain(ARROWHEAD + JEWEL),
    Seq(Draw(1), Gain(TABLET + JEWEL)),
    Gain(2 * TABLET + JEWEL),
    Seq(Fear(), Gain(2 * TABLET + 2 * ARROWHEAD)),
]

GUARDIANS: Final[list[Guardian]] = [
    Guardian(COIN + COMPASS + ARROWHEAD, boon_travel=SHIP),
    Guardian(COIN + ARROWHEAD, discard=True, boon=Exile()),
    Guardian(COIN + ARROWHEAD, BOOT, boon_travel=CAR),
    Guardian(2 * COIN + ARROWHEAD, boon_travel=CAR),
    Guardian(TABLET + ARROWHEAD, BOOT, boon=Exile()),
    Guardian(ARROWHEAD, PLANE, boon=Exile()),
    Guardian(COMPASS + ARROWHEAD, discard=True, boon=Draw(1), boon_needs_deck=True),
    Guardian(4 * COIN, boon=Upgrade()),
    Guardian(ARROWHEAD, SHIP, boon_travel=CAR),
    Guardian(ARROWHEAD, CAR, boon_travel=SHIP),
    Guardian(COMPASS, 2 * BOOT, boon=Exile()),
    Guardian(JEWEL, BOOT, boon_travel=PLANE),
    Guardian(3 * TABLET, boon_travel=PLANE),
    Guardian(ARROWHEAD, PLANE, boon=Exile()),
    Guardian(2 * COMPASS + ARROWHEAD, boon_travel=SHIP),
]


def _assistant(silver: Step, gold: Step, travel: int = 0, main_action: bool = False) -> Assistant:
    return Assistant(AssistantSide(silver, travel), AssistantSide(gold, 2 * travel), main_action)


_ASSISTANTS: Final[dict[str, Assistant]] = {
    "banker": _assistant(Gain(2 * COIN), Gain(3 * COIN)),
    "scribe": _assistant(Gain(TABLET), Gain(COIN + TABLET)),
    "porter": _assistant(TravelFor(BOOT, Gain(ARROWHEAD)), Gain(ARROWHEAD)),
    "dealer": _assistant(
        Trade(COIN, Gain(ARROWHEAD)), Trade(COIN, Choice(Gain(ARROWHEAD), Gain(JEWEL)))
    ),
    "curator": _assistant(Exile(), Seq(Exile(), Gain(COMPASS))),
    "scout": _assistant(Seq(MayDraw(), Discard()), Draw(1)),
    "pilot": _assistant(Gain(COIN), Gain(2 * COIN), travel=PLANE),
    "driver": _assistant(Gain(COMPASS), Gain(COIN + COMPASS), travel=CAR),
    "captain": _assistant(Gain(COMPASS), Gain(COIN + COMPASS), travel=SHIP),
    "bargainer": _assistant(Buy(EITHER, 1), Buy(EITHER, 2), main_action=True),
    "restorer": _assistant(Upgrade(), Seq(Upgrade(), Gain(COMPASS))),
    "navigator": _assistant(Gain(COMPASS), Gain(2 * COMPASS)),
}
ASSISTANTS: Final = [_ASSISTANTS[name] for name in ASSISTANT_NAMES]

# Each reward's effect, and how many idols and bonus tiles show it.
_REWARDS: Final[dict[str, tuple[Step, int, int]]] = {
    "coin": (Gain(COIN), 3, 3),
    "compass": (Gain(COMPASS), 3, 3),
    "tablet": (Gain(TABLET), 3, 3),
    "exile": (Exile(), 3, 3),
    "upgrade": (Upgrade(), 2, 3),
    "refresh": (Refresh(), 2, 0),
    "draw": (Draw(1), 0, 3),
}
REWARDS: Final = [_REWARDS[name][0] for name in REWARD_NAMES]
IDOLS: Final = [i for i, name in enumerate(REWARD_NAMES) for _ in range(_REWARDS[name][1])]
BONUS_TILES: Final = [i for i, name in enumerate(REWARD_NAMES) for _ in range(_REWARDS[name][2])]

_IDOL_SLOTS: Final[dict[str, Step]] = {
    "jewel": Trade(COIN, Gain(JEWEL)),
    "arrowhead": Gain(ARROWHEAD),
    "tablets": Gain(2 * TABLET),
    "coin-compass": Gain(COIN + COMPASS),
    "draw": Draw(1),
}
IDOL_SLOTS: Final = [_IDOL_SLOTS[name] for name in IDOL_SLOT_NAMES]
