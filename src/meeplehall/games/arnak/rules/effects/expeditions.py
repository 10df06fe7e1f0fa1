"""Sending an archaeologist to dig or to discover."""

from typing import Any, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.island import (
    AT_CAMPS,
    AT_LEVEL_1,
    AT_LEVEL_2,
    CAMP_COUNT,
    CAMP_SPACES,
    SITE_NAMES,
    first_space,
    level_of,
    site_of,
)
from meeplehall.games.arnak.model.names import NONE, REWARD_NAMES, SITE_TILE_NAMES
from meeplehall.games.arnak.model.piles import add_members, has, replaced
from meeplehall.games.arnak.model.position import SiteStack, Table
from meeplehall.games.arnak.model.resources import COMPASS, compasses_in
from meeplehall.games.arnak.model.step import Decision, Source, Step
from meeplehall.games.arnak.model.travel import icon_data
from meeplehall.games.arnak.rules.effects.basic import May
from meeplehall.games.arnak.rules.effects.payment import (
    can_travel,
    charge_travel,
    icons_within_reach,
)
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, NOT_A_TARGET, pay, refusal

COMPASSES_PER_LEVEL: Final = 3
CANNOT_TRAVEL: Final = "cannot-travel"


def turn_up_tile(table: Table, site: int) -> int:
    level = level_of(site)
    stack = table.site_stack(level)
    tile, rest = stack.tiles[-1], stack.tiles[:-1]
    table.set_site_stack(level, SiteStack(rest, min(stack.known_at_bottom, len(rest))))
    table.set_site_tile(site, tile)
    table.revealed = True
    note(table, "site-tile", site=site, what=SITE_TILE_NAMES[tile], by_seat=False)
    return tile


def turn_up_guardian(table: Table, site: int) -> None:
    if table.guardian_stack:
        guardian = table.guardian_stack[-1]
        table.guardian_stack = table.guardian_stack[:-1]
        table.set_guardian(site, guardian)
        table.revealed = True
        note(table, "guardian", site=site, guardian=guardian, by_seat=False)


def why_not_free(table: Table, space: int) -> Reason | None:
    if has(table.free_spaces(), space):
        return None
    return {"code": "space-blocked" if has(table.blocked, space) else "space-taken"}


class Send(Decision):
    """Dig or discover, with a discount in travel icons and in compasses."""

    kind = "send"
    optional = True

    def __init__(self, discount: int = 0, compasses: int = 0) -> None:
        self.discount = discount
        self.compasses = compasses

    def _compasses_for(self, level: int) -> int:
        return max(level * COMPASSES_PER_LEVEL - self.compasses, 0)

    def price(self, table: Table, move: int) -> int:
        if move < mv.DISCOVER:
            return 0
        return self._compasses_for(level_of(site_of(_space_named_by(move)))) * COMPASS

    def _affordable(self, table: Table, spaces: int) -> int:
        """Those of the spaces that need no more compasses than the player has."""
        compasses = compasses_in(table.me.resources)
        if compasses < self._compasses_for(1):
            spaces &= ~(table.undiscovered & AT_LEVEL_1)
        if compasses < self._compasses_for(2):
            spaces &= ~(table.undiscovered & AT_LEVEL_2)
        return spaces

    def _reachable(self, table: Table, spaces: int) -> int:
        """Those of the spaces whose travel cost the player can pay."""
        icons = icons_within_reach(table, self.discount)
        for route in table.box.side.routes:
            if spaces & route.spaces and not can_travel(route.cost, icons, table.me.resources):
                spaces &= ~route.spaces
        return spaces

    def offer(self, table: Table, moves: list[int]) -> None:
        if table.me.archaeologists_at_home() > 0:
            spaces = self._reachable(table, self._affordable(table, table.free_spaces()))
            add_members(spaces & ~table.undiscovered, mv.DIG, moves)
            add_members((spaces & table.undiscovered) >> CAMP_SPACES, mv.DISCOVER, moves)

    def choose(self, table: Table, move: int) -> None:
        space = _space_named_by(move)
        site = site_of(space)
        table.me.spaces |= 1 << space
        table.push(Source("site", SITE_NAMES[site]))
        if table.is_open(site):
            note(table, "dig", space=space)
            table.push(table.site_effect(site))
        else:
            note(table, "discover", space=space)
            pay(table, self.price(table, move))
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
        if reason := why_not_free(table, space):
            return reason
        if not self._affordable(table, 1 << space):
            return refusal(table, CANNOT_AFFORD, self.price(table, move))
        return {"code": CANNOT_TRAVEL, "cost": icon_data(table.box.side.travel_costs[space])}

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
            add_members(table.free_spaces() & AT_CAMPS, mv.DIG, moves)

    def choose(self, table: Table, move: int) -> None:
        space = move - mv.DIG
        table.me.spaces |= 1 << space
        note(table, "dig", space=space)
        effect = table.site_effect(site_of(space))
        table.push(Source("site", SITE_NAMES[site_of(space)]))
        table.push(effect if effect.optional else May(effect))
        table.push(effect)

    def explain(self, table: Table, move: int) -> Reason | None:
        space = _space_named_by(move)
        if space == NONE:
            return None
        return why_not_free(table, space) if space < CAMP_SPACES else {"code": NOT_A_TARGET}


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
