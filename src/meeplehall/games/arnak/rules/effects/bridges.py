"""Paying for a bridge of the research track, which may cost travel or a card as well."""

from typing import Any, ClassVar, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import amount_data, covers, reduced
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.track import TEMPLE, Bridge, TrackSpace
from meeplehall.games.arnak.model.travel import icon_data
from meeplehall.games.arnak.rules.effect import Source
from meeplehall.games.arnak.rules.effects.arrival import arrive
from meeplehall.games.arnak.rules.effects.basic import choice_move, label_of
from meeplehall.games.arnak.rules.effects.bonus_stacks import AtTrackSpace
from meeplehall.games.arnak.rules.effects.deck import Discard
from meeplehall.games.arnak.rules.effects.expeditions import CANNOT_TRAVEL
from meeplehall.games.arnak.rules.effects.payment import (
    can_travel,
    charge_travel,
    icons_within_reach,
)
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, pay, refusal

_TOKENS: Final[list[str]] = ["glass", "notebook"]


def _token_space(position: Position, token: str) -> TrackSpace:
    return position.rules.track.spaces[
        position.me.glass if token == "glass" else position.me.notebook
    ]


def bridges_into(position: Position, token: str, space: TrackSpace) -> list[Bridge]:
    if len(space.bridges) == 1:
        return space.bridges
    origin = _token_space(position, token).name
    return [bridge for bridge in space.bridges if origin in bridge.origins]


def bridge_obstacle(position: Position, bridge: Bridge, discount: int) -> str:
    player = position.me
    price = reduced(bridge.cost, discount)
    if not covers(player.resources, price):
        return CANNOT_AFFORD
    if bridge.discard and not player.hidden.hand:
        return "nothing-to-discard"
    if bridge.travel == 0:
        return ""
    icons = icons_within_reach(position, 0)
    return "" if can_travel(bridge.travel, icons, player.resources - price) else CANNOT_TRAVEL


def bridge_refusal(position: Position, bridges: list[Bridge], discount: int) -> Reason | None:
    """Of two bridges, it speaks of one whose resources the player has."""
    resources = position.me.resources
    afforded = [each for each in bridges if covers(resources, reduced(each.cost, discount))]
    bridge = (afforded or bridges)[0]
    obstacle = bridge_obstacle(position, bridge, discount)
    if obstacle == CANNOT_TRAVEL:
        return {"code": obstacle, "cost": icon_data(bridge.travel)}
    return refusal(position, obstacle, reduced(bridge.cost, discount))


def cross(position: Position, token: str, target: int, bridge: Bridge, discount: int) -> None:
    name = position.rules.names.track[target]
    note(position, "research", what=token, where=name)
    pay(position, reduced(bridge.cost, discount))
    if bridge.idol:
        position.me.idols -= 1
        note(position, "pay-idol")
    position.push(Source(token, name))
    if not bridge.discard and bridge.travel == 0:
        arrive(position, token == "glass", target)
        return
    position.push(Climb(name, token))
    if bridge.discard:
        position.push(Discard())
    if bridge.travel:
        charge_travel(position, bridge.travel, 0)


class Crossing(AtTrackSpace):
    """A token on its way to a space."""

    nests = False
    moves_a_piece = True

    def __init__(self, space: str, token: str, discount: int = 0) -> None:
        super().__init__(space)
        self.token = token
        self.discount = discount

    def fits(self, position: Position) -> bool:
        here, spaces = _token_space(position, self.token), position.rules.track.spaces
        target = self.number(position)
        above = position.stack[position.stack.index(self) + 1 :]
        if not all(step.kind in ("pay-travel", "save-icon", "discard") for step in above):
            return False
        if self.token == "glass":
            return target in here.glass_to
        is_behind = spaces[target].row <= spaces[position.me.glass].row
        return is_behind and target != TEMPLE and target in here.notebook_to

    def details(self) -> dict[str, Any]:
        return {"space": self.space, "token": self.token, "discount": amount_data(self.discount)}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        space = saved.name("space", "research space")
        return cls(space, saved.word("token", _TOKENS), saved.amount("discount"))


class Climb(Crossing):
    """Waits while the bridge is being paid for."""

    kind: ClassVar = "climb"
    awaits_payment = True

    def run(self, position: Position) -> None:
        arrive(position, self.token == "glass", self.number(position))


class PickBridge(Crossing):
    kind: ClassVar = "pick-bridge"
    asks = True
    allows_free_actions = False

    def _bridges(self, position: Position) -> dict[str, Bridge]:
        space = position.rules.track.spaces[self.number(position)]
        return {each.side: each for each in bridges_into(position, self.token, space) if each.side}

    def offer(self, position: Position, moves: list[int]) -> None:
        for side, bridge in self._bridges(position).items():
            if not bridge_obstacle(position, bridge, self.discount):
                moves.append(choice_move(position, side))

    def choose(self, position: Position, move: Move) -> None:
        bridge = self._bridges(position)[label_of(position, move)]
        cross(position, self.token, self.number(position), bridge, self.discount)

    def is_payable(self, position: Position) -> bool:
        bridges = self._bridges(position).values()
        return any(not bridge_obstacle(position, bridge, self.discount) for bridge in bridges)
