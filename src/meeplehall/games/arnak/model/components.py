"""The shapes of the components. The modules in `content/` declare them."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Final

from meeplehall.games.arnak.model.pieces import Pieces
from meeplehall.games.arnak.model.step import Step

STARTING: Final = 0
ITEM: Final = 1
ARTIFACT: Final = 2
CARD_KIND_NAMES: Final[list[str]] = ["starting", "item", "artifact"]

FEAR: Final = 0
FEAR_CARDS: Final = 19
# Only the cards below this number come in several copies.
COMMON_CARDS: Final = 5

ROUNDS: Final = 5
ROW_SIZE: Final = 6
HAND_SIZE: Final = 5
MOST_ASSISTANTS: Final = 2

# Effects that last until the round ends, as bits.
NO_FEAR: Final = 1
ALL_PLANES: Final = 2
ITEMS_ON_TOP: Final = 4
LASTING_NAMES: Final[list[str]] = ["no-fear", "all-planes", "items-on-top"]

LEFT: Final = "left"
RIGHT: Final = "right"
# The colours of the rival's tiles, from the gentlest.
GREEN: Final = 0
RED: Final = 1
PURPLE: Final = 2


@dataclass(frozen=True)
class Card:
    name: str
    kind: int
    cost: int
    points: int
    travel: int
    effect: Step | None
    free: bool = False
    once: bool = False
    # It is played only in answer to a step that offers it.
    reaction: bool = False
    # What it does when it is not played from the hand, if that differs.
    effect_unheld: Step | None = None
    on_exile: Step | None = None


@dataclass(frozen=True)
class SiteTile:
    name: str
    level: int
    effect: Step


@dataclass(frozen=True)
class Guardian:
    name: str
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
    name: str
    silver: AssistantSide
    gold: AssistantSide
    main_action: bool = False


@dataclass(frozen=True)
class Reward:
    """What an idol or a research bonus tile shows."""

    name: str
    effect: Step


@dataclass(frozen=True)
class SlotEffect:
    """What an idol can be put in a slot for."""

    name: str
    effect: Step
    blue: bool = False
    main_action: bool = False


@dataclass(frozen=True)
class Slot:
    points: int
    blue: bool = False
    gives_fear: bool = False


@dataclass(frozen=True)
class PlayerBoard:
    name: str
    deck: list[str]
    slots: list[Slot]
    archaeologists: int = 2
    # Otherwise the slots fill from the left.
    slots_in_any_order: bool = False
    blue_effects: list[SlotEffect] = field(default_factory=list)
    # By round, once the hand is drawn: a step that neither asks nor holds others.
    round_start: dict[int, Step] = field(default_factory=dict)
    new_pieces: Callable[[], Pieces] | None = None


@dataclass(frozen=True)
class RivalTile:
    name: str
    action: str
    arrow: str
    colour: int = GREEN
    resource: int = 0
    # For each round: the level that it discovers (0 for none), and whether a guardian wakes.
    discoveries: tuple[tuple[int, bool], ...] = ()
    # What each of the rival's idols scores on top, while this tile is in the game.
    idol_bonus: int = 0
