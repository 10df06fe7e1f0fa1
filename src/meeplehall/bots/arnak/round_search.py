"""Judging a plan by playing on to the end of the round in one deal of the hidden piles."""

from typing import Final

from meeplehall.bots.arnak.lines import Explorer, Judge, Line, best_lines, has_acted
from meeplehall.bots.arnak.turn_search import LOWEST, Deals
from meeplehall.bots.race import Race, Trust
from meeplehall.games.arnak import flow
from meeplehall.games.arnak.actions import MAIN_ACTION
from meeplehall.games.arnak.effects.market import refill_row
from meeplehall.games.arnak.moves import END_TURN

TRUST: Final = Trust(
    margin=3.0, first_sight=1.0, share=0.7, usual_spread=1.5, patience=1.5, own_part=1.0
)
# The network's guess for a line must be within this of a finished one for the line to go on.
_SLACK: Final = 1.0


class RestOfRound(Race):
    def __init__(self, judge: Judge, deals: Deals, width: int) -> None:
        super().__init__(TRUST, judge.budget)
        self._judge = judge
        self._deals = deals
        self._width = width

    def play_out(self, moves: list[int], deal: int) -> float:
        return _best_ending(self._deals.replay(moves, deal), self._judge, self._width).value


def _best_ending(start: Line, judge: Judge, width: int) -> Line:
    """The best line that a beam of that width finds from `start` to the player's pass."""
    explorer = Explorer(stops_at_reveals=False)
    best: Line | None = None
    if has_acted(start.table) and start.table.me.passed:
        judge.value([start])
        best = start
    frontier = [start]
    while frontier:
        for line in frontier:
            if has_acted(line.table) and not line.table.me.passed:
                _take_another_turn(line)
            explorer.extend(line)
        lines = explorer.take_settled()
        judge.value(lines)
        for line in lines:
            if line.table.me.passed and (best is None or line.value > best.value):
                best = line
        frontier = best_lines(lines, width, LOWEST if best is None else best.value - _SLACK)
    assert best is not None
    return best


def _take_another_turn(line: Line) -> None:
    """The rival really moves; people are left standing, as guessing their moves costs more."""
    table = line.table
    if table.rival is not None:
        line.legal = flow.play(table, END_TURN)
    else:
        table.icons = 0
        refill_row(table)
        table.push(MAIN_ACTION)
        line.legal = flow.settle(table)
