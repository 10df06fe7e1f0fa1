"""Judging a plan by letting everyone play the turns that follow it."""

from typing import Final

from meeplehall.bots.arkadia.judge import Judge
from meeplehall.bots.arkadia.part_turns import replayed
from meeplehall.bots.arkadia.turn_search import Breadth, best_turn
from meeplehall.bots.race import Race, Trust
from meeplehall.core.chance import Rng
from meeplehall.games.arkadia.model.position import Position
from meeplehall.games.arkadia.views.knowledge import resample

# A lead is won about equally by scoring more and by giving less away.
_TRUST: Final = Trust(
    margin=6.0, first_sight=0.5, share=1.0, usual_spread=3.0, patience=2.0, own_part=0.5
)
# Play-outs alternate between these. Late in a game few cards are unknown, and one breadth would
# give the same play-out every time.
_BREADTHS: Final = [
    Breadth(7, 5, 1, 1, 2),
    Breadth(4, 3, 1, 1, 2),
    Breadth(12, 6, 2, 1, 2),
    Breadth(3, 4, 1, 2, 1),
    Breadth(6, 2, 1, 1, 3),
]


class NextTurns(Race):
    def __init__(self, root: Position, turns: int, judge: Judge, rng: Rng) -> None:
        super().__init__(_TRUST, judge.budget)
        self._root = root
        self._turns = turns
        self._judge = judge
        self._rng = rng
        self._deals: list[tuple[Position, list[Breadth]]] = []

    def play_out(self, moves: list[int], deal: int) -> float:
        """The mean merit of the turns after `moves`, which evens out the network's errors."""
        if deal == len(self._deals):
            self._deal()
        dealt, breadths = self._deals[deal]
        path = [replayed(dealt, moves)]
        for breadth in breadths:
            position = path[-1].position
            path.append(best_turn(position, breadth, self._judge) if position.pending else path[-1])
        later = path[1:]
        self._judge.value(later, dealt.mover)
        return sum([part.merit for part in later]) / len(later)

    def _deal(self) -> None:
        dealt = resample(self._root, self._root.mover, self._rng)
        kinds = len(_BREADTHS) if self._deals else 1
        self._deals.append((dealt, [_BREADTHS[self._rng.below(kinds)] for _ in range(self._turns)]))
