"""Taking a research bonus tile, and looking through a face-down stack of them."""

from typing import Any, ClassVar

from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import top_down
from meeplehall.games.arnak.model.piles import Pile, has, without
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.effect import Effect
from meeplehall.games.arnak.rules.effects.basic import resolve
from meeplehall.games.arnak.rules.events import note


def offer_tiles(position: Position, tiles: Pile, moves: list[int]) -> None:
    for tile in tiles:
        if position.move(verbs.BONUS, tile) not in moves:
            moves.append(position.move(verbs.BONUS, tile))


def resolve_tile(position: Position, tile: int, space: str) -> None:
    reward = position.rules.rewards[tile]
    note(position, "bonus", what=reward.name, where=space)
    resolve(position, reward.effect, "bonus", reward.name)


def has_seen_stack(position: Position, space: int, seat: int) -> bool:
    return has(position.extras.bonus_seen_by.get(space, 0), seat)


class AtTrackSpace(Effect):
    """A step that concerns one space of the research track."""

    def __init__(self, space: str) -> None:
        self.space = space

    def number(self, position: Position) -> int:
        return position.rules.names.number("research space", self.space)

    def tiles(self, position: Position) -> Pile:
        return position.bonus_tiles[self.number(position)]

    def is_face_down(self, position: Position) -> bool:
        return position.rules.track.spaces[self.number(position)].bonus_face_down

    def take_tile(self, position: Position, tile: int) -> None:
        position.set_bonus_tiles(self.number(position), without(self.tiles(position), tile))
        resolve_tile(position, tile, self.space)

    def details(self) -> dict[str, Any]:
        return {"space": self.space}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return cls(saved.name("space", "research space"))


class LookAtBonus(AtTrackSpace):
    kind: ClassVar = "look-at-bonus"

    def run(self, position: Position) -> None:
        if self.tiles(position):
            seen_by, space = position.own_extras().bonus_seen_by, self.number(position)
            seen_by[space] = seen_by.get(space, 0) | 1 << position.seat
            position.revealed = True
            note(position, "look", where=self.space)
            position.push(PickBonus(self.space))

    def fits(self, position: Position) -> bool:
        return self.is_face_down(position)


class PickBonus(AtTrackSpace):
    kind: ClassVar = "pick-bonus"
    nests = False
    asks = True
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        offer_tiles(position, self.tiles(position), moves)

    def choose(self, position: Position, move: Move) -> None:
        self.take_tile(position, move.target)

    def conceals(self, position: Position) -> bool:
        return len(self.tiles(position)) > 1

    def looking_at(self, position: Position) -> list[str]:
        return top_down(position.rules.names.rewards, self.tiles(position))

    def fits(self, position: Position) -> bool:
        return has_seen_stack(position, self.number(position), position.seat)
