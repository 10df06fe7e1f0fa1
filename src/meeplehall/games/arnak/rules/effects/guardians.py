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
from meeplehall.games.arnak.model.position import Position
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


def guarded_sites(position: Position, spaces: int) -> list[int]:
    """The sites with a guardian among those that the spaces belong to, each once."""
    return sites_of(spaces & position.guarded)


def remove_guardian(position: Position, site: int) -> int:
    guardian = position.site_guardians[site]
    position.set_guardian(site, NONE)
    return guardian


def _explain_site(position: Position, site: int, otherwise: str) -> Reason | None:
    """Why no guardian can be had from that site, if the number is a site at all."""
    if not 0 <= site < SITE_COUNT:
        return None
    return {"code": "no-guardian" if position.site_guardians[site] == NONE else otherwise}


class TakeGuardian(AtSite):
    kind = "take-guardian"
    awaits_payment = True

    def run(self, position: Position) -> None:
        if position.site_guardians[self.site] != NONE:
            guardian = remove_guardian(position, self.site)
            position.me.guardians |= 1 << guardian
            position.me.boons |= 1 << guardian
            note(position, "overcome", site=self.site, guardian=guardian)


class Overcome(Decision):
    """The main action: pay a guardian's cost and take it."""

    kind = "overcome"

    def _obstacle(self, position: Position, site: int) -> str:
        player = position.me
        guardian = position.rules.guardians[position.site_guardians[site]]
        if not covers(player.resources, guardian.cost):
            return CANNOT_AFFORD
        if guardian.discard and not player.hidden.hand:
            return "nothing-to-discard"
        if guardian.travel_cost == 0:
            return ""
        left = player.resources - guardian.cost
        if not can_travel(guardian.travel_cost, icons_within_reach(position, 0), left):
            return CANNOT_TRAVEL
        return ""

    def offer(self, position: Position, moves: list[int]) -> None:
        if position.me.spaces & position.guarded:
            for site in guarded_sites(position, position.me.spaces):
                if not self._obstacle(position, site):
                    moves.append(mv.OVERCOME + site)

    def choose(self, position: Position, move: int) -> None:
        site = move - mv.OVERCOME
        guardian = position.rules.guardians[position.site_guardians[site]]
        pay(position, guardian.cost)
        position.push(Source("guardian", GUARDIAN_NAMES[position.site_guardians[site]]))
        position.push(TakeGuardian(site))
        if guardian.discard:
            position.push(Discard())
        if guardian.travel_cost:
            charge_travel(position, guardian.travel_cost, 0)

    def explain(self, position: Position, move: int) -> Reason | None:
        site = move - mv.OVERCOME
        if site not in guarded_sites(position, position.me.spaces):
            return _explain_site(position, site, NOT_THERE)
        guardian = position.rules.guardians[position.site_guardians[site]]
        obstacle = self._obstacle(position, site)
        if obstacle == CANNOT_TRAVEL:
            return {"code": obstacle, "cost": icon_data(guardian.travel_cost)}
        return refusal(position, obstacle, guardian.cost)


class OvercomeFree(Decision):
    kind = "overcome-free"
    optional = True

    def offer(self, position: Position, moves: list[int]) -> None:
        for site in guarded_sites(position, position.me.spaces):
            moves.append(mv.OVERCOME + site)

    def choose(self, position: Position, move: int) -> None:
        position.push(TakeGuardian(move - mv.OVERCOME))

    def explain(self, position: Position, move: int) -> Reason | None:
        return _explain_site(position, move - mv.OVERCOME, NOT_THERE)


class TrapGuardian(Decision):
    """Take a guardian from any site where nobody else stands."""

    kind = "trap-guardian"

    def offer(self, position: Position, moves: list[int]) -> None:
        others = position.occupied_spaces() & ~position.me.spaces
        for site in range(SITE_COUNT):
            if position.site_guardians[site] != NONE and not others & spaces_at(site):
                moves.append(mv.OVERCOME + site)

    def choose(self, position: Position, move: int) -> None:
        position.push(TakeGuardian(move - mv.OVERCOME))

    def explain(self, position: Position, move: int) -> Reason | None:
        return _explain_site(position, move - mv.OVERCOME, SITE_OCCUPIED)


class ShiftGuardian(Decision):
    """Pick a guardian to move from one of the player's sites to an empty one."""

    kind = "shift-guardian"
    eager = True

    def offer(self, position: Position, moves: list[int]) -> None:
        if _empty_sites(position):
            for site in guarded_sites(position, position.me.spaces):
                moves.append(mv.SHIFT + site)

    def choose(self, position: Position, move: int) -> None:
        position.push(ShiftGuardianTo(move - mv.SHIFT))

    def explain(self, position: Position, move: int) -> Reason | None:
        return _explain_site(position, move - mv.SHIFT, NOT_THERE)


class ShiftGuardianTo(Decision):
    kind = "shift-guardian-to"

    def __init__(self, origin: int) -> None:
        self.origin = origin

    def offer(self, position: Position, moves: list[int]) -> None:
        for site in _empty_sites(position):
            moves.append(mv.ACTIVATE + site)

    def choose(self, position: Position, move: int) -> None:
        site = move - mv.ACTIVATE
        guardian = remove_guardian(position, self.origin)
        position.set_guardian(site, guardian)
        note(position, "shift", site=site, guardian=guardian, where=SITE_NAMES[self.origin])
        activate(position, site)

    def explain(self, position: Position, move: int) -> Reason | None:
        if mv.ACTIVATE <= move < mv.SHIFT:
            return {"code": _shift_obstacle(position, move - mv.ACTIVATE)}
        return None

    def details(self) -> dict[str, Any]:
        return {"origin": SITE_NAMES[self.origin]}


def _shift_obstacle(position: Position, site: int) -> str:
    if site >= FIRST_LEVEL_2 or position.site_guardians[site] != NONE:
        return NOT_A_TARGET
    if not position.is_open(site):
        return NOT_DISCOVERED
    return SITE_OCCUPIED if position.occupied_spaces() & spaces_at(site) else ""


def _empty_sites(position: Position) -> list[int]:
    """Camps and discovered level I sites with neither archaeologist nor guardian."""
    return [site for site in range(SITE_COUNT) if not _shift_obstacle(position, site)]
