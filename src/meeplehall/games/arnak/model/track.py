"""The shape of a research track, and of the temple at its top."""

from dataclasses import dataclass
from typing import Final

from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import Pile
from meeplehall.games.arnak.model.step import Step

# Every track numbers these spaces alike, whether or not it has them. Any others follow.
COMMON_SPACES: Final[list[str]] = [
    "start",
    *["1a", "1b", "2a", "2b", "2c", "3a", "3b", "4a", "4b", "4c"],
    *["5a", "5b", "6a", "6b", "7a", "7b"],
    "temple",
]
START: Final = 0
TEMPLE: Final = 17
TEMPLE_ROW: Final = 8

TEMPLE_STACK_NAMES: Final[list[str]] = ["2-left", "2-middle", "2-right", "6-left", "6-right", "11"]
TEMPLE_STACK_POINTS: Final[list[int]] = [2, 2, 2, 6, 6, 11]
# The `temple_rows` of a track whose smaller tiles can be bought from below the temple.
EARLY_TEMPLE_ROWS: Final[Pile] = (6, 6, 6, 7, 7, TEMPLE_ROW)


@dataclass(frozen=True)
class Bridge:
    """What it costs to enter a space."""

    cost: int
    travel: int = 0
    idol: bool = False
    discard: bool = False
    # Where a space has two: `left` or `right`, and the spaces that this one is reached from.
    side: str = ""
    origins: tuple[str, ...] = ()


@dataclass(frozen=True)
class TrackRow:
    glass_reward: Step | None
    glass_points: int
    notebook_reward: Step | None
    notebook_points: int


@dataclass(frozen=True)
class TrackSpace:
    name: str
    # NONE if this track lacks the space.
    row: int
    bridges: list[Bridge]
    glass_to: Pile
    notebook_to: Pile
    # Its row's, unless it has its own.
    rewards: TrackRow
    # How many bonus tiles it gets with 2, 3 and 4 players.
    bonus_tiles: Pile
    bonus_face_down: bool


@dataclass(frozen=True)
class Track:
    name: str
    spaces: list[TrackSpace]
    rows: list[TrackRow]
    temple_costs: Pile
    temple_places: Pile = (23, 21, 20, 19)
    # By temple stack, the lowest row from which a glass may buy its tiles. The first is the least.
    temple_rows: Pile = (8, 8, 8, 8, 8, 8)
    rescue_row: int = NONE
    guardian_row: int = NONE
    # The cost of the artifact that is laid on the track, if one is.
    artifact_cost: int = NONE
    spare_idols: int = 0
