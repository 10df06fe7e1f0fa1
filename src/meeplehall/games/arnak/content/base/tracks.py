"""The research tracks that are printed on the board."""

from typing import Final

from meeplehall.games.arnak.content.declare import (
    ALWAYS,
    FROM_3,
    FROM_4,
    NO_REWARDS,
    Space,
    temple_costs,
    track_spaces,
)
from meeplehall.games.arnak.model.components import ARTIFACT
from meeplehall.games.arnak.model.resources import ARROWHEAD, COIN, COMPASS, JEWEL, TABLET
from meeplehall.games.arnak.model.track import Bridge, Track, TrackRow
from meeplehall.games.arnak.rules.effects.assistants import Promote, Recruit, Refresh, Rescue
from meeplehall.games.arnak.rules.effects.basic import Fear, Gain
from meeplehall.games.arnak.rules.effects.deck import Draw, Exile
from meeplehall.games.arnak.rules.effects.guardians import OvercomeFree
from meeplehall.games.arnak.rules.effects.market import FREE, Buy

_BIRD_ROWS: Final[list[TrackRow]] = [
    NO_REWARDS,
    TrackRow(Gain(COIN), 1, Recruit(), 0),
    TrackRow(Gain(COMPASS), 2, Recruit(), 1),
    TrackRow(Gain(COMPASS), 4, Promote(), 2),
    TrackRow(Gain(COMPASS), 6, Promote(), 4),
    TrackRow(Gain(COMPASS), 9, Gain(3 * COMPASS), 6),
    TrackRow(Draw(1), 12, Buy(ARTIFACT, FREE), 8),
    TrackRow(Gain(COMPASS), 16, OvercomeFree(), 10),
]
_BIRD_SPACES: Final[dict[str, Space]] = {
    "start": Space(0, "1a 1b"),
    "1a": Space(COMPASS + ARROWHEAD, "2a 2b"),
    "1b": Space(JEWEL, "2b"),
    "2a": Space(JEWEL, "3a", ALWAYS),
    "2b": Space(TABLET + ARROWHEAD, "3a", ALWAYS),
    "3a": Space(2 * TABLET + ARROWHEAD, "4a 4b 4c", FROM_4),
    "4a": Space(COIN + TABLET + ARROWHEAD, "5a", ALWAYS),
    "4b": Space(TABLET + JEWEL, "5a", ALWAYS),
    "4c": Space(2 * ARROWHEAD, "5a", ALWAYS),
    "5a": Space(COIN + JEWEL, "6a 6b", FROM_4),
    "6a": Space(COMPASS + JEWEL, "7a", ALWAYS),
    "6b": Space(2 * TABLET + ARROWHEAD, "7a 7b", ALWAYS),
    "7a": Space(COIN + TABLET + ARROWHEAD, "temple", FROM_3),
    "7b": Space(TABLET + JEWEL, "temple", FROM_3),
    "temple": Space(COIN + COMPASS + JEWEL, ""),
}
BIRD: Final = Track(
    "bird",
    track_spaces(_BIRD_SPACES, _BIRD_ROWS),
    _BIRD_ROWS,
    temple_costs(COIN + 2 * TABLET, JEWEL, COMPASS + ARROWHEAD),
)

_SNAKE_ROWS: Final[list[TrackRow]] = [
    NO_REWARDS,
    TrackRow(Gain(COIN), 1, Recruit(), 0),
    TrackRow(Gain(2 * COIN), 2, Exile(), 3),
    TrackRow(Draw(1), 3, Promote(), 4),
    TrackRow(Rescue(), 4, Buy(ARTIFACT, FREE), 5),
    TrackRow(Promote(), 5, Refresh(), 8),
    TrackRow(Fear(), 10, Draw(1), 12),
    TrackRow(Fear(), 15, Gain(JEWEL), 15),
]
_SNAKE_SPACES: Final[dict[str, Space]] = {
    "start": Space(0, "1a 1b"),
    "1a": Space(COMPASS + 2 * TABLET, "2a 2b"),
    "1b": Space(JEWEL, "2b 2c"),
    "2a": Space(COIN + COMPASS + ARROWHEAD, "3a", ALWAYS),
    "2b": Space(TABLET + JEWEL, "3a 3b", FROM_3),
    "2c": Space(2 * ARROWHEAD, "3b", ALWAYS),
    "3a": Space(2 * TABLET + ARROWHEAD, "4a", ALWAYS),
    "3b": Space(COIN + JEWEL, "4a", ALWAYS),
    "4a": Space([Bridge(0, idol=True)], "5a 5b"),
    "5a": Space(2 * ARROWHEAD, "6a 6b", FROM_4),
    "5b": Space(TABLET + JEWEL, "6b", FROM_4),
    "6a": Space(TABLET + JEWEL, "7a", ALWAYS),
    "6b": Space(COMPASS + 3 * TABLET, "7a", ALWAYS),
    "7a": Space(COIN + TABLET + ARROWHEAD, "temple", (2, 3, 3)),
    "temple": Space(COMPASS + ARROWHEAD + JEWEL, ""),
}
SNAKE: Final = Track(
    "snake",
    track_spaces(_SNAKE_SPACES, _SNAKE_ROWS),
    _SNAKE_ROWS,
    temple_costs(COMPASS + 2 * TABLET, JEWEL, COIN + ARROWHEAD),
    rescue_row=4,
)
