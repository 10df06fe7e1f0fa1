"""The Explorer: one archaeologist, who moves on from site to site for a snack."""

from typing import Any, ClassVar, Final

from meeplehall.core.fields import Field
from meeplehall.core.state import Reason
from meeplehall.games.arnak.content.declare import starting
from meeplehall.games.arnak.content.leaders.boards import AsMainAction, leader_board
from meeplehall.games.arnak.content.leaders.foresight import Foresee, Seer
from meeplehall.games.arnak.model.components import SlotEffect
from meeplehall.games.arnak.model.island import (
    CAMP_COUNT,
    SITE_COUNT,
    SITE_NAMES,
    level_of,
    site_of,
    sites_of,
    space_number,
    spaces_at,
)
from meeplehall.games.arnak.model.manifest import Manifest, modules_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE, Names, name_or_none
from meeplehall.games.arnak.model.piles import Pile, has, members, replaced, without
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.position import Position, SiteStack
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import COIN, COMPASS, TABLET, amount_data, covers
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.travel import BOOT, CAR, SHIP
from meeplehall.games.arnak.model.verbs import Verb
from meeplehall.games.arnak.rules.effect import Decision
from meeplehall.games.arnak.rules.effects.basic import Choice, Gain, Offer, Seq
from meeplehall.games.arnak.rules.effects.expeditions import Dispatch, Unearth
from meeplehall.games.arnak.rules.effects.payment import GainIcons
from meeplehall.games.arnak.rules.effects.sites import Activate
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, NOT_A_TARGET, pay, refusal

# These two are by snack.
_COSTS: Final[list[int]] = [0, COIN, COMPASS]
_FROM_ROUND: Final[list[int]] = [1, 1, 3]

_SNACK: Final = Verb("snack", ["1", "2", "3"])
_UNEARTH: Final = Verb("unearth", "site tile")
_COPY_IDOL: Final = Verb("copy-idol", "site", start=CAMP_COUNT)
_NOWHERE: Final[Pile] = (NONE, NONE, NONE)


