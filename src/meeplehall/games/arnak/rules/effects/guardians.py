"""Overcoming guardians, and moving them."""

from typing import Any, ClassVar

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.island import (
    FIRST_LEVEL_2,
    SITE_COUNT,
    SITE_NAMES,
    TRACK_SITE,
    sites_of,
    spaces_at,
)
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import covers
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.travel import icon_data
from meeplehall.games.arnak.model.verbs import Verb
from meeplehall.games.arnak.rules.effect import Decision, Source
from meeplehall.games.arnak.rules.effects.deck import Discard
from meeplehall.games.arnak.rules.effects.expeditions import CANNOT_TRAVEL, AtSite
from meeplehall.games.arnak.rules.effects.payment import (
    can_travel,
    charge_travel,
    icons_within_reach,
)
from meeplehall.games.arnak.rules.effects.sites import (
    NOT_THERE,
    SITE_OCCUPIED,
    activate,
    why_not_vacant,
)
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, NOT_A_TARGET, pay, refusal
from meeplehall.games.arnak.rules.lairs import (
    faced_sites,
    guardian_at,
    is_guarded_row,
    remove_guardian,
    tokens_at_guardian,
)


def _explain_site(position: Position, move: Move, verb: Verb, otherwise: str) -> Reason | None:
    """Why no guardian can be had from the move's site, if it has that verb."""
    if move.verb is not verb:
        return None
    return {"code": "no-guardian" if guardian_at(position, move.target) == NONE else otherwise}


class TakeGuardian(AtSite):
    kind: ClassVar = "take-guardian"
    moves_a_piece = True
    awaits_payment = True

    def run(self, position: Position) -> None:
        if guardian_at(position, self.site) != NONE:
            guardian = remove_guardian(position, self.site)
            position.me.guardians |= 1 << guardian
            position.me.boons |= 1 << guardian
            note(position, "overcome", site=self.site, guardian=guardian)

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return TakeGuardian(saved.piece("site", "guardian site"))


class Overcome(Decision):
    """The main action: pay a guardian's cost and take it. It is never pending by itself."""

    def _obstacle(self, position: Position, site: int) -> str:
        player = position.me
        guardian = position.rules.guardians[guardian_at(position, site)]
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
        if position.me.spaces & position.guarded or position.extras.track_guardian_shown:
            for site in faced_sites(position):
                if not self._obstacle(position, site):
                    moves.append(position.move(verbs.OVERCOME, site))

    def choose(self, position: Position, move: Move) -> None:
        site = move.target
        guardian = position.rules.guardians[guardian_at(position, site)]
        pay(position, guardian.cost)
        position.push(Source("guardian", guardian.name))
        position.push(TakeGuardian(site))
        if guardian.discard:
            position.push(Discard())
        if guardian.travel_cost:
            charge_travel(position, guardian.travel_cost, 0)

    def explain(self, position: Position, move: Move) -> Reason | None:
        site = move.target
        if move.verb is not verbs.OVERCOME or site not in faced_sites(position):
            return _explain_site(position, move, verbs.OVERCOME, NOT_THERE)
        guardian = position.rules.guardians[guardian_at(position, site)]
        obstacle = self._obstacle(position, site)
        if obstacle == CANNOT_TRAVEL:
            return {"code": obstacle, "cost": icon_data(guardian.travel_cost)}
        return refusal(position, obstacle, guardian.cost)


class OvercomeFree(Decision):
    kind: ClassVar = "overcome-free"
    moves_a_piece = True
    optional = True

    def offer(self, position: Position, moves: list[int]) -> None:
        for site in faced_sites(position):
            moves.append(position.move(verbs.OVERCOME, site))

    def choose(self, position: Position, move: Move) -> None:
        position.push(TakeGuardian(move.target))

    def explain(self, position: Position, move: Move) -> Reason | None:
        return _explain_site(position, move, verbs.OVERCOME, NOT_THERE)


def _is_track_guardian_contested(position: Position) -> bool:
    if position.rival is not None:
        return is_guarded_row(position, position.rival.glass)
    others = [player for player in position.players if player is not position.me]
    return any(tokens_at_guardian(position, player) > 0 for player in others)


class TrapGuardian(Decision):
    """Take a guardian from any site where nobody else stands."""

    kind: ClassVar = "trap-guardian"
    moves_a_piece = True

    def offer(self, position: Position, moves: list[int]) -> None:
        others = position.occupied_spaces() & ~position.me.spaces
        for site in range(SITE_COUNT):
            if position.site_guardians[site] != NONE and not others & spaces_at(site):
                moves.append(position.move(verbs.OVERCOME, site))
        if position.extras.track_guardian_shown and not _is_track_guardian_contested(position):
            moves.append(position.move(verbs.OVERCOME, TRACK_SITE))

    def choose(self, position: Position, move: Move) -> None:
        position.push(TakeGuardian(move.target))

    def explain(self, position: Position, move: Move) -> Reason | None:
        return _explain_site(position, move, verbs.OVERCOME, SITE_OCCUPIED)


class ShiftGuardian(Decision):
    """Pick a guardian to move from one of the player's sites to an empty one."""

    kind: ClassVar = "shift-guardian"
    moves_a_piece = True
    eager = True

    def offer(self, position: Position, moves: list[int]) -> None:
        if _empty_sites(position):
            for site in sites_of(position.me.spaces & position.guarded):
                moves.append(position.move(verbs.SHIFT, site))

    def choose(self, position: Position, move: Move) -> None:
        position.push(ShiftGuardianTo(move.target))

    def explain(self, position: Position, move: Move) -> Reason | None:
        return _explain_site(position, move, verbs.SHIFT, NOT_THERE)


class ShiftGuardianTo(Decision):
    kind: ClassVar = "shift-guardian-to"
    nests = False
    anchored = True
    moves_a_piece = True

    def __init__(self, origin: int) -> None:
        self.origin = origin

    def offer(self, position: Position, moves: list[int]) -> None:
        for site in _empty_sites(position):
            moves.append(position.move(verbs.ACTIVATE, site))

    def choose(self, position: Position, move: Move) -> None:
        site = move.target
        guardian = remove_guardian(position, self.origin)
        position.set_guardian(site, guardian)
        note(position, "shift", site=site, guardian=guardian, where=SITE_NAMES[self.origin])
        activate(position, site)

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is verbs.ACTIVATE:
            return {"code": _shift_obstacle(position, move.target)}
        return None

    def details(self) -> dict[str, Any]:
        return {"origin": SITE_NAMES[self.origin]}

    def fits(self, position: Position) -> bool:
        return position.site_guardians[self.origin] != NONE

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return ShiftGuardianTo(saved.piece("origin", "site"))


def _shift_obstacle(position: Position, site: int) -> str:
    if site >= FIRST_LEVEL_2 or position.site_guardians[site] != NONE:
        return NOT_A_TARGET
    return why_not_vacant(position, site)


def _empty_sites(position: Position) -> list[int]:
    """Camps and discovered level I sites with neither archaeologist nor guardian."""
    return [site for site in range(SITE_COUNT) if not _shift_obstacle(position, site)]
