"""Sending an archaeologist to dig or to discover."""

from typing import Any, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak import moves as mv
from meeplehall.games.arnak.effects.basic import May
from meeplehall.games.arnak.effects.payment import can_travel, charge_travel, icons_within_reach
from meeplehall.games.arnak.holdings import CANNOT_AFFORD, pay, refusal
from meeplehall.games.arnak.island import (
    CAMP_COUNT,
    CAMP_SPACES,
    SITE_NAMES,
    SPACE_COUNT,
    first_space,
    level_of,
    site_of,
)
from meeplehall.games.arnak.log import note
from meeplehall.games.arnak.names import NONE, REWARD_NAMES, SITE_TILE_NAMES
from meeplehall.games.arnak.piles import has, replaced
from meeplehall.games.arnak.resources import COMPASS, covers
from meeplehall.games.arnak.step import Decision, Step
from meeplehall.games.arnak.table import SiteStack, Table
from meeplehall.games.arnak.travel import icon_data

COMPASSES_PER_LEVEL: Final = 3
CANNOT_TRAVEL: Final = "cannot-travel"


def turn_up_tile(table: Table, site: int) -> int:
    level = level_of(site)
    stack = table.site_stack(level)
    tile, rest = stack.tiles[-1], stack.tiles[:-1]
    table.set_site_stack(level, SiteStack(rest, min(stack.known_at_bottom, len(rest))))
    table.site_tiles = replaced(table.site_tiles, site, tile)
    table.revealed = True
    note(table, "site-tile", site=site, what=SITE_TILE_NAMES[tile], by_seat=False)
    return tile


def turn_up_guardian(table: Table, site: int) -> None:
    if table.guardian_stack:
        guardian = table.guardian_stack[-1]
        table.guardian_stack = table.guardian_stack[:-1]
        table.site_guardians = replaced(table.site_guardians, site, guardian)
        table.revealed = True
        note(table, "guardian", site=site, guardian=guardian, by_seat=False)


def space_obstacle(table: Table, space: int, occupied: int) -> str:
    """What keeps an archaeologist off that space, if anything."""
    if has(table.blocked, space):
        return "space-blocked"
    return "space-taken" if has(occupied, space) else ""


class Send(Decision):
    """Dig or discover, with a discount in travel icons and in compasses."""

    kind = "send"
    optional = True

    def __init__(self, discount: int = 0, compasses: int = 0) -> None:
        self.discount = discount
        self.compasses = compasses

    def price(self, table: Table, site: int) -> int:
        if table.is_open(site):
            return 0
        return max(level_of(site) * COMPASSES_PER_LEVEL - self.compasses, 0) * COMPASS

    def _obstacle(self, table: Table, space: int, occupied: int, icons: int) -> str:
        obstacle = space_obstacle(table, space, occupied)
        if obstacle:
            return obstacle
        resources = table.me.resources
        if not covers(resources, self.price(table, site_of(space))):
            return CANNOT_AFFORD
        if not can_travel(table.box.side.travel_costs[space], icons, resources):
            return CANNOT_TRAVEL
        return ""

    def offer(self, table: Table, moves: list[int]) -> None:
        if table.me.archaeologists_at_home() == 0:
            return
        occupied = table.occupied_spaces()
        icons = icons_within_reach(table, self.discount)
        for space in range(SPACE_COUNT):
            if not self._obstacle(table, space, occupied, icons):
                site = site_of(space)
                is_dig = table.is_open(site)
                moves.append(mv.DIG + space if is_dig else mv.DISCOVER + site - CAMP_COUNT)

    def choose(self, table: Table, move: int) -> None:
        space = _space_named_by(move)
        site = site_of(space)
        table.me.spaces |= 1 << space
        if table.is_open(site):
            note(table, "dig", space=space)
            table.push(table.site_effect(site))
        else:
            note(table, "discover", space=space)
            pay(table, self.price(table, site))
            table.push(Unearth(site))
            table.push(ResolveIdol(site))
        charge_travel(table, table.box.side.travel_costs[space], self.discount)

    def may_open(self, table: Table) -> bool:
        return table.me.archaeologists_at_home() > 0

    def explain(self, table: Table, move: int) -> Reason | None:
        space = _space_named_by(move)
        if space == NONE:
            return None
        site = site_of(space)
        if table.is_open(site) != (move < mv.LIFT):
            return {"code": "already-discovered" if table.is_open(site) else "not-discovered"}
        if table.me.archaeologists_at_home() == 0:
            return {"code": "no-archaeologist"}
        icons = icons_within_reach(table, self.discount)
        obstacle = self._obstacle(table, space, table.occupied_spaces(), icons)
        if obstacle == CANNOT_TRAVEL:
            return {"code": obstacle, "cost": icon_data(table.box.side.travel_costs[space])}
        return refusal(table, obstacle, self.price(table, site))

    def details(self) -> dict[str, Any]:
        return {"discount": icon_data(self.discount), "compasses": self.compasses}


def _space_named_by(move: int) -> int:
    if mv.DIG <= move < mv.LIFT:
        return move - mv.DIG
    if mv.DISCOVER <= move < mv.OVERCOME:
        return first_space(move - mv.DISCOVER + CAMP_COUNT)
    return NONE


class SendToCamp(Decision):
    """Go to a camp with no travel cost, and resolve it once or twice."""

    kind = "send-to-camp"
    optional = True

    def offer(self, table: Table, moves: list[int]) -> None:
        if table.me.archaeologists_at_home() > 0:
            occupied = table.occupied_spaces()
            for space in range(CAMP_SPACES):
                if not space_obstacle(table, space, occupied):
                    moves.append(mv.DIG + space)

    def choose(self, table: Table, move: int) -> None:
        space = move - mv.DIG
        table.me.spaces |= 1 << space
        note(table, "dig", space=space)
        effect = table.site_effect(site_of(space))
        table.push(effect if effect.optional else May(effect))
        table.push(effect)


class AtSite(Step):
    """A part of discovering a site."""

    def __init__(self, site: int) -> None:
        self.site = site

    def details(self) -> dict[str, Any]:
        return {"site": SITE_NAMES[self.site]}


class ResolveIdol(AtSite):
    kind = "resolve-idol"

    def run(self, table: Table) -> None:
        idol = table.site_idols[self.site]
        note(table, "idol-reward", site=self.site, what=REWARD_NAMES[idol])
        table.push(table.box.rewards[idol])


class Unearth(AtSite):
    """Take the idols, then turn up the site's tile and resolve it."""

    kind = "unearth"

    def run(self, table: Table) -> None:
        table.site_idols = replaced(table.site_idols, self.site, NONE)
        table.me.idols += level_of(self.site)
        note(table, "idols", site=self.site, count=level_of(self.site))
        table.push(WakeGuardian(self.site))
        table.push(table.box.site_tiles[turn_up_tile(table, self.site)])


class WakeGuardian(AtSite):
    kind = "wake-guardian"

    def run(self, table: Table) -> None:
        turn_up_guardian(table, self.site)