class Explorer(Seer):
    def __init__(self) -> None:
        super().__init__()
        self.used = 0  # snacks, as bits
        self.snack_sites = _NOWHERE
        self.scouted: Pile = ()  # the two site tiles to pick from

    def clone(self) -> "Explorer":
        twin = Explorer()
        twin.foresight = self.foresight
        twin.used = self.used
        twin.snack_sites = self.snack_sites
        twin.scouted = self.scouted
        return twin

    def printed(self) -> dict[str, Any]:
        return {
            "snacks": [
                {"cost": amount_data(cost), "from_round": _FROM_ROUND[snack]}
                for snack, cost in enumerate(_COSTS)
            ]
        }

    def show(self, names: Names) -> dict[str, Any]:
        return {
            "snacks": [
                {"used": has(self.used, snack), "site": name_or_none(SITE_NAMES, site)}
                for snack, site in enumerate(self.snack_sites)
            ],
            "foresight": self.foresight,
            "tiles": [names.tiles[tile] for tile in self.scouted],
        }

    def load(self, saved: Field, names: Names) -> None:
        self.end_round()
        for snack, field in enumerate(saved["snacks"].each(len(_COSTS), len(_COSTS))):
            field.names(["used", "site"])
            if field["used"].flag():
                self.used |= 1 << snack
            if site := field.get("site"):
                if not has(self.used, snack):
                    field.fail("a snack that lies on a site has been used")
                self.snack_sites = replaced(self.snack_sites, snack, names.piece(site, "site"))
        self.foresight = saved["foresight"].flag()
        self.scouted = tuple(names.pieces(saved["tiles"], "site tile", 2))

    def numbers(self) -> list[int]:
        return [self.used & 1, self.used >> 1 & 1, self.used >> 2, int(self.foresight)]

    def holds(self, kind: str) -> list[int]:
        if kind == "site":
            return [site for site in self.snack_sites if site != NONE]
        return list(self.scouted) if kind == "site tile" else []

    def fault(self, position: Position, owner: Player) -> str:
        is_picking = any(isinstance(step, PickTile) for step in position.stack)
        if self.scouted and not (is_picking and owner is position.me):
            return "the explorer holds site tiles with no discovery to call for it"
        return ""

    def end_round(self) -> None:
        self.used, self.snack_sites = 0, _NOWHERE

    def snacks_left(self, position: Position) -> list[int]:
        return [
            snack
            for snack in range(len(_COSTS))
            if not has(self.used, snack) and position.round >= _FROM_ROUND[snack]
        ]

    def affordable_snacks(self, position: Position) -> list[int]:
        resources = position.me.resources
        return [snack for snack in self.snacks_left(position) if covers(resources, _COSTS[snack])]

    def why_no_snack(self, position: Position, snack: int) -> Reason | None:
        if position.round < _FROM_ROUND[snack]:
            return {"code": "snack-not-yet", "round": _FROM_ROUND[snack]}
        if has(self.used, snack):
            return {"code": "snack-used"}
        is_paid = covers(position.me.resources, _COSTS[snack])
        return refusal(position, "" if is_paid else CANNOT_AFFORD, _COSTS[snack])

    def use_snack(self, position: Position, snack: int, quitted: int = NONE) -> None:
        self.used |= 1 << snack
        if quitted != NONE:
            self.snack_sites = replaced(self.snack_sites, snack, site_of(quitted))
        note(position, "snack", count=snack + 1, space=quitted)
        pay(position, _COSTS[snack])

    def fares(self, position: Position) -> list[int]:
        return [_COSTS[snack] for snack in self.snacks_left(position)]

    def move_on(self, position: Position, dispatch: Step, space: int) -> None:
        assert isinstance(dispatch, Dispatch)
        position.push(PickSnack(dispatch, space))

    def barred_spaces(self, position: Position) -> int:
        """Her own site too, as she would leave a snack on it."""
        barred = 0
        for site in self.snack_sites:
            if site != NONE:
                barred |= spaces_at(site)
        for site in sites_of(position.me.spaces):
            barred |= spaces_at(site)
        return barred

    def before_tile(self, position: Position, level: int) -> Step | None:
        if not self.take_foresight() or len(position.site_stack(level).tiles) < 2:
            return None
        self.scouted = (position.take_top_tile(level), position.take_top_tile(level))
        position.revealed = True
        for tile in self.scouted:
            note(position, "foreseen", what=position.rules.names.tiles[tile], where="tile")
        return PickTile()


def _explorer(position: Position) -> Explorer:
    explorer = position.me.pieces
    assert isinstance(explorer, Explorer)
    return explorer


class PickSnack(Decision):
    """The snack to leave behind, from those after whose price she can still get to the space."""

    kind: ClassVar = "pick-snack"
    nests = False
    moves_a_piece = True
    allows_free_actions = False

    def __init__(self, dispatch: Dispatch, space: int) -> None:
        self.dispatch = dispatch
        self.space = space

    def _viable(self, position: Position) -> list[int]:
        resources = position.me.resources
        return [
            snack
            for snack in _explorer(position).affordable_snacks(position)
            if has(self.dispatch.destinations(position, resources - _COSTS[snack]), self.space)
        ]

    def offer(self, position: Position, moves: list[int]) -> None:
        for snack in self._viable(position):
            moves.append(position.move(_SNACK, snack))

    def choose(self, position: Position, move: Move) -> None:
        _explorer(position).use_snack(position, move.target, members(position.me.spaces)[0])
        position.me.spaces = 0
        self.dispatch.go(position, self.space)

    def conceals(self, position: Position) -> bool:
        return len(_explorer(position).affordable_snacks(position)) > 1

    def is_payable(self, position: Position) -> bool:
        return len(self._viable(position)) > 0

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is not _SNACK:
            return None
        reason = _explorer(position).why_no_snack(position, move.target)
        return reason or {"code": "snack-too-dear"}

    def details(self) -> dict[str, Any]:
        return {
            "site": SITE_NAMES[site_of(self.space)],
            "space": space_number(self.space),
            "send": self.dispatch.describe(),
        }

    def fits(self, position: Position) -> bool:
        is_out = isinstance(position.me.pieces, Explorer) and position.me.spaces != 0
        return is_out and self is position.stack[-1]

    @classmethod
    def read(cls, saved: Reader) -> Step:
        dispatch, spaces = saved.step("send"), members(spaces_at(saved.piece("site", "site")))
        if not isinstance(dispatch, Dispatch):
            saved.field["send"].fail("must send an archaeologist")
        return PickSnack(dispatch, spaces[saved.number("space", 1, len(spaces)) - 1])


