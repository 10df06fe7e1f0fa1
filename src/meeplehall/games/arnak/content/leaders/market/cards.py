"""The new items and artifacts, and the Stone Key that replaces the old one."""

from typing import Final

from meeplehall.games.arnak.content.base.tiles import SLOT_EFFECTS
from meeplehall.games.arnak.content.declare import artifact, item
from meeplehall.games.arnak.content.leaders.market.board_effects import (
    BoonFor,
    FreeSend,
    IfAlone,
    PicksByRow,
    RelocateFromCamp,
)
from meeplehall.games.arnak.content.leaders.market.deck_effects import (
    EXILE_SEEN,
    DrawThenDiscard,
    LookAtDeck,
)
from meeplehall.games.arnak.content.leaders.market.row_effects import (
    COPY,
    EXILE_FROM_ROW,
    BuyAndExile,
    CopyItem,
    ExileFromRow,
    MayExileFromRow,
)
from meeplehall.games.arnak.model.components import ARTIFACT, ITEMS_ON_TOP, Card
from meeplehall.games.arnak.model.manifest import Manifest, modules_in
from meeplehall.games.arnak.model.resources import ARROWHEAD, COIN, COMPASS, JEWEL, TABLET
from meeplehall.games.arnak.model.travel import BOOT, CAR, PLANE, SHIP
from meeplehall.games.arnak.rules.effects.basic import (
    Choice,
    Fear,
    Gain,
    Lasting,
    Seq,
    TakeBackIdol,
    Trade,
)
from meeplehall.games.arnak.rules.effects.branches import Once
from meeplehall.games.arnak.rules.effects.deck import Draw, Exile
from meeplehall.games.arnak.rules.effects.sites import Activate

_EXILE_AND_COIN: Final = Seq(Exile(), Gain(COIN))

_CARDS: Final[list[Card]] = [
    # name, coins, points, travel, effect
    item("camera", 4, 2, 2 * SHIP, Activate("own-row")),
    item("crowbar", 2, 1, SHIP, ExileFromRow(for_item=COIN, for_artifact=2 * COMPASS)),
    item("first-aid-kit", 2, 1, CAR + SHIP, LookAtDeck(4, exiles=2)),
    item("fountain-pen", 2, 2, SHIP, Gain(COIN + TABLET), free=True),
    item("hand-lens", 2, 1, CAR, PicksByRow([2, 4, 7], [Draw(1), Gain(COIN), Gain(TABLET)])),
    item("landing-net", 2, 1, 2 * SHIP, Seq(Gain(2 * COIN), Lasting(ITEMS_ON_TOP)), free=True),
    item("little-monkey", 1, 1, 2 * BOOT, Seq(Gain(2 * COIN), MayExileFromRow()), free=True),
    item("parachute", 1, 1, PLANE, FreeSend(2 * PLANE), free=True, once=True),
    item("shovel", 1, 1, 2 * CAR, BuyAndExile(ARTIFACT, 2)),
    item("sieve", 1, 1, CAR, Seq(Gain(COIN), DrawThenDiscard(2))),
    item("tool-box", 3, 1, CAR + SHIP, CopyItem("tool-box")),
    # name, compasses, points, effect
    artifact("cape-of-dawn", 3, 1, IfAlone("cape-of-dawn", Draw(2), Gain(3 * COIN))),
    artifact("cursed-idol", 2, 1, Seq(Fear(), Choice(*[slot.effect for slot in SLOT_EFFECTS]))),
    artifact("guardians-fang", 3, 2, BoonFor(Gain(COIN + JEWEL))),
    artifact("one-eyed-statue", 4, 2, Trade(JEWEL, Gain(2 * TABLET + 2 * ARROWHEAD))),
    artifact("pathfinders-hat", 2, 1, RelocateFromCamp(top_level=0)),
    artifact(
        "ruby-candleholder",
        2,
        1,
        Choice(_EXILE_AND_COIN, Once("ruby-candleholder", Gain(JEWEL))),
        unheld=_EXILE_AND_COIN,
    ),
    artifact("stone-key", 4, 2, TakeBackIdol()),
]
_CONFIRMED: Final = ("camera", "pathfinders-hat")

NEW_CARDS: Final = Manifest(
    "new-cards",
    format=2,
    cards=_CARDS,
    step_modules=[
        *modules_in("rules.effects", "branches delivery"),
        *modules_in("content.leaders.market", "board_effects deck_effects row_effects"),
    ],
    verbs=[EXILE_FROM_ROW, EXILE_SEEN, COPY],
    choices=["draw"],
    lasting=["items-on-top"],
    missing={
        "items": ["airship", "army-belt", "cat", "coffee", "goat", "hammock", "iron-rations"],
        "artifacts": [
            *["divine-riders", "friendship-medallion", "guardians-lute"],
            *["pedestal", "rod-of-division"],
        ],
    },
    unverified={"cards": [card.name for card in _CARDS if card.name not in _CONFIRMED]},
)
