"""The research action: a step up the track, or a temple tile."""

from typing import Any, ClassVar, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import Pile, replaced, with_sorted
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import amount_data, covers, first_resource, reduced
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.track import (
    TEMPLE,
    TEMPLE_ROW,
    TEMPLE_STACK_NAMES,
    TEMPLE_STACK_POINTS,
    Bridge,
)
from meeplehall.games.arnak.model.verbs import Verb
from meeplehall.games.arnak.rules.effect import Decision
from meeplehall.games.arnak.rules.effects.bridges import (
    PickBridge,
    bridge_obstacle,
    bridge_refusal,
    bridges_into,
    cross,
)
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, pay, refusal

_NO_TOLL: Final = Bridge(0)


def take_temple_tile(position: Position, stack: int) -> int:
    """Remove a tile from that stack and return its points."""
    left = position.temple_stacks[stack] - 1
    position.temple_stacks = replaced(position.temple_stacks, stack, left)
    return TEMPLE_STACK_POINTS[stack]


def _token(verb: Verb) -> str:
    return "glass" if verb is verbs.GLASS else "notebook"


class Research(Decision):
    """Research with a discount or, with `free_notebook`, move the notebook at no cost."""

    kind: ClassVar = "research"
    moves_a_piece = True
    optional = True

    def __init__(self, discount: int = 0, free_notebook: bool = False) -> None:
        self.discount = discount
        self.free_notebook = free_notebook

    def price(self, position: Position, move: Move) -> int:
        """The resources that the move costs, by the first bridge that can be paid for."""
        if move.verb is verbs.TEMPLE_TILE:
            return self._tile_price(position, move.target)
        bridges = self._payable(position, move) or self._bridges(position, move.verb, move.target)
        return reduced(bridges[0].cost, self.discount)

    def _tile_price(self, position: Position, stack: int) -> int:
        return reduced(position.rules.track.temple_costs[stack], self.discount)

    def _bridges(self, position: Position, verb: Verb, target: int) -> list[Bridge]:
        if self.free_notebook:
            return [_NO_TOLL]
        return bridges_into(position, _token(verb), position.rules.track.spaces[target])

    def _payable(self, position: Position, move: Move) -> list[Bridge]:
        bridges = self._bridges(position, move.verb, move.target)
        return [each for each in bridges if not bridge_obstacle(position, each, self.discount)]

    def _ahead(self, position: Position, verb: Verb) -> Pile:
        """The targets that the track's links allow, whatever else is in the way."""
        player, track = position.me, position.rules.track
        if verb is verbs.NOTEBOOK:
            return track.spaces[player.notebook].notebook_to
        if self.free_notebook:
            return ()
        glass = track.spaces[player.glass]
        if verb is verbs.GLASS:
            return glass.glass_to
        if glass.row < track.temple_rows[0]:
            return ()
        return tuple([stack for stack, row in enumerate(track.temple_rows) if row <= glass.row])

    def _barrier(self, position: Position, verb: Verb, target: int) -> str:
        """What stands in the way of a linked move that no free action can mend."""
        if verb is verbs.TEMPLE_TILE:
            return "" if position.temple_stacks[target] > 0 else "stack-empty"
        player, track = position.me, position.rules.track
        space = track.spaces[target]
        if verb is verbs.NOTEBOOK:
            if target == TEMPLE:
                return "notebook-not-in-temple"
            if space.row > track.spaces[player.glass].row:
                return "notebook-behind-glass"
        if position.extras.track_guardian != NONE and space.row == track.guardian_row + 1:
            return "guardian-in-the-way"
        if space.bridges[0].idol and not self.free_notebook and player.idols == 0:
            return "no-idol"
        return ""

    def offer(self, position: Position, moves: list[int]) -> None:
        self._offer_climbs(position, verbs.GLASS, moves)
        self._offer_climbs(position, verbs.NOTEBOOK, moves)
        for stack in self._ahead(position, verbs.TEMPLE_TILE):
            price = self._tile_price(position, stack)
            if covers(position.me.resources, price) and position.temple_stacks[stack] > 0:
                moves.append(position.move(verbs.TEMPLE_TILE, stack))

    def _offer_climbs(self, position: Position, verb: Verb, moves: list[int]) -> None:
        for target in self._ahead(position, verb):
            for bridge in self._bridges(position, verb, target):
                if not bridge_obstacle(position, bridge, self.discount):
                    if not self._barrier(position, verb, target):
                        moves.append(position.move(verb, target))
                    break

    def choose(self, position: Position, move: Move) -> None:
        target = move.target
        if move.verb is verbs.TEMPLE_TILE:
            points = take_temple_tile(position, target)
            position.me.temple_tiles = with_sorted(position.me.temple_tiles, points)
            note(position, "temple-tile", where=TEMPLE_STACK_NAMES[target], count=points)
            pay(position, self._tile_price(position, target))
            return
        bridges = self._payable(position, move)
        if len(bridges) == 1:
            cross(position, _token(move.verb), target, bridges[0], self.discount)
        else:
            space = position.rules.names.track[target]
            position.push(PickBridge(space, _token(move.verb), self.discount))

    def may_open(self, position: Position) -> bool:
        for verb in [verbs.GLASS, verbs.NOTEBOOK, verbs.TEMPLE_TILE]:
            for target in self._ahead(position, verb):
                if not self._barrier(position, verb, target):
                    return True
        return False

    def explain(self, position: Position, move: Move) -> Reason | None:
        verb, target = move.verb, move.target
        if not is_research(move):
            return None
        if target not in self._ahead(position, verb):
            if self.free_notebook and verb is not verbs.NOTEBOOK:
                return {"code": "notebook-only"}
            if verb is not verbs.TEMPLE_TILE:
                return {"code": "not-linked"}
            row = position.rules.track.temple_rows[target]
            return (
                {"code": "not-at-temple"}
                if row == TEMPLE_ROW
                else {"code": "glass-too-low", "row": row}
            )
        if barrier := self._barrier(position, verb, target):
            return {"code": barrier}
        if verb is verbs.TEMPLE_TILE:
            return refusal(position, CANNOT_AFFORD, self._tile_price(position, target))
        return bridge_refusal(position, self._bridges(position, verb, target), self.discount)

    def label(self) -> str:
        return first_resource(self.discount)

    def details(self) -> dict[str, Any]:
        return {"discount": amount_data(self.discount), "free_notebook": self.free_notebook}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return Research(saved.amount("discount"), saved.flag("free_notebook"))


def is_research(move: Move) -> bool:
    return move.verb is verbs.GLASS or move.verb is verbs.NOTEBOOK or move.verb is verbs.TEMPLE_TILE
