"""Overcoming guardians, and moving them."""

from typing import Any

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.island import (
    FIRST_LEVEL_2,
    SITE_COUNT,
    SITE_NAMES,
    sites_of,
    spaces_at,
)
from meeplehall.games.arnak.model.names import GUARDIAN_NAMES, NONE
from meeplehall.games.arnak.model.position import Table
from meeplehall.games.arnak.model.resources import covers
from meeplehall.games.arnak.model.step import Decision, Source
from meeplehall.games.arnak.model.travel import icon_data
from meeplehall.games.arnak.rules.effects.deck import Discard
from meeplehall.games.arnak.rules.effects.expeditions import CANNOT_TRAVEL, AtSite
from meeplehall.games.arnak.rules.effects.payment import (
    can_travel,
    charge_travel,
    icons_within_reach,
)
from meeplehall.games.arnak.rules.effects.sites import (
    NOT_DISCOVERED,
    NOT_THERE,
    SITE_OCCUPIED,
    activate,
)
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, NOT_A_TARGET, pay, refusal


def guarded_sites(table: Table, spaces: int) -> list[int]:
    """The sites with a guardian among those that the spaces belong to, each once."""
    return sites_of(spaces & table.guarded)


def remove_guardian(table: Table, site: int) -> int:
    guardian = table.site_guardians[site]
    table.set_guardian(site, NONE)
    return guardian


def _explain_site(table: Table, site: int, otherwise: str) -> Reason | None:
    """Why no guardian can be had from that site, if the number is a site at all."""
    if not 0 <= site < SITE_COUNT:
        return None
    return {"code": "no-guardian" if table.site_guardians[site] == NONE else otherwise}


class TakeGuardian(AtSite):
    kind = "take-guardian"
    awaits_payment = True

    def run(self, table: Table) -> None:
        if table.site_guardians[self.site] != NONE:
            guardian = remove_guardian(table, self.site)
            table.me.guardians |= 1 << guardian
            table.me.boons |= 1 << guardian
            note(table, "overcome", site=self.site, guardian=guardian)


class Overcome(Decision):
    """The main action: pay a guardian's cost and take it."""

    kind = "overcome"

    def _obstacle(self, table: Table, site: int) -> str:
        player = table.me
        guardian = table.box.guardians[table.site_guardians[site]]
        if not covers(player.resources, guardian.cost):
            return CANNOT_AFFORD
        if guardian.discard and not player.hidden.hand:
            return "nothing-to-discard"
        if guardian.travel_cost == 0:
            return ""
        left = player.resources - guardian.cost
        if not can_travel(guardian.travel_cost, icons_within_reach(table, 0), left):
            return CANNOT_TRAVEL
        return ""

    def offer(self, table: Table, moves: list[int]) -> None:
        if table.me.spaces & table.guarded:
            for site in guarded_sites(table, table.me.spaces):
                if not self._obstacle(table, site):
                    moves.append(mv.OVERCOME + site)

    def choose(self, table: Table, move: int) -> None:
        site = move - mv.OVERCOME
        guardian = table.box.guardians[table.site_guardians[site]]
        pay(table, guardian.cost)
        table.push(Source("guardian", GUARDIAN_NAMES[table.site_guardians[site]]))
        table.push(TakeGuardian(site))
        if guardian.discard:
            table.push(Discard())
        if guardian.travel_cost:
            charge_travel(table, guardian.travel_cost, 0)

    def explain(self, table: Table, move: int) -> Reason | None:
        site = move - mv.OVERCOME
        if site not in guarded_sites(table, table.me.spaces):
            return _explain_site(table, site, NOT_THERE)
        guardian = table.box.guardians[table.site_guardians[site]]
        obstacle = self._obstacle(table, site)
        if obstacle == CANNOT_TRAVEL:
            return {"code": obstacle, "cost": icon_data(guardian.travel_cost)}
        return refusal(table, obstacle, guardian.cost)


class OvercomeFree(Decision):
    kind = "overcome-free"
    optional = True

    def offer(self, table: Table, moves: list[int]) -> None:
        for site in guarded_sites(table, table.me.spaces):
            moves.append(mv.OVERCOME + site)

    def choose(self, table: Table, move: int) -> None:
        table.push(TakeGuardian(move - mv.OVERCOME))

    def explain(self, table: Table, move: int) -> Reason | None:
        return _explain_site(table, move - mv.OVERCOME, NOT_THERE)


class TrapGuardian(Decision):
    """Take a guardian from any site where nobody else stands."""

    kind = "trap-guardian"

    def offer(self, table: Table, moves: list[int]) -> None:
        others = table.occupied_spaces() & ~table.me.spaces
        for site in range(SITE_COUNT):
            if table.site_guardians[site] != NONE and not others & spaces_at(site):
                moves.append(mv.OVERCOME + site)

    def choose(self, table: Table, move: int) -> None:
        table.push(TakeGuardian(move - mv.OVERCOME))

    def explain(self, table: Table, move: int) -> Reason | None:
        return _explain_site(table, move - mv.OVERCOME, SITE_OCCUPIED)


class ShiftGuardian(Decision):
    """Pick a guardian to move from one of the player's sites to an empty one."""

    kind = "shift-guardian"
    eager = True

    def offer(self, table: Table, moves: list[int]) -> None:
        if _empty_sites(table):
            for site in guarded_sites(table, table.me.spaces):
                moves.append(mv.SHIFT + site)

    def choose(self, table: Table, move: int) -> None:
        table.push(ShiftGuardianTo(move - mv.SHIFT))

    def explain(self, table: Table, move: int) -> Reason | None:
        return _explain_site(table, move - mv.SHIFT, NOT_THERE)


class ShiftGuardianTo(Decision):
    kind = "shift-guardian-to"

    def __init__(self, origin: int) -> None:
        self.origin = origin

    def offer(self, table: Table, moves: list[int]) -> None:
        for site in _empty_sites(table):
            moves.append(mv.ACTIVATE + site)

    def choose(self, table: Table, move: int) -> None:
        site = move - mv.ACTIVATE
        guardian = remove_guardian(table, self.origin)
        table.set_guardian(site, guardian)
        note(table, "shift", site=site, guardian=guardian, where=SITE_NAMES[self.origin])
        activate(table, site)

    def explain(self, table: Table, move: int) -> Reason | None:
        if mv.ACTIVATE <= move < mv.SHIFT:
            return {"code": _shift_obstacle(table, move - mv.ACTIVATE)}
        return None

    def details(self) -> dict[str, Any]:
        return {"origin": SITE_NAMES[self.origin]}


def _shift_obstacle(table: Table, site: int) -> str:
    if site >= FIRST_LEVEL_2 or table.site_guardians[site] != NONE:
        return NOT_A_TARGET
    if not table.is_open(site):
        return NOT_DISCOVERED
    return SITE_OCCUPIED if table.occupied_spaces() & spaces_at(site) else ""


def _empty_sites(table: Table) -> list[int]:
    """Camps and discovered level I sites with neither archaeologist nor guardian."""
    return [site for site in range(SITE_COUNT) if not _shift_obstacle(table, site)]
