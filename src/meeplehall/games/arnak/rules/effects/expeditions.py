"""Sending an archaeologist to dig or to discover."""

from typing import Any, ClassVar, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.island import (
    AT_CAMPS,
    AT_LEVEL_1,
    AT_LEVEL_2,
    CAMP_COUNT,
    CAMP_SPACES,
    GUARDIAN_SITE_NAMES,
    SITE_NAMES,
    first_space,
    level_of,
    site_of,
)
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import add_members, has, replaced
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import COMPASS, compasses_in, covers
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.travel import icon_data
from meeplehall.games.arnak.rules.effect import Decision, Effect, Source
from meeplehall.games.arnak.rules.effects.basic import May
from meeplehall.games.arnak.rules.effects.payment import (
    can_travel,
    charge_travel,
    icons_within_reach,
)
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, NOT_A_TARGET, pay, refusal
from meeplehall.games.arnak.rules.leader import leader_of

COMPASSES_PER_LEVEL: Final = 3
CANNOT_TRAVEL: Final = "cannot-travel"


def turn_up_tile(position: Position, site: int) -> int:
    tile = position.take_top_tile(level_of(site))
    position.set_site_tile(site, tile)
    position.revealed = True
    note(position, "site-tile", site=site, what=position.rules.names.tiles[tile], by_seat=False)
    return tile


def turn_up_guardian(position: Position, site: int) -> None:
    if position.guardian_stack:
        guardian = position.take_top_guardian()
        position.set_guardian(site, guardian)
        position.revealed = True
        note(position, "guardian", site=site, guardian=guardian, by_seat=False)


def open_spaces(position: Position) -> int:
    """The free spaces that the player to move may enter."""
    spaces = position.free_spaces()
    if not position.level_1.tiles:
        # Eruptions can leave more places than tiles.
        spaces &= ~(position.undiscovered & AT_LEVEL_1)
    leader = leader_of(position.me)
    return spaces if leader is None else spaces & ~leader.barred_spaces(position)


def why_not_free(position: Position, space: int) -> Reason | None:
    if has(open_spaces(position), space):
        return None
    if not has(position.free_spaces(), space):
        return {"code": "space-blocked" if has(position.blocked, space) else "space-taken"}
    leader = leader_of(position.me)
    is_barred = leader is not None and has(leader.barred_spaces(position), space)
    return {"code": "site-barred" if is_barred else "stack-empty"}


def _fares(position: Position) -> list[int]:
    leader = leader_of(position.me)
    return [] if leader is None else leader.fares(position)


def _space_named_by(move: Move) -> int:
    if move.verb is verbs.DIG:
        return move.target
    return first_space(move.target) if move.verb is verbs.DISCOVER else NONE


class Dispatch(Decision):
    """Sending an archaeologist from home or, where a leader allows it, on from a site."""

    moves_a_piece = True
    optional = True

    def destinations(self, position: Position, resources: int) -> int:
        """The spaces that the player could go to, had they those resources."""
        raise NotImplementedError

    def go(self, position: Position, space: int) -> None:
        raise NotImplementedError

    def offer(self, position: Position, moves: list[int]) -> None:
        player = position.me
        spaces = 0
        if player.archaeologists_at_home() > 0:
            spaces = self.destinations(position, player.resources)
        elif player.pieces is not None:
            for fare in _fares(position):
                if covers(player.resources, fare):
                    spaces |= self.destinations(position, player.resources - fare)
        if spaces:
            add_members(spaces & ~position.undiscovered, position.move(verbs.DIG), moves)
            places = (spaces & position.undiscovered) >> CAMP_SPACES
            add_members(places, position.move(verbs.DISCOVER, CAMP_COUNT), moves)

    def choose(self, position: Position, move: Move) -> None:
        leader = leader_of(position.me)
        if leader is None or position.me.archaeologists_at_home() > 0:
            self.go(position, _space_named_by(move))
        else:
            leader.move_on(position, self, _space_named_by(move))

    def has_somebody(self, position: Position) -> bool:
        return position.me.archaeologists_at_home() > 0 or len(_fares(position)) > 0


