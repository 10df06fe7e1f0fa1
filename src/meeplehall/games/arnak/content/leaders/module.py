"""The expansion's options, and the manifests that they pick."""

from typing import Any, Final

from meeplehall.core.options import Option
from meeplehall.games.arnak.content.leaders.lizard import LIZARD
from meeplehall.games.arnak.content.leaders.market.cards import NEW_CARDS
from meeplehall.games.arnak.content.leaders.monkey import MONKEY
from meeplehall.games.arnak.content.leaders.rival_tiles import PURPLE_TILES
from meeplehall.games.arnak.content.leaders.roster import (
    LEADER_MANIFESTS,
    LEADERS_OPTION,
    leaders_by_seat,
)
from meeplehall.games.arnak.content.leaders.tiles import NEW_IDOLS, NEW_TILES
from meeplehall.games.arnak.model.manifest import ContentModule, Manifest
from meeplehall.games.arnak.rules.rival import PAIRED_ACTIONS

_TRACKS: Final[dict[str, Manifest]] = {"monkey": MONKEY, "lizard": LIZARD}
_RED_STAFF: Final = Manifest("red-staff", format=2, staff_reach=2)


def _manifests(options: dict[str, Any]) -> list[Manifest]:
    picked: list[Manifest] = []
    if options["track"] is not None:
        picked.append(_TRACKS[options["track"]])
    if options["expansion"]:
        picked += [NEW_CARDS, NEW_TILES]
    if options["expansion"] or options["track"] == "lizard":
        picked.append(NEW_IDOLS)
    if options["leaders"] is not None:
        picked += LEADER_MANIFESTS
    if options["red_staff"]:
        picked.append(_RED_STAFF)
    if options["difficulty"] > len(PAIRED_ACTIONS):
        picked.append(PURPLE_TILES)
    return picked


EXPEDITION_LEADERS: Final = ContentModule(
    [
        LEADERS_OPTION,
        Option("track", tuple(_TRACKS)),
        Option("expansion", (False, True), False),
        Option("red_staff", (False, True), False),
    ],
    _manifests,
    leaders_by_seat,
)
