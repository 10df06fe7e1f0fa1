"""Effects that use sites without sending an archaeologist from home."""

from typing import Any, ClassVar, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.island import (
    AT_CAMPS,
    AT_LEVEL_1,
    CAMP_COUNT,
    SITE_COUNT,
    SITE_NAMES,
    SPACE_NAMES,
    level_of,
    row_of,
    site_of,
    sites_of,
    spaces_at,
)
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import add_members, has, members
from meeplehall.games.arnak.model.position import Position, SiteStack
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import amount_data
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.effect import Decision, Effect
from meeplehall.games.arnak.rules.effects.basic import Trade, resolve
from meeplehall.games.arnak.rules.effects.expeditions import open_spaces, why_not_free
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import NOT_A_TARGET

ACTIVATION_TARGETS: Final[list[str]] = [
    "camp",
    "unoccupied-camp",
    "level-1",
    "level-2",
    "own",
    "own-row",
]
NOT_DISCOVERED: Final = "not-discovered"
NOT_THERE: Final = "not-there"
SITE_OCCUPIED: Final = "site-occupied"


def why_not_vacant(position: Position, site: int) -> str:
    if not position.is_open(site):
        return NOT_DISCOVERED
    return SITE_OCCUPIED if position.occupied_spaces() & spaces_at(site) else ""


def activate(position: Position, site: int, cost: int = 0) -> None:
    note(position, "activate", site=site)
    effect = position.site_effect(site)
    resolve(position, Trade(cost, effect) if cost else effect, "site", SITE_NAMES[site])


class Activate(Decision):
    """Activate `count` different sites among the `targets`, paying first for one of level II."""

    kind: ClassVar = "activate"

    def __init__(
        self, targets: str, count: int = 1, other_than: int = NONE, level_2_cost: int = 0
    ) -> None:
        self.targets = targets
        self.count = count
        self.other_than = other_than
        self.level_2_cost = level_2_cost

    def _obstacle(self, position: Position, site: int) -> str:
        if self.targets == "own":
            return "" if position.me.spaces & spaces_at(site) else NOT_THERE
        if self.targets in ("level-1", "level-2", "own-row"):
            if level_of(site) != (2 if self.targets == "level-2" else 1):
                return NOT_A_TARGET
            if not position.is_open(site):
                return NOT_DISCOVERED
            rows = [row_of(own) for own in sites_of(position.me.spaces)]
            return "not-in-row" if self.targets == "own-row" and row_of(site) not in rows else ""
        if site >= CAMP_COUNT or site == self.other_than:
            return NOT_A_TARGET
        return why_not_vacant(position, site) if self.targets == "unoccupied-camp" else ""

    def offer(self, position: Position, moves: list[int]) -> None:
        for site in range(SITE_COUNT):
            if not self._obstacle(position, site):
                moves.append(position.move(verbs.ACTIVATE, site))

    def choose(self, position: Position, move: Move) -> None:
        site = move.target
        if self.count > 1:
            position.push(Activate(self.targets, self.count - 1, site, self.level_2_cost))
        activate(position, site, self.level_2_cost if level_of(site) == 2 else 0)

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is verbs.ACTIVATE:
            return {"code": self._obstacle(position, move.target)}
        return None

    def details(self) -> dict[str, Any]:
        return {
            "targets": self.targets,
            "count": self.count,
            "other_than": None if self.other_than == NONE else SITE_NAMES[self.other_than],
            "level_2_cost": amount_data(self.level_2_cost),
        }

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return Activate(
            saved.word("targets", ACTIVATION_TARGETS),
            saved.number("count", 1, 2),
            saved.piece_or_none("other_than", "site"),
            saved.amount("level_2_cost"),
        )


def _destinations(position: Position, top_level: int, origin: int) -> int:
    in_reach = AT_CAMPS | AT_LEVEL_1 if top_level == 1 else AT_CAMPS
    return in_reach & open_spaces(position) & ~position.undiscovered & ~spaces_at(site_of(origin))


def _explain_lift(position: Position, move: Move) -> Reason | None:
    if move.verb is verbs.LIFT:
        return {"code": NOT_A_TARGET if has(position.me.spaces, move.target) else NOT_THERE}
    return None


class Relocate(Decision):
    """Pick an archaeologist to move to a site of at most `top_level`, which is then activated."""

    kind: ClassVar = "relocate"
    moves_a_piece = True
    eager = True

    def __init__(self, top_level: int) -> None:
        self.top_level = top_level

    def origins(self, position: Position) -> int:
        return position.me.spaces

    def offer(self, position: Position, moves: list[int]) -> None:
        for space in members(self.origins(position)):
            if _destinations(position, self.top_level, space):
                moves.append(position.move(verbs.LIFT, space))

    def choose(self, position: Position, move: Move) -> None:
        position.push(RelocateTo(self.top_level, move.target))

    def explain(self, position: Position, move: Move) -> Reason | None:
        return _explain_lift(position, move)

    def details(self) -> dict[str, Any]:
        return {"top_level": self.top_level}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return cls(saved.number("top_level", 0, 1))


class RelocateTo(Decision):
    kind: ClassVar = "relocate-to"
    nests = False
    anchored = True
    moves_a_piece = True

    def __init__(self, top_level: int, origin: int) -> None:
        self.top_level = top_level
        self.origin = origin

    def offer(self, position: Position, moves: list[int]) -> None:
        add_members(
            _destinations(position, self.top_level, self.origin),
            position.move(verbs.MOVE_TO),
            moves,
        )

    def choose(self, position: Position, move: Move) -> None:
        space = move.target
        position.me.spaces = position.me.spaces & ~(1 << self.origin) | 1 << space
        note(position, "lift", space=self.origin)
        note(position, "move", space=space)
        activate(position, site_of(space))

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is verbs.MOVE_TO:
            return why_not_free(position, move.target) or {"code": NOT_A_TARGET}
        return None

    def details(self) -> dict[str, Any]:
        return {"top_level": self.top_level, "origin": SPACE_NAMES[self.origin]}

    def fits(self, position: Position) -> bool:
        return has(position.me.spaces, self.origin)

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return RelocateTo(saved.number("top_level", 0, 1), saved.piece("origin", "space"))


class Recall(Decision):
    """Take a placed archaeologist home."""

    kind: ClassVar = "recall"
    moves_a_piece = True
    eager = True

    def offer(self, position: Position, moves: list[int]) -> None:
        add_members(position.me.spaces, position.move(verbs.LIFT), moves)

    def choose(self, position: Position, move: Move) -> None:
        position.me.spaces &= ~(1 << (move.target))
        note(position, "recall", space=move.target)

    def explain(self, position: Position, move: Move) -> Reason | None:
        return _explain_lift(position, move)


class ResolveTopTile(Effect):
    """Show the top tile of that level, resolve it, and put it under its stack."""

    kind: ClassVar = "resolve-top-tile"

    def __init__(self, level: int) -> None:
        self.level = level

    def run(self, position: Position) -> None:
        stack = position.site_stack(self.level)
        if not stack.tiles:
            return
        tile = stack.tiles[-1]
        known = min(stack.known_at_bottom + 1, len(stack.tiles))
        position.set_site_stack(self.level, SiteStack((tile, *stack.tiles[:-1]), known))
        position.revealed = True
        note(position, "show-tile", what=position.rules.names.tiles[tile])
        resolve(
            position,
            position.rules.site_tiles[tile].effect,
            "tile",
            position.rules.names.tiles[tile],
        )

    def details(self) -> dict[str, Any]:
        return {"level": self.level}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return ResolveTopTile(saved.number("level", 1, 2))
