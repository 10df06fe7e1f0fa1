"""The Lizard Temple: a guardian bars the way, and a volcano buries a site."""

from typing import ClassVar, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.content.declare import (
    ALWAYS,
    NO_REWARDS,
    ONE_EACH,
    Space,
    temple_costs,
    track_spaces,
)
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import ARTIFACT
from meeplehall.games.arnak.model.island import CAMP_COUNT, FIRST_LEVEL_2, level_of
from meeplehall.games.arnak.model.manifest import Manifest, modules_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import replaced
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import ARROWHEAD, COIN, COMPASS, JEWEL, TABLET
from meeplehall.games.arnak.model.track import EARLY_TEMPLE_ROWS, Bridge, Track, TrackRow
from meeplehall.games.arnak.model.travel import BOOT
from meeplehall.games.arnak.rules.effect import Decision
from meeplehall.games.arnak.rules.effects.assistants import Promote, Recruit
from meeplehall.games.arnak.rules.effects.basic import Choice, Fear, Gain, Seq
from meeplehall.games.arnak.rules.effects.deck import Draw
from meeplehall.games.arnak.rules.effects.expeditions import AtSite
from meeplehall.games.arnak.rules.effects.guardians import OvercomeFree
from meeplehall.games.arnak.rules.effects.market import Buy
from meeplehall.games.arnak.rules.effects.sites import (
    activate,
    why_not_vacant,
)
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import NOT_A_TARGET
from meeplehall.games.arnak.rules.lairs import remove_guardian


def _eruption_obstacle(position: Position, site: int) -> str:
    if level_of(site) != 1 or not position.extras.spare_idols:
        return NOT_A_TARGET
    return why_not_vacant(position, site)


class Eruption(Decision):
    """Activate an unoccupied level I site for the last time."""

    kind: ClassVar = "eruption"
    optional = True
    moves_a_piece = True

    def offer(self, position: Position, moves: list[int]) -> None:
        for site in range(CAMP_COUNT, FIRST_LEVEL_2):
            if not _eruption_obstacle(position, site):
                moves.append(position.move(verbs.ACTIVATE, site))

    def choose(self, position: Position, move: Move) -> None:
        position.push(Erupt(move.target))
        activate(position, move.target)

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is verbs.ACTIVATE:
            return {"code": _eruption_obstacle(position, move.target)}
        return None


class Erupt(AtSite):
    """The tile and its guardian leave the game, and a spare idol marks the place anew."""

    kind: ClassVar = "erupt"
    nests = False
    anchored = True
    moves_a_piece = True

    def run(self, position: Position) -> None:
        extras = position.own_extras()
        idol, extras.spare_idols = extras.spare_idols[-1], extras.spare_idols[:-1]
        guardian = remove_guardian(position, self.site)
        position.set_site_tile(self.site, NONE)
        position.site_idols = replaced(position.site_idols, self.site, idol)
        position.revealed = True
        what = position.rules.names.rewards[idol]
        note(position, "eruption", site=self.site, guardian=guardian, what=what)

    def fits(self, position: Position) -> bool:
        return not _eruption_obstacle(position, self.site)


_COIN_OR_COMPASS: Final = Choice(Gain(COIN), Gain(COMPASS))
_ROWS: Final[list[TrackRow]] = [
    NO_REWARDS,
    TrackRow(_COIN_OR_COMPASS, 1, Recruit(), 0),
    TrackRow(_COIN_OR_COMPASS, 2, Recruit(), 1),
    TrackRow(Gain(2 * COIN), 3, Buy(ARTIFACT, 2), 3),
    TrackRow(Draw(1), 4, Promote(), 3),
    TrackRow(Gain(COMPASS), 8, Promote(), 7),
    TrackRow(Gain(COMPASS), 12, Eruption(), 10),
    TrackRow(Seq(Fear(), Fear()), 20, OvercomeFree(), 13),
]
_SPACES: Final[dict[str, Space]] = {
    "start": Space(0, "1a 1b 1c"),
    "1a": Space([Bridge(2 * TABLET, BOOT)], "2a"),
    "1b": Space([Bridge(ARROWHEAD, BOOT)], "2a 2b"),
    "1c": Space([Bridge(2 * COMPASS, BOOT)], "2b"),
    "2a": Space(COMPASS + JEWEL, "3a 3b", ALWAYS),
    "2b": Space(TABLET + JEWEL, "3b 3c", ALWAYS),
    "3a": Space(2 * ARROWHEAD, "4a", ALWAYS),
    "3b": Space(JEWEL, "4a"),
    "3c": Space(2 * TABLET + ARROWHEAD, "4a", ALWAYS),
    "4a": Space(COIN + COMPASS + TABLET, "5a", ALWAYS),
    "5a": Space(ARROWHEAD + JEWEL, "6a 6b", ONE_EACH),
    "6a": Space([Bridge(2 * TABLET, idol=True)], "7a"),
    "6b": Space([Bridge(COIN + JEWEL, BOOT)], "7a"),
    "7a": Space(TABLET + 2 * ARROWHEAD, "temple", ONE_EACH),
    "temple": Space(2 * JEWEL, ""),
}

LIZARD: Final = Manifest(
    "lizard",
    format=2,
    track=Track(
        "lizard",
        track_spaces(_SPACES, _ROWS),
        _ROWS,
        temple_costs(COIN + COMPASS + TABLET, JEWEL, TABLET + ARROWHEAD),
        temple_places=(28, 26, 25, 24),
        temple_rows=EARLY_TEMPLE_ROWS,
        guardian_row=4,
        spare_idols=4,
    ),
    step_modules=[
        *modules_in("rules.effects", "bridges"),
        *modules_in("content.leaders", "lizard"),
    ],
    unverified={"tracks": ["lizard"]},
)
