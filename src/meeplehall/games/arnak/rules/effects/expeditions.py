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
from meeplehall.games.arnak.model.position import SiteStack, Position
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


def turn_up_tile(position: Position, site: int) -> int:
    level = level_of(site)
    stack = position.site_stack(level)
    tile, rest = stack.tiles[-1], stack.tiles[:-1]
    position.set_site_stack(level, SiteStack(rest, min(stack.known_at_bottom, len(rest))))
    position.set_site_tile(site, tile)
    position.revealed = True
    note(position, "site-tile", site=site, what=SITE_TILE_NAMES[tile], by_seat=False)
    return tile


def turn_up_guardian(position: Position, site: int) -> None:
    if position.guardian_stack:
        guardian = position.guardian_stack[-1]
        position.guardian_stack = position.guardian_stack[:-1]
        position.set_guardian(site, guardian)
        position.revealed = True
        note(position, "guardian", site=site, guardian=guardian, by_seat=False)


def why_not_free(position: Position, space: int) -> Reason | None:
    if has(position.free_spaces(), space):
        return None
    return {"code": "space-blocked" if has(position.blocked, space) else "space-taken"}


class Send(Decision):
    """Dig or discover, with a discount in travel icons and in compasses."""

    kind = "send"
    optional = True

    def __init__(self, discount: int = 0, compasses: int = 0) -> None:
        self.discount = discount
        self.compasses = compasses

    def _compasses_for(self, level: int) -> int:
        return max(level * COMPASSES_PER_LEVEL - self.compasses, 0)

    def price(self, position: Position, move: int) -> int:
        if move < mv.DISCOVER:
            return 0
        return self._compasses_for(level_of(site_of(_space_named_by(move)))) * COMPASS

    def _affordable(self, position: Position, spaces: int) -> int:
        """Those of the spaces that need no more compasses than the player has."""
        compasses = compasses_in(position.me.resources)
        if compasses < self._compasses_for(1):
            spaces &= ~(position.undiscovered & AT_LEVEL_1)
        if compasses < self._compasses_for(2):
            spaces &= ~(position.undiscovered & AT_LEVEL_2)
        return spaces

    def _reachable(self, position: Position, spaces: int) -> int:
        """Those of the spaces whose travel cost the player can pay."""
        icons = icons_within_reach(position, self.discount)
        for route in position.rules.side.routes:
            if spaces & route.spaces and not can_travel(route.cost, icons, position.me.resources):
                spaces &= ~route.spaces
        return spaces

    def offer(self, position: Position, moves: list[int]) -> None:
        if position.me.archaeologists_at_home() > 0:
            spaces = self._reachable(position, self._affordable(position, position.free_spaces()))
            add_members(spaces & ~position.undiscovered, mv.DIG, moves)
            add_members((spaces & position.undiscovered) >> CAMP_SPACES, mv.DISCOVER, moves)

    def choose(self, position: Position, move: int) -> None:
        space = _space_named_by(move)
        site = site_of(space)
        position.me.spaces |= 1 << space
        position.push(Source("site", SITE_NAMES[site]))
        if position.is_open(site):
            note(position, "dig", space=space)
            position.push(position.site_effect(site))
        else:
            note(position, "discover", space=space)
            pay(position, self.price(position, move))
            position.push(Unearth(site))
            position.push(ResolveIdol(site))
        charge_travel(position, position.rules.side.travel_costs[space], self.discount)

    def may_open(self, position: Position) -> bool:
        return position.me.archaeologists_at_home() > 0

    def explain(self, position: Position, move: int) -> Reason | None:
        space = _space_named_by(move)
        if space == NONE:
            return None
        site = site_of(space)
        if position.is_open(site) != (move < mv.LIFT):
            return {"code": "already-discovered" if position.is_open(site) else "not-discovered"}
        if position.me.archaeologists_at_home() == 0:
            return {"code": "no-archaeologist"}
        if reason := why_not_free(position, space):
            return reason
        if not self._affordable(position, 1 << space):
            return refusal(position, CANNOT_AFFORD, self.price(position, move))
        return {"code": CANNOT_TRAVEL, "cost": icon_data(position.rules.side.travel_costs[space])}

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

    def offer(self, position: Position, moves: list[int]) -> None:
        if position.me.archaeologists_at_home() > 0:
            add_members(position.free_spaces() & AT_CAMPS, mv.DIG, moves)

    def choose(self, position: Position, move: int) -> None:
        space = move - mv.DIG
        position.me.spaces |= 1 << space
        note(position, "dig", space=space)
        effect = position.site_effect(site_of(space))
        position.push(Source("site", SITE_NAMES[site_of(space)]))
        position.push(effect if effect.optional else May(effect))
        position.push(effect)

    def explain(self, position: Position, move: int) -> Reason | None:
        space = _space_named_by(move)
        if space == NONE:
            return None
        return why_not_free(position, space) if space < CAMP_SPACES else {"code": NOT_A_TARGET}


class AtSite(Step):
    """A part of discovering a site."""

    def __init__(self, site: int) -> None:
        self.site = site

    def details(self) -> dict[str, Any]:
        return {"site": SITE_NAMES[self.site]}


class ResolveIdol(AtSite):
    kind = "resolve-idol"

    def run(self, position: Position) -> None:
        idol = position.site_idols[self.site]
        note(position, "idol-reward", site=self.site, what=REWARD_NAMES[idol])
        position.push(position.rules.rewards[idol])


class Unearth(AtSite):
    """Take the idols, then turn up the site's tile and resolve it."""

    kind = "unearth"

    def run(self, position: Position) -> None:
        position.site_idols = replaced(position.site_idols, self.site, NONE)
        position.me.idols += level_of(self.site)
        note(position, "idols", site=self.site, count=level_of(self.site))
        position.push(WakeGuardian(self.site))
        position.push(position.rules.site_tiles[turn_up_tile(position, self.site)])


class WakeGuardian(AtSite):
    kind = "wake-guardian"

    def run(self, position: Position) -> None:
        turn_up_guardian(position, self.site)
