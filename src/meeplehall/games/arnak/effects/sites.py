"""Effects that use sites without sending an archaeologist from home."""

from typing import Any, Final

from meeplehall.games.arnak import moves as mv
from meeplehall.games.arnak.effects.basic import Trade
from meeplehall.games.arnak.effects.expeditions import space_obstacle
from meeplehall.games.arnak.island import (
    CAMP_COUNT,
    SITE_COUNT,
    SITE_NAMES,
    SPACE_COUNT,
    SPACE_NAMES,
    level_of,
    site_of,
    spaces_at,
)
from meeplehall.games.arnak.log import note
from meeplehall.games.arnak.names import NONE, SITE_TILE_NAMES
from meeplehall.games.arnak.piles import members
from meeplehall.games.arnak.resources import COMPASS
from meeplehall.games.arnak.step import Decision, Step
from meeplehall.games.arnak.table import SiteStack, Table

ACTIVATION_TARGETS: Final[list[str]] = ["camp", "unoccupied-camp", "level-1", "own"]
_OWN_LEVEL_2_COST: Final = 2 * COMPASS


def activate(table: Table, site: int) -> None:
    note(table, "activate", site=site)
    table.push(table.site_effect(site))


class Activate(Decision):
    """Activate `count` different sites among the `targets`."""

    kind = "activate"

    def __init__(self, targets: str, count: int = 1, other_than: int = NONE) -> None:
        self.targets = targets
        self.count = count
        self.other_than = other_than

    def _is_target(self, table: Table, site: int) -> bool:
        if self.targets == "own":
            return table.me.spaces & spaces_at(site) != 0
        if self.targets == "level-1":
            return level_of(site) == 1
        if self.targets == "unoccupied-camp" and table.occupied_spaces() & spaces_at(site):
            return False
        return site < CAMP_COUNT

    def offer(self, table: Table, moves: list[int]) -> None:
        for site in range(SITE_COUNT):
            if site != self.other_than and table.is_open(site) and self._is_target(table, site):
                moves.append(mv.ACTIVATE + site)

    def choose(self, table: Table, move: int) -> None:
        site = move - mv.ACTIVATE
        if self.count > 1:
            table.push(Activate(self.targets, self.count - 1, site))
        activate(table, site)
        if level_of(site) == 2:
            table.push(Trade(_OWN_LEVEL_2_COST, table.stack.pop()))

    def details(self) -> dict[str, Any]:
        other_than = None if self.other_than == NONE else SITE_NAMES[self.other_than]
        return {"targets": self.targets, "count": self.count, "other_than": other_than}


class Relocate(Decision):
    """Pick an archaeologist to move to a site of at most `top_level`, which is then activated."""

    kind = "relocate"
    eager = True

    def __init__(self, top_level: int) -> None:
        self.top_level = top_level

    def offer(self, table: Table, moves: list[int]) -> None:
        for space in members(table.me.spaces):
            destinations: list[int] = []
            RelocateTo(self.top_level, space).offer(table, destinations)
            if destinations:
                moves.append(mv.LIFT + space)

    def choose(self, table: Table, move: int) -> None:
        table.push(RelocateTo(self.top_level, move - mv.LIFT))

    def details(self) -> dict[str, Any]:
        return {"top_level": self.top_level}


class RelocateTo(Decision):
    kind = "relocate-to"

    def __init__(self, top_level: int, origin: int) -> None:
        self.top_level = top_level
        self.origin = origin

    def offer(self, table: Table, moves: list[int]) -> None:
        occupied = table.occupied_spaces()
        for space in range(SPACE_COUNT):
            site = site_of(space)
            in_reach = site != site_of(self.origin) and level_of(site) <= self.top_level
            if in_reach and table.is_open(site) and not space_obstacle(table, space, occupied):
                moves.append(mv.MOVE_TO + space)

    def choose(self, table: Table, move: int) -> None:
        space = move - mv.MOVE_TO
        table.me.spaces = table.me.spaces & ~(1 << self.origin) | 1 << space
        note(table, "lift", space=self.origin)
        note(table, "move", space=space)
        activate(table, site_of(space))

    def details(self) -> dict[str, Any]:
        return {"top_level": self.top_level, "origin": SPACE_NAMES[self.origin]}


class Recall(Decision):
    """Take a placed archaeologist home."""

    kind = "recall"
    eager = True

    def offer(self, table: Table, moves: list[int]) -> None:
        for space in members(table.me.spaces):
            moves.append(mv.LIFT + space)

    def choose(self, table: Table, move: int) -> None:
        table.me.spaces &= ~(1 << (move - mv.LIFT))
        note(table, "recall", space=move - mv.LIFT)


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
        table.push(table.box.site_tiles[tile])

    def details(self) -> dict[str, Any]:
        return {"level": self.level}
