"""The two sides of the board: travel costs, research tracks and temple costs."""

from typing import Final

from meeplehall.games.arnak.model.components import ARTIFACT, Route, Side, TrackRow, TrackSpace
from meeplehall.games.arnak.model.island import CAMP_COUNT
from meeplehall.games.arnak.model.names import NONE, TEMPLE_ROW, TRACK_NAMES
from meeplehall.games.arnak.model.piles import Pile, bits_where
from meeplehall.games.arnak.model.resources import ARROWHEAD, COIN, COMPASS, JEWEL, TABLET
from meeplehall.games.arnak.model.travel import BOOT, CAR, PLANE, SHIP
from meeplehall.games.arnak.rules.effects.assistants import Promote, Recruit, Refresh, Rescue
from meeplehall.games.arnak.rules.effects.basic import Fear, Gain
from meeplehall.games.arnak.rules.effects.deck import Draw, Exile
from meeplehall.games.arnak.rules.effects.guardians import OvercomeFree
from meeplehall.games.arnak.rules.effects.market import FREE, Buy

# Bonus tiles on a space with 2, 3 and 4 players.
_NEVER: Final = (0, 0, 0)
_ALWAYS: Final = (1, 1, 1)
_FROM_3: Final = (0, 1, 1)
_FROM_4: Final = (0, 0, 1)

_NO_REWARDS: Final = TrackRow(None, 0, None, 0)


def _track(spaces: dict[str, tuple[int, str, Pile]], idol_bridge: str = "") -> list[TrackSpace]:
    """Build a track from each space's cost, the spaces that it leads to, and its bonus tiles."""
    track: list[TrackSpace] = []
    for name in TRACK_NAMES:
        cost, links, bonus = spaces.get(name, (0, "", _NEVER))
        row = 0 if name == "start" else TEMPLE_ROW if name == "temple" else int(name[0])
        leads_to = tuple([TRACK_NAMES.index(link) for link in links.split()])
        track.append(
            TrackSpace(row if name in spaces else NONE, cost, name == idol_bridge, leads_to, bonus)
        )
    return track


def _travel_costs(upper_row: list[int], summit_row: list[int]) -> Pile:
    return tuple([BOOT, 2 * BOOT] * CAMP_COUNT + [CAR, CAR, SHIP, SHIP] + upper_row + summit_row)


def _routes(costs: Pile) -> list[Route]:
    return [
        Route(cost, bits_where([each == cost for each in costs])) for cost in sorted(set(costs))
    ]


def _temple_costs(left: int, middle: int, right: int) -> Pile:
    return (left, middle, right, left + middle, middle + right, left + middle + right)


_BIRD_TRAVEL: Final = _travel_costs([CAR, CAR, SHIP, SHIP], [2 * CAR, 2 * CAR, 2 * SHIP, 2 * SHIP])
_SNAKE_TRAVEL: Final = _travel_costs(
    [CAR, 2 * BOOT, PLANE, SHIP], [2 * CAR, BOOT + PLANE, CAR + SHIP, 2 * SHIP]
)

BIRD: Final = Side(
    name="bird",
    travel_costs=_BIRD_TRAVEL,
    routes=_routes(_BIRD_TRAVEL),
    track=_track(
        {
            "start": (0, "1a 1b", _NEVER),
            "1a": (COMPASS + ARROWHEAD, "2a 2b", _NEVER),
            "1b": (JEWEL, "2b", _NEVER),
            "2a": (JEWEL, "3a", _ALWAYS),
            "2b": (TABLET + ARROWHEAD, "3a", _ALWAYS),
            "3a": (2 * TABLET + ARROWHEAD, "4a 4b 4c", _FROM_4),
            "4a": (COIN + TABLET + ARROWHEAD, "5a", _ALWAYS),
            "4b": (TABLET + JEWEL, "5a", _ALWAYS),
            "4c": (2 * ARROWHEAD, "5a", _ALWAYS),
            "5a": (COIN + JEWEL, "6a 6b", _FROM_4),
            "6a": (COMPASS + JEWEL, "7a", _ALWAYS),
            "6b": (2 * TABLET + ARROWHEAD, "7a 7b", _ALWAYS),
            "7a": (COIN + TABLET + ARROWHEAD, "temple", _FROM_3),
            "7b": (TABLET + JEWEL, "temple", _FROM_3),
            "temple": (COIN + COMPASS + JEWEL, "", _NEVER),
        }
    ),
    rows=[
        _NO_REWARDS,
        TrackRow(Gain(COIN), 1, Recruit(), 0),
        TrackRow(Gain(COMPASS), 2, Recruit(), 1),
        TrackRow(Gain(COMPASS), 4, Promote(), 2),
        TrackRow(Gain(COMPASS), 6, Promote(), 4),
        TrackRow(Gain(COMPASS), 9, Gain(3 * COMPASS), 6),
        TrackRow(Draw(1), 12, Buy(ARTIFACT, FREE), 8),
        TrackRow(Gain(COMPASS), 16, OvercomeFree(), 10),
    ],
    temple_costs=_temple_costs(COIN + 2 * TABLET, JEWEL, COMPASS + ARROWHEAD),
    rescue_row=NONE,
)

SNAKE: Final = Side(
    name="snake",
    travel_costs=_SNAKE_TRAVEL,
    routes=_routes(_SNAKE_TRAVEL),
    track=_track(
        {
            "start": (0, "1a 1b", _NEVER),
            "1a": (COMPASS + 2 * TABLET, "2a 2b", _NEVER),
            "1b": (JEWEL, "2b 2c", _NEVER),
            "2a": (COIN + COMPASS + ARROWHEAD, "3a", _ALWAYS),
            "2b": (TABLET + JEWEL, "3a 3b", _FROM_3),
            "2c": (2 * ARROWHEAD, "3b", _ALWAYS),
            "3a": (2 * TABLET + ARROWHEAD, "4a", _ALWAYS),
            "3b": (COIN + JEWEL, "4a", _ALWAYS),
            "4a": (0, "5a 5b", _NEVER),
            "5a": (2 * ARROWHEAD, "6a 6b", _FROM_4),
            "5b": (TABLET + JEWEL, "6b", _FROM_4),
            "6a": (TABLET + JEWEL, "7a", _ALWAYS),
            "6b": (COMPASS + 3 * TABLET, "7a", _ALWAYS),
            "7a": (COIN + TABLET + ARROWHEAD, "temple", (2, 3, 3)),
            "temple": (COMPASS + ARROWHEAD + JEWEL, "", _NEVER),
        },
        idol_bridge="4a",
    ),
    rows=[
        _NO_REWARDS,
        TrackRow(Gain(COIN), 1, Recruit(), 0),
        TrackRow(Gain(2 * COIN), 2, Exile(), 3),
        TrackRow(Draw(1), 3, Promote(), 4),
        TrackRow(Rescue(), 4, Buy(ARTIFACT, FREE), 5),
        TrackRow(Promote(), 5, Refresh(), 8),
        TrackRow(Fear(), 10, Draw(1), 12),
        TrackRow(Fear(), 15, Gain(JEWEL), 15),
    ],
    temple_costs=_temple_costs(COMPASS + 2 * TABLET, JEWEL, COIN + ARROWHEAD),
    rescue_row=4,
)

SIDES: Final[dict[str, Side]] = {"bird": BIRD, "snake": SNAKE}