class Send(Dispatch):
    """Dig or discover, with a discount in travel icons and in compasses."""

    kind: ClassVar = "send"

    def __init__(self, discount: int = 0, compasses: int = 0) -> None:
        self.discount = discount
        self.compasses = compasses

    def _compasses_for(self, level: int) -> int:
        return max(level * COMPASSES_PER_LEVEL - self.compasses, 0)

    def price(self, position: Position, site: int) -> int:
        return 0 if position.is_open(site) else self._compasses_for(level_of(site)) * COMPASS

    def destinations(self, position: Position, resources: int) -> int:
        spaces = open_spaces(position)
        compasses = compasses_in(resources)
        if compasses < self._compasses_for(1):
            spaces &= ~(position.undiscovered & AT_LEVEL_1)
        if compasses < self._compasses_for(2):
            spaces &= ~(position.undiscovered & AT_LEVEL_2)
        icons = icons_within_reach(position, self.discount)
        for route in position.rules.island.routes:
            if spaces & route.spaces and not can_travel(route.cost, icons, resources):
                spaces &= ~route.spaces
        return spaces

    def go(self, position: Position, space: int) -> None:
        site = site_of(space)
        position.me.spaces |= 1 << space
        position.push(Source("site", SITE_NAMES[site]))
        if position.is_open(site):
            note(position, "dig", space=space)
            position.push(position.site_effect(site))
        else:
            note(position, "discover", space=space)
            pay(position, self.price(position, site))
            position.push(Unearth(site))
            position.push(ResolveIdol(site))
        charge_travel(position, position.rules.island.travel_costs[space], self.discount)

    def may_open(self, position: Position) -> bool:
        return self.has_somebody(position)

    def explain(self, position: Position, move: Move) -> Reason | None:
        space = _space_named_by(move)
        if space == NONE:
            return None
        site, player = site_of(space), position.me
        if position.is_open(site) != (move.verb is verbs.DIG):
            return {"code": "already-discovered" if position.is_open(site) else "not-discovered"}
        if not self.has_somebody(position):
            return {"code": "no-archaeologist"}
        if reason := why_not_free(position, space):
            return reason
        fares = [0] if player.archaeologists_at_home() > 0 else _fares(position)
        prices = [fare + self.price(position, site) for fare in fares]
        if not any(covers(player.resources, price) for price in prices):
            return refusal(position, CANNOT_AFFORD, prices[0])
        return {"code": CANNOT_TRAVEL, "cost": icon_data(position.rules.island.travel_costs[space])}

    def details(self) -> dict[str, Any]:
        return {"discount": icon_data(self.discount), "compasses": self.compasses}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return Send(saved.icons("discount"), saved.number("compasses", 0, 6))


class SendToCamp(Dispatch):
    """Go to a camp with no travel cost, and resolve it once or twice."""

    kind: ClassVar = "send-to-camp"

    def destinations(self, position: Position, resources: int) -> int:
        return open_spaces(position) & AT_CAMPS

    def go(self, position: Position, space: int) -> None:
        position.me.spaces |= 1 << space
        note(position, "dig", space=space)
        effect = position.site_effect(site_of(space))
        position.push(Source("site", SITE_NAMES[site_of(space)]))
        position.push(effect if effect.optional else May(effect))
        position.push(effect)

    def may_open(self, position: Position) -> bool:
        return len(_fares(position)) > 0

    def explain(self, position: Position, move: Move) -> Reason | None:
        space = _space_named_by(move)
        if space == NONE:
            return None
        return why_not_free(position, space) if space < CAMP_SPACES else {"code": NOT_A_TARGET}


class AtSite(Effect):
    """A step that concerns one site."""

    def __init__(self, site: int) -> None:
        self.site = site

    def details(self) -> dict[str, Any]:
        return {"site": GUARDIAN_SITE_NAMES[self.site]}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return cls(saved.piece("site", "site"))


def _is_being_discovered(position: Position, site: int) -> bool:
    has_tile = len(position.site_stack(level_of(site)).tiles) > 0
    has_tile = has_tile or (
        position.me.pieces is not None and len(position.me.pieces.holds("site tile")) > 0
    )
    return has_tile and not position.is_open(site) and has(position.me.spaces, first_space(site))


class ResolveIdol(AtSite):
    kind: ClassVar = "resolve-idol"
    nests = False
    anchored = True

    def run(self, position: Position) -> None:
        reward = position.rules.rewards[position.site_idols[self.site]]
        note(position, "idol-reward", site=self.site, what=reward.name)
        leader = leader_of(position.me)
        position.push(reward.effect if leader is None else leader.idol_effect(reward.effect))

    def fits(self, position: Position) -> bool:
        return _is_being_discovered(position, self.site)


class Unearth(AtSite):
    """Take the idols, then turn up the site's tile and resolve it."""

    kind: ClassVar = "unearth"
    nests = False
    anchored = True
    moves_a_piece = True

    def run(self, position: Position) -> None:
        level = level_of(self.site)
        leader = leader_of(position.me)
        if leader is not None and (first := leader.before_tile(position, level)):
            position.push(self)
            position.push(first)
            return
        position.site_idols = replaced(position.site_idols, self.site, NONE)
        position.me.idols += level
        note(position, "idols", site=self.site, count=level)
        position.push(WakeGuardian(self.site))
        position.push(position.rules.site_tiles[turn_up_tile(position, self.site)].effect)

    def fits(self, position: Position) -> bool:
        return _is_being_discovered(position, self.site)


class WakeGuardian(AtSite):
    kind: ClassVar = "wake-guardian"
    nests = False
    anchored = True
    moves_a_piece = True

    def run(self, position: Position) -> None:
        leader = leader_of(position.me)
        if leader is not None and (first := leader.before_guardian(position)):
            position.push(self)
            position.push(first)
        else:
            turn_up_guardian(position, self.site)

    def fits(self, position: Position) -> bool:
        return position.is_open(self.site) and position.site_guardians[self.site] == NONE