class SnackFor(Offer):
    """Use a snack → effect."""

    kind: ClassVar = "snack-for"
    optional = False
    allows_free_actions = False

    def obstacle(self, position: Position) -> str:
        return "" if _explorer(position).affordable_snacks(position) else "no-snack"

    def offer(self, position: Position, moves: list[int]) -> None:
        for snack in _explorer(position).affordable_snacks(position):
            moves.append(position.move(_SNACK, snack))

    def choose(self, position: Position, move: Move) -> None:
        _explorer(position).use_snack(position, move.target)
        position.push(self.effect)

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is _SNACK:
            return _explorer(position).why_no_snack(position, move.target)
        return None

    def label(self) -> str:
        return "snack"

    def fits(self, position: Position) -> bool:
        return isinstance(position.me.pieces, Explorer)


class IslandIdol(Decision):
    """Resolve a face-up idol, which stays on the island."""

    kind: ClassVar = "island-idol"

    def offer(self, position: Position, moves: list[int]) -> None:
        for site in range(CAMP_COUNT, SITE_COUNT):
            if position.site_idols[site] != NONE:
                moves.append(position.move(_COPY_IDOL, site))

    def choose(self, position: Position, move: Move) -> None:
        reward = position.rules.rewards[position.site_idols[move.target]]
        note(position, "idol-reward", site=move.target, what=reward.name)
        position.push(reward.effect)

    def explain(self, position: Position, move: Move) -> Reason | None:
        return {"code": "already-discovered"} if move.verb is _COPY_IDOL else None


class PickTile(Decision):
    """One goes back on top of its stack, to be turned up at once, and the other under it."""

    kind: ClassVar = "pick-tile"
    nests = False
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        for tile in _explorer(position).scouted:
            moves.append(position.move(_UNEARTH, tile))

    def choose(self, position: Position, move: Move) -> None:
        explorer = _explorer(position)
        other = without(explorer.scouted, move.target)[0]
        explorer.scouted = ()
        level = position.rules.site_tiles[other].level
        stack = position.site_stack(level)
        tiles = (other, *stack.tiles, move.target)
        position.set_site_stack(level, SiteStack(tiles, stack.known_at_bottom + 1))
        note(position, "put-under", what=position.rules.names.tiles[other], where="tile")

    def explain(self, position: Position, move: Move) -> Reason | None:
        return {"code": NOT_A_TARGET} if move.verb is _UNEARTH else None

    def fits(self, position: Position) -> bool:
        explorer = position.me.pieces
        below = position.stack[-2] if len(position.stack) > 1 else None
        if not (isinstance(explorer, Explorer) and isinstance(below, Unearth)):
            return False
        levels = [position.rules.site_tiles[tile].level for tile in explorer.scouted]
        return self is position.stack[-1] and levels == [level_of(below.site)] * 2


_HIKE: Final = Choice(Gain(COMPASS), AsMainAction(SnackFor(Activate("camp"))))
_CARTOGRAPHY: Final = Choice(Gain(COIN), AsMainAction(SnackFor(Seq(Gain(TABLET), IslandIdol()))))

EXPLORER: Final = Manifest(
    "explorer",
    format=2,
    cards=[
        starting("hike", SHIP, _HIKE),
        starting("cartography", CAR, _CARTOGRAPHY),
        starting("scouting", CAR, Seq(Gain(COMPASS), Foresee("tile"))),
    ],
    boards=[
        leader_board(
            "explorer",
            "funding-ship hike cartography scouting",
            Explorer,
            [SlotEffect("explorer", Seq(Gain(COIN + COMPASS), GainIcons(BOOT)), blue=True)],
            archaeologists=1,
        )
    ],
    step_modules=modules_in("content.leaders", "explorer"),
    verbs=[_SNACK, _UNEARTH, _COPY_IDOL],
    choices=["snack"],
    unverified={"blue_effects": ["explorer"]},
)
