"""Effects that use sites without sending an archaeologist from home."""

from typing import Any, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.island import (
    AT_CAMPS,
    AT_LEVEL_1,
    CAMP_COUNT,
    SITE_COUNT,
    SITE_NAMES,
    SPACE_NAMES,
    level_of,
    site_of,
    spaces_at,
)
from meeplehall.games.arnak.model.names import NONE, SITE_TILE_NAMES
from meeplehall.games.arnak.model.piles import add_members, has, members
from meeplehall.games.arnak.model.position import SiteStack, Position
from meeplehall.games.arnak.model.resources import amount_data
from meeplehall.games.arnak.model.step import Decision, Step
from meeplehall.games.arnak.rules.effects.basic import Trade, resolve
from meeplehall.games.arnak.rules.effects.expeditions import why_not_free
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import NOT_A_TARGET

ACTIVATION_TARGETS: Final[list[str]] = ["camp", "unoccupied-camp", "level-1", "own"]
NOT_DISCOVERED: Final = "not-discovered"
NOT_THERE: Final = "not-there"
SITE_OCCUPIED: Final = "site-occupied"


def activate(position: Position, site: int, cost: int = 0) -> None:
    note(position, "activate", site=site)
    effect = position.site_effect(site)
    resolve(position, Trade(cost, effect) if cost else effect, "site", SITE_NAMES[site])


class Activate(Decision):
    """Activate `count` different sites among the `targets`, paying first for one of level II."""

    kind = "activate"

    def __init__(
        self, targets: str, count: int = 1, other_than: int = NONE, level_2_cost: int = 0
    ) -> None:
        self.targets = targets
        self.count = count
        self.other_than = other_than
        self.level_2_cost = level_2_cost

    def _obstacle(self, position: Position, site: int) -> str:
        if self.targets == "own":
            return "" if position.me.spaces & spaces_at(site) else NOT_THERE
        if self.targets == "level-1":
            if level_of(site) != 1:
                return NOT_A_TARGET
            return "" if position.is_open(site) else NOT_DISCOVERED
        if site >= CAMP_COUNT or site == self.other_than:
            return NOT_A_TARGET
        if self.targets == "unoccupied-camp" and position.occupied_spaces() & spaces_at(site):
            return SITE_OCCUPIED
        return ""

    def offer(self, position: Position, moves: list[int]) -> None:
        for site in range(SITE_COUNT):
            if not self._obstacle(position, site):
                moves.append(mv.ACTIVATE + site)

    def choose(self, position: Position, move: int) -> None:
        site = move - mv.ACTIVATE
        if self.count > 1:
            position.push(Activate(self.targets, self.count - 1, site, self.level_2_cost))
        activate(position, site, self.level_2_cost if level_of(site) == 2 else 0)

    def explain(self, position: Position, move: int) -> Reason | None:
        if mv.ACTIVATE <= move < mv.SHIFT:
            return {"code": self._obstacle(position, move - mv.ACTIVATE)}
        return None

    def details(self) -> dict[str, Any]:
        return {
            "targets": self.targets,
            "count": self.count,
            "other_than": None if self.other_than == NONE else SITE_NAMES[self.other_than],
            "level_2_cost": amount_data(self.level_2_cost),
        }


def _destinations(position: Position, top_level: int, origin: int) -> int:
    in_reach = AT_CAMPS | AT_LEVEL_1 if top_level == 1 else AT_CAMPS
    return in_reach & position.free_spaces() & ~position.undiscovered & ~spaces_at(site_of(origin))


def _explain_lift(position: Position, move: int) -> Reason | None:
    if mv.LIFT <= move < mv.MOVE_TO:
        return {"code": NOT_A_TARGET if has(position.me.spaces, move - mv.LIFT) else NOT_THERE}
    return None


class Relocate(Decision):
    """Pick an archaeologist to move to a site of at most `top_level`, which is then activated."""

    kind = "relocate"
    eager = True

    def __init__(self, top_level: int) -> None:
        self.top_level = top_level

    def offer(self, position: Position, moves: list[int]) -> None:
        for space in members(position.me.spaces):
            if _destinations(position, self.top_level, space):
                moves.append(mv.LIFT + space)

    def choose(self, position: Position, move: int) -> None:
        position.push(RelocateTo(self.top_level, move - mv.LIFT))

    def explain(self, position: Position, move: int) -> Reason | None:
        return _explain_lift(position, move)

    def details(self) -> dict[str, Any]:
        return {"top_level": self.top_level}


class RelocateTo(Decision):
    kind = "relocate-to"

    def __init__(self, top_level: int, origin: int) -> None:
        self.top_level = top_level
        self.origin = origin

    def offer(self, position: Position, moves: list[int]) -> None:
        add_members(_destinations(position, self.top_level, self.origin), mv.MOVE_TO, moves)

    def choose(self, position: Position, move: int) -> None:
        space = move - mv.MOVE_TO
        position.me.spaces = position.me.spaces & ~(1 << self.origin) | 1 << space
        note(position, "lift", space=self.origin)
        note(position, "move", space=space)
        activate(position, site_of(space))

    def explain(self, position: Position, move: int) -> Reason | None:
        if mv.MOVE_TO <= move < mv.DISCOVER:
            return why_not_free(position, move - mv.MOVE_TO) or {"code": NOT_A_TARGET}
        return None

    def details(self) -> dict[str, Any]:
        return {"top_level": self.top_level, "origin": SPACE_NAMES[self.origin]}


class Recall(Decision):
    """Take a placed archaeologist home."""

    kind = "recall"
    eager = True

    def offer(self, position: Position, moves: list[int]) -> None:
        add_members(position.me.spaces, mv.LIFT, moves)

    def choose(self, position: Position, move: int) -> None:
        position.me.spaces &= ~(1 << (move - mv.LIFT))
        note(position, "recall", space=move - mv.LIFT)

    def explain(self, position: Position, move: int) -> Reason | None:
        return _explain_lift(position, move)


class ResolveTopTile(Step):
    """Show the top tile of that level, resolve it, and put it under its stack."""

    kind = "resolve-top-tile"

    def __init__(self, level: int) -> None:
        self.level = level

    def run(self, position: Position) -> None:
        stack = position.site_stack(self.level)
        if not stack.tiles:
            return
        tile = stack.tiles[-1]
        known = min(stack.known_at_bottom + 1, len(stack.tiles))
        position.set_site_stack(self.level, SiteStack((tile, *stack.tiles[:-1]), known))
        position.revealed = True
        note(position, "show-tile", what=SITE_TILE_NAMES[tile])
        resolve(position, position.rules.site_tiles[tile], "tile", SITE_TILE_NAMES[tile])

    def details(self) -> dict[str, Any]:
        return {"level": self.level}
