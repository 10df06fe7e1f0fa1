"""A turn in the making."""

from meeplehall.games.arkadia.model.position import Position
from meeplehall.games.arkadia.rules.turn import play


class PartTurn:
    """Some moves of one turn and the position after them."""

    def __init__(self, moves: list[int], position: Position) -> None:
        self.moves = moves
        self.position = position
        # How many of the moves lead up to and include the draw; 0 if none is a reveal.
        self.until_reveal = 0
        # How good it looks: first by rule of thumb, in the end by the value network.
        self.merit = 0.0
        self.expected_score = 0.0
        self.lead = 0.0

    def branch(self) -> "PartTurn":
        other = PartTurn(self.moves.copy(), self.position.clone())
        other.until_reveal = self.until_reveal
        return other

    def play(self, move: int) -> None:
        self.moves.append(move)
        if play(self.position, move, None):
            self.until_reveal = len(self.moves)

    def plan_moves(self) -> list[int]:
        return self.moves[: self.until_reveal or len(self.moves)]


def replayed(position: Position, moves: list[int]) -> PartTurn:
    part = PartTurn([], position.clone())
    for move in moves:
        part.play(move)
    return part


def best_first(parts: list[PartTurn], count: int) -> list[PartTurn]:
    best: list[PartTurn] = []
    for part in parts:
        at = len(best)
        while at and best[at - 1].merit < part.merit:
            at -= 1
        if at < count:
            best.insert(at, part)
    return best[:count]
