"""Every card, declared once. Legality, resolution and the client's icons and words follow."""

from typing import Final

from meeplehall.games.arnak.content.declare import artifact, item, starting
from meeplehall.games.arnak.model.components import ALL_PLANES, ARTIFACT, ITEM, NO_FEAR, Card
from meeplehall.games.arnak.model.resources import ARROWHEAD, COIN, COMPASS, JEWEL, TABLET
from meeplehall.games.arnak.model.travel import BOOT, CAR, PLANE, SHIP
from meeplehall.games.arnak.rules.actions import OrPassFor
from meeplehall.games.arnak.rules.effects.assistants import Borrow, Refresh, RefreshAll, Swap
from meeplehall.games.arnak.rules.effects.basic import (
    Choice,
    CompassPer,
    Fear,
    Gain,
    Lasting,
    Pass,
    Seq,
    TakeBackIdol,
    Trade,
    Upgrade,
)
from meeplehall.games.arnak.rules.effects.deck import DiscardFor, Draw, DrawAndSift, Exile
from meeplehall.games.arnak.rules.effects.expeditions import Send, SendToCamp
from meeplehall.games.arnak.rules.effects.guardians import OvercomeFree, ShiftGuardian, TrapGuardian
from meeplehall.games.arnak.rules.effects.market import (
    FREE,
    Buy,
    ExileRightmostItem,
    Salvage,
    ShowTopCard,
)
from meeplehall.games.arnak.rules.effects.research import Research
from meeplehall.games.arnak.rules.effects.sites import Activate, Recall, Relocate, ResolveTopTile

