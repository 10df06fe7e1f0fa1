"""Short ways to declare cards, assistants and research tracks."""

from typing import Final

from meeplehall.games.arnak.model.components import (
    ARTIFACT,
    ITEM,
    STARTING,
    Assistant,
    AssistantSide,
    Card,
)
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import Pile
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.track import (
    COMMON_SPACES,
    TEMPLE_ROW,
    Bridge,
    TrackRow,
    TrackSpace,
)
from meeplehall.games.arnak.model.travel import PLANE

# Bonus tiles on a space with 2, 3 and 4 players.
NEVER: Final = (0, 0, 0)
ALWAYS: Final = (1, 1, 1)
FROM_3: Final = (0, 1, 1)
FROM_4: Final = (0, 0, 1)
ONE_EACH: Final = (2, 3, 4)

NO_REWARDS: Final = TrackRow(None, 0, None, 0)


def starting(name: str, travel: int, effect: Step | None, points: int = 0) -> Card:
    return Card(name, STARTING, 0, points, travel, effect, free=effect is not None)


def item(
    name: str,
    cost: int,
    points: int,
    travel: int,
    effect: Step,
    *,
    free: bool = False,
    once: bool = False,
) -> Card:
    return Card(name, ITEM, cost, points, travel, effect, free, once)


def artifact(
    name: str,
    cost: int,
    points: int,
    effect: Step,
    *,
    travel: int = PLANE,
    unheld: Step | None = None,
) -> Card:
    return Card(name, ARTIFACT, cost, points, travel, effect, effect_unheld=unheld)


def assistant(
    name: str, silver: Step, gold: Step, travel: int = 0, main_action: bool = False
) -> Assistant:
    """Its gold side gives twice the `travel`."""
    return Assistant(
        name, AssistantSide(silver, travel), AssistantSide(gold, 2 * travel), main_action
    )


class Space:
    """A research space: its cost or bridges, the spaces that it leads to, and its bonus tiles."""

    def __init__(
        self,
        cost: int | list[Bridge],
        links: str,
        bonus_tiles: Pile = NEVER,
        *,
        face_down: bool = False,
        notebook_links: str | None = None,
        rewards: TrackRow | None = None,
    ) -> None:
        self.bridges = [Bridge(cost)] if isinstance(cost, int) else cost
        self.links = links.split()
        self.notebook_links = self.links if notebook_links is None else notebook_links.split()
        self.bonus_tiles = bonus_tiles
        self.face_down = face_down
        self.rewards = rewards


def track_spaces(spaces: dict[str, Space], rows: list[TrackRow]) -> list[TrackSpace]:
    """A space is named by its row and a letter. `rows` begins with the start's."""
    names = COMMON_SPACES + [name for name in spaces if name not in COMMON_SPACES]
    built: list[TrackSpace] = []
    for name in names:
        space = spaces.get(name) or Space(0, "")
        row = 0 if name == "start" else TEMPLE_ROW if name == "temple" else int(name[0])
        built.append(
            TrackSpace(
                name,
                row if name in spaces else NONE,
                space.bridges,
                tuple([names.index(link) for link in space.links]),
                tuple([names.index(link) for link in space.notebook_links]),
                space.rewards or (NO_REWARDS if row == TEMPLE_ROW else rows[row]),
                space.bonus_tiles,
                space.face_down,
            )
        )
    return built


def temple_costs(left: int, middle: int, right: int) -> Pile:
    return (left, middle, right, left + middle, middle + right, left + middle + right)
