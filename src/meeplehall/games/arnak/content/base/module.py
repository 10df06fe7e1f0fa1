"""The base game's options, and the manifests that they pick."""

from typing import Any, Final

from meeplehall.core.options import Option
from meeplehall.games.arnak.content.base.cards import CARDS
from meeplehall.games.arnak.content.base.islands import BIRD_ISLAND, SNAKE_ISLAND
from meeplehall.games.arnak.content.base.rival_tiles import RIVAL_TILES
from meeplehall.games.arnak.content.base.tiles import (
    ASSISTANTS,
    BONUS_TILES,
    GUARDIANS,
    IDOLS,
    REWARDS,
    SITE_TILES,
    SLOT_EFFECTS,
    camps,
)
from meeplehall.games.arnak.content.base.tracks import BIRD, SNAKE
from meeplehall.games.arnak.model.components import PlayerBoard, Slot
from meeplehall.games.arnak.model.manifest import ContentModule, Manifest, modules_in
from meeplehall.games.arnak.model.resources import RESOURCE_NAMES
from meeplehall.games.arnak.rules.rival import PAIRED_ACTIONS

_BOARD: Final = PlayerBoard(
    "base",
    ["fear", "fear", "funding-car", "funding-ship", "exploration-car", "exploration-ship"],
    [Slot(1), Slot(2), Slot(3), Slot(4)],
)
_EFFECTS: Final = (
    "arrival assistants basic deck expeditions guardians market payment research sites"
)

_BOX: Final = Manifest(
    "base",
    cards=CARDS,
    site_tiles=SITE_TILES,
    guardians=GUARDIANS,
    assistants=ASSISTANTS,
    rewards=REWARDS,
    slot_effects=SLOT_EFFECTS,
    boards=[_BOARD],
    rival_tiles=RIVAL_TILES,
    idols=IDOLS,
    bonus_tiles=BONUS_TILES,
    staff_reach=1,
    step_modules=[
        *modules_in("rules", "effect actions rounds"),
        *modules_in("rules.effects", _EFFECTS),
    ],
    choices=[*RESOURCE_NAMES, "exile", "buy", "travel", "pass", "reward", "bonus"],
    lasting=["no-fear", "all-planes"],
)
_SIDES: Final[dict[str, Manifest]] = {
    "bird": Manifest("bird-side", island=BIRD_ISLAND, track=BIRD),
    "snake": Manifest("snake-side", island=SNAKE_ISLAND, track=SNAKE),
}
_CAMPS: Final[dict[int, Manifest]] = {n: Manifest(f"camps-{n}", camps=camps(n)) for n in (1, 2)}

SIDE: Final = Option("side", tuple(_SIDES), "bird")
ARROWHEAD_CAMP: Final = Option("arrowhead_camp", tuple(_CAMPS), 1, house_rule=True)


def _manifests(options: dict[str, Any]) -> list[Manifest]:
    return [_BOX, _SIDES[options["side"]], _CAMPS[options["arrowhead_camp"]]]


BASE_GAME: Final = ContentModule(
    [
        SIDE,
        Option("difficulty", tuple(range(11)), 0, solo_only=True),
        Option("red_tiles", tuple(PAIRED_ACTIONS), kind="several", solo_only=True),
        ARROWHEAD_CAMP,
        Option("blocked_camps", tuple(range(6)), house_rule=True),
        Option(
            "rival_guardian_row", ("highest", "lowest"), "highest", house_rule=True, solo_only=True
        ),
    ],
    _manifests,
)
