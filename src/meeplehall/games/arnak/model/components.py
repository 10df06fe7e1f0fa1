"""The shapes of the components. `cards`, `tiles` and `sides` declare them."""

from dataclasses import dataclass
from typing import Final

from meeplehall.games.arnak.model.piles import Pile
from meeplehall.games.arnak.model.step import Step

STARTING: Final = 0
ITEM: Final = 1
ARTIFACT: Final = 2
CARD_KIND_NAMES: Final[list[str]] = ["starting", "item", "artifact"]

FEAR: Final = 0
FEAR_CARDS: Final = 19
# Cards below this number are the starting ones, the only cards that come in several copies.
STARTING_CARDS: Final = 5

ROUNDS: Final = 5
ROW_SIZE: Final = 6
HAND_SIZE: Final = 5
ARCHAEOLOGISTS: Final = 2
MOST_ASSISTANTS: Final = 2

# Effects that last until the round ends, as bits.
NO_FEAR: Final = 1
ALL_PLANES: Final = 2
LASTING_NAMES: Final[list[str]] = ["no-fear", "all-planes"]


@dataclass(frozen=True)
class Card:
    name: str
    kind: int
    cost: int
    points: int
    travel: int
    effect: Step | None
    free: bool
    once: bool


@dataclass(frozen=True)
class Guardian:
    cost: int
    travel_cost: int = 0
    discard: bool = False
    boon: Step | None = None
    boon_travel: int = 0
    boon_needs_deck: bool = False


@dataclass(frozen=True)
class AssistantSide:
    effect: Step
    # Icons that it can give in a payment instead.
    travel: int = 0


@dataclass(frozen=True)
class Assistant:
    silver: AssistantSide
    gold: AssistantSide
    main_action: bool = False


@dataclass(frozen=True)
class TrackSpace:
    row: int
    cost: int
    costs_idol: bool
    leads_to: Pile
    # How many face-up bonus tiles it gets with 2, 3 and 4 players.
    bonus_tiles: Pile


@dataclass(frozen=True)
class TrackRow:
    glass_reward: Step | None
    glass_points: int
    notebook_reward: Step | None
    notebook_points: int


@dataclass(frozen=True)
class Route:
    """A travel cost, and the set of island spaces that have it."""

    cost: int
    spaces: int


@dataclass(frozen=True)
class Side:
    name: str
    # By island space, and the same again by cost.
    travel_costs: Pile
    routes: list[Route]
    # By track space; a space that this side lacks has row -1.
    track: list[TrackSpace]
    rows: list[TrackRow]
    temple_costs: Pile
    rescue_row: int


@dataclass(frozen=True)
class Box:
    """Everything printed, for one side and one set of house rules."""

    side: Side
    cards: list[Card]
    camps: list[Step]
    site_tiles: list[Step]
    guardians: list[Guardian]
    assistants: list[Assistant]
    rewards: list[Step]
    idol_slots: list[Step]
    # Sets of assistants and of guardians, as bits.
    main_action_assistants: int
    travel_assistants: int
    travel_boons: int
    boons_needing_deck: int