# The order gives the move numbers and the deals, which never change: see `content/modules.py`.
CARDS: Final[list[Card]] = [
    starting("fear", BOOT, None, points=-1),
    starting("funding-car", CAR, Gain(COIN)),
    starting("funding-ship", SHIP, Gain(COIN)),
    starting("exploration-car", CAR, Gain(COMPASS)),
    starting("exploration-ship", SHIP, Gain(COMPASS)),
    # name, coins, points, travel, effect
    item("aeroplane", 4, 3, 2 * PLANE, Send(PLANE, compasses=2)),
    item("airdrop", 2, 1, PLANE, Buy(ITEM, FREE, item_to="hand"), once=True),
    item(
        "army-knife",
        3,
        1,
        CAR + SHIP,
        Choice(Exile(), Gain(COIN), Gain(COMPASS), Gain(TABLET), picks=2),
    ),
    item("automobile", 3, 3, 2 * CAR, Gain(2 * COMPASS), free=True),
    item("axe", 2, 2, SHIP, Seq(Exile(), Gain(COMPASS))),
    item("bear-trap", 2, 1, CAR, TrapGuardian(), once=True),
    item("binoculars", 4, 1, SHIP, Activate("level-1")),
    item("bow-and-arrows", 2, 2, CAR, CompassPer("guardian", most=3)),
    item("brush", 3, 3, CAR, CompassPer("idol", most=3)),
    item("carrier-pigeon", 2, 1, SHIP, Gain(2 * TABLET), free=True),
    item(
        "chronometer", 3, 2, 2 * SHIP, OrPassFor(Gain(COIN + COMPASS), Gain(3 * COMPASS)), free=True
    ),
    item("dog", 3, 1, CAR, Seq(Gain(COMPASS), Activate("unoccupied-camp"))),
    item("fishing-rod", 2, 2, SHIP, Seq(ShowTopCard(ITEM), Buy(ITEM, 3, or_top_card=True))),
    item("flask", 2, 1, SHIP, Draw(3), once=True),
    item("gold-pan", 1, 1, 2 * SHIP, Gain(2 * COIN), free=True),
    item("grappling-hook", 2, 2, CAR, DiscardFor(Seq(Draw(1), Exile()))),
    item("hat", 1, 1, SHIP, Gain(COIN + COMPASS), free=True),
    item("horse", 4, 1, 2 * CAR, Seq(Draw(1), Gain(COIN + COMPASS))),
    item("hot-air-balloon", 2, 1, PLANE, Send(PLANE, compasses=3), once=True),
    item("journal", 3, 1, CAR + SHIP, Research(free_notebook=True), once=True),
    item("lantern", 3, 2, CAR, Activate("camp")),
    item("large-backpack", 3, 1, CAR, Seq(Gain(COIN), Draw(1, from_bottom=True))),
    item("machete", 4, 1, CAR, Seq(Exile(), Gain(2 * COMPASS))),
    item("ostrich", 3, 1, 2 * CAR, Seq(Draw(1), Send(CAR))),
    item("pack-donkey", 4, 1, 2 * CAR, Draw(2)),
    item("parrot", 2, 2, SHIP, DiscardFor(Gain(JEWEL))),
    item("pickaxe", 1, 1, CAR, Trade(COMPASS, Gain(TABLET + ARROWHEAD))),
    item(
        "precision-compass",
        4,
        1,
        SHIP,
        Seq(ShowTopCard(ARTIFACT), Buy(ARTIFACT, 3, or_top_card=True)),
    ),
    item("revolver", 4, 1, 2 * SHIP, Trade(COMPASS, OvercomeFree())),
    item("rope", 2, 1, SHIP, DiscardFor(Draw(2))),
    item("rough-map", 1, 1, SHIP, Gain(3 * COMPASS), once=True),
    item("sea-turtle", 3, 1, 2 * SHIP, Seq(Draw(1), Send(SHIP))),
    item("steam-boat", 3, 3, 2 * SHIP, Gain(2 * COMPASS), free=True),
    item("sturdy-boots", 1, 1, 2 * CAR, Seq(Gain(COMPASS), Send(2 * BOOT))),
    item("tent", 4, 2, CAR, Activate("own", level_2_cost=2 * COMPASS)),
    item("theodolite", 3, 1, SHIP, Seq(Gain(COIN), CompassPer("archaeologist"))),
    item("torch", 2, 2, SHIP, Seq(Exile(), Gain(TABLET))),
    item("trowel", 1, 1, CAR, Trade(COMPASS, Gain(JEWEL))),
    item("watch", 1, 1, SHIP, OrPassFor(Gain(2 * COIN), Gain(3 * COIN)), free=True),
    item("whip", 2, 1, CAR, Buy(ARTIFACT, 4), once=True),
    # name, compasses, points, effect
    artifact("ancient-wine", 3, 1, Seq(Gain(COIN), Borrow(gold=True))),
    artifact("ceremonial-rattle", 3, 2, Refresh()),
    artifact("cleansing-cauldron", 3, 1, Seq(Draw(1), Exile())),
    artifact("coconut-flask", 3, 2, Seq(Gain(2 * COIN), Borrow(gold=False))),
    artifact("crystal-earring", 4, 2, DrawAndSift(3, may_return=True)),
    artifact("decorated-horn", 2, 1, Swap()),
    artifact("guardians-crown", 4, 2, ShiftGuardian()),
    artifact("guardians-ocarina", 4, 2, Seq(Recall(), Lasting(ALL_PLANES)), travel=2 * PLANE),
    artifact("guiding-skull", 4, 1, Trade(COMPASS, ResolveTopTile(2))),
    artifact("guiding-stone", 3, 1, ResolveTopTile(1)),
    artifact("hunting-arrows", 4, 1, Seq(Fear(), Gain(2 * ARROWHEAD))),
    artifact("idol-of-ara-anu", 3, 1, Research(JEWEL)),
    artifact("inscribed-blade", 2, 1, Choice(Research(ARROWHEAD), Research(2 * TABLET))),
    artifact("monkey-medallion", 4, 2, Buy(ITEM, FREE, item_to="top")),
    artifact("mortar", 3, 1, Seq(Exile(), Gain(2 * COIN))),
    artifact("obsidian-earring", 4, 2, DrawAndSift(2, from_bottom=True)),
    artifact("ornate-hammer", 4, 2, Seq(ExileRightmostItem(), Salvage())),
    artifact("passage-shell", 3, 1, SendToCamp()),
    artifact("pathfinders-sandals", 3, 1, Relocate(top_level=0)),
    artifact("pathfinders-staff", 4, 1, Relocate(top_level=1)),
    artifact("ritual-dagger", 4, 2, Seq(Exile(), Gain(ARROWHEAD))),
    artifact("runes-of-the-dead", 4, 1, Seq(Fear(), Gain(COIN + 3 * TABLET))),
    artifact("sacred-drum", 4, 1, DiscardFor(RefreshAll())),
    artifact("serpent-idol", 2, 1, Seq(Fear(), Gain(JEWEL))),
    artifact("serpents-gold", 3, 2, Seq(Fear(), Gain(4 * COIN))),
    artifact("star-charts", 4, 2, Trade(COIN, Activate("camp", count=2))),
    artifact("stone-jar", 2, 1, Draw(1)),
    artifact("stone-key", 3, 2, TakeBackIdol()),
    artifact("sundial", 2, 1, Choice(Gain(2 * TABLET), Seq(Pass(), Gain(JEWEL)))),
    artifact("tigerclaw-hairpin", 4, 2, Seq(Exile(), Activate("unoccupied-camp"))),
    artifact("traders-coins", 3, 1, Seq(Upgrade(), Gain(2 * COIN))),
    artifact("traders-scales", 4, 2, Seq(Upgrade(), Gain(3 * COIN))),
    artifact("treasure-chest", 4, 3, Seq(Draw(1), Gain(COIN))),
    artifact("war-club", 4, 1, OvercomeFree()),
    artifact("war-mask", 3, 1, Seq(Gain(ARROWHEAD), Lasting(NO_FEAR))),
]
