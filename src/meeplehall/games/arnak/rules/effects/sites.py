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
from meeplehall.games.arnak.model.position import SiteStack, Table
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


def activate(table: Table, site: int, cost: int = 0) -> None:
    note(table, "activate", site=site)
    effect = table.site_effect(site)
    resolve(table, Trade(cost, effect) if cost else effect, "site", SITE_NAMES[site])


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

    def _obstacle(self, table: Table, site: int) -> str:
        if self.targets == "own":
            return "" if table.me.spaces & spaces_at(site) else NOT_THERE
        if self.targets == "level-1":
            if level_of(site) != 1:
                return NOT_A_TARGET
            return "" if table.is_open(site) else NOT_DISCOVERED
        if site >= CAMP_COUNT or site == self.other_than:
            return NOT_A_TARGET
        if self.targets == "unoccupied-camp" and table.occupied_spaces() & spaces_at(site):
            return SITE_OCCUPIED
        return ""

    def offer(self, table: Table, moves: list[int]) -> None:
        for site in range(SITE_COUNT):
            if not self._obstacle(table, site):
                moves.append(mv.ACTIVATE + site)

    def choose(self, table: Table, move: int) -> None:
        site = move - mv.ACTIVATE
        if self.count > 1:
            table.push(Activate(self.targets, self.count - 1, site, self.level_2_cost))
        activate(table, site, self.level_2_cost if level_of(site) == 2 else 0)

    def explain(self, table: Table, move: int) -> Reason | None:
        if mv.ACTIVATE <= move < mv.SHIFT:
            return {"code": self._obstacle(table, move - mv.ACTIVATE)}
        return None

    def details(self) -> dict[str, Any]:
        return {
            "targets": self.targets,
            "count": self.count,
            "other_than": None if self.other_than == NONE else SITE_NAMES[self.other_than],
            "level_2_cost": amount_data(self.level_2_cost),
        }


def _destinations(table: Table, top_level: int, origin: int) -> int:
    in_reach = AT_CAMPS | AT_LEVEL_1 if top_level == 1 else AT_CAMPS
    return in_reach & table.free_spaces() & ~table.undiscovered & ~spaces_at(site_of(origin))


def _explain_lift(table: Table, move: int) -> Reason | None:
    if mv.LIFT <= move < mv.MOVE_TO:
        return {"code": NOT_A_TARGET if has(table.me.spaces, move - mv.LIFT) else NOT_THERE}
    return None


class Relocate(Decision):
    """Pick an archaeologist to move to a site of at most `top_level`, which is then activated."""

    kind = "relocate"
    eager = True

    def __init__(self, top_level: int) -> None:
        self.top_level = top_level

    def offer(self, table: Table, moves: list[int]) -> None:
        for space in members(table.me.spaces):
            if _destinations(table, self.top_level, space):
                moves.append(mv.LIFT + space)

    def choose(self, table: Table, move: int) -> None:
        table.push(RelocateTo(self.top_level, move - mv.LIFT))

    def explain(self, table: Table, move: int) -> Reason | None:
        return _explain_lift(table, move)

    def details(self) -> dict[str, Any]:
        return {"top_level": self.top_level}


class RelocateTo(Decision):
    kind = "relocate-to"

    def __init__(self, top_level: int, origin: int) -> None:
        self.top_level = top_level
        self.origin = origin

    def offer(self, table: Table, moves: list[int]) -> None:
        add_members(_destinations(table, self.top_level, self.origin), mv.MOVE_TO, moves)

    def choose(self, table: Table, move: int) -> None:
        space = move - mv.MOVE_TO
        table.me.spaces = table.me.spaces & ~(1 << self.origin) | 1 << space
        note(table, "lift", space=self.origin)
        note(table, "move", space=space)
        activate(table, site_of(space))

    def explain(self, table: Table, move: int) -> Reason | None:
        if mv.MOVE_TO <= move < mv.DISCOVER:
            return why_not_free(table, move - mv.MOVE_TO) or {"code": NOT_A_TARGET}
        return None

    def details(self) -> dict[str, Any]:
        return {"top_level": self.top_level, "origin": SPACE_NAMES[self.origin]}


class Recall(Decision):
    """Take a placed archaeologist home."""

    kind = "recall"
    eager = True

    def offer(self, table: Table, moves: list[int]) -> None:
        add_members(table.me.spaces, mv.LIFT, moves)

    def choose(self, table: Table, move: int) -> None:
        table.me.spaces &= ~(1 << (move - mv.LIFT))
        note(table, "recall", space=move - mv.LIFT)

    def explain(self, table: Table, move: int) -> Reason | None:
        return _explain_lift(table, move)


class ResolveTopTile(Step):
    """Show the top tile of that level, resolve it, and put it under its stack."""

    kind = "resolve-top-tile"

    def __init__(self, level: int) -> None:
        self.level = level

    def run(self, table: Table) -> None:
        stack = table.site_stack(self.level)
        if not stack.tiles:
            return
        tile = stack.tiles[-1]
        known = min(stack.known_at_bottom + 1, len(stack.tiles))
        table.set_site_stack(self.level, SiteStack((tile, *stack.tiles[:-1]), known))
        table.revealed = True
        note(table, "show-tile", what=SITE_TILE_NAMES[tile])
        resolve(table, table.box.site_tiles[tile], "tile", SITE_TILE_NAMES[tile])

    def details(self) -> dict[str, Any]:
        return {"level": self.level}
