"""Judging a plan by playing on to the end of the round in one deal of the hidden piles."""

from typing import Final

from meeplehall.bots.arnak.lines import LOWEST, Explorer, Judge, Line, best_lines, has_acted
from meeplehall.bots.arnak.turn_search import Deals
from meeplehall.bots.race import Race, Trust
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.rules import flow
from meeplehall.games.arnak.rules.actions import MAIN_ACTION
from meeplehall.games.arnak.rules.rounds import finish_turn

TRUST: Final = Trust(
    margin=3.0, first_sight=1.0, share=0.7, usual_spread=1.5, patience=1.5, own_part=1.0
)
# The network's guess for a line must be within this of a finished one for the line to go on.
_SLACK: Final = 1.0


class RestOfRound(Race):
    """With `replies`, the other players answer the plan with one turn each."""

    def __init__(self, judge: Judge, deals: Deals, width: int, replies: bool) -> None:
        super().__init__(TRUST, judge.budget)
        self._judge = judge
        self._deals = deals
        self._width = width
        self._replies = replies
        self._turn = deals.root.turn
        seats = len(deals.root.players) if replies else 0
        self._judges = [Judge(judge.network, seat, judge.budget) for seat in range(seats)]

    def play_out(self, moves: list[int], deal: int) -> float:
        """The best value that the beam finds on the way to the player's pass."""
        start, judge = self._deals.replay(moves, deal), self._judge
        explorer = Explorer(stops_at_reveals=False)
        best = LOWEST
        if has_acted(start.position) and start.position.me.passed:
            judge.value([start])
            best = start.value
        frontier = [start]
        while frontier:
            for line in frontier:
                if has_acted(line.position) and not line.position.me.passed:
                    self._reach_next_turn(line)
                explorer.extend(line)
            lines = explorer.take_settled()
            judge.value(lines)
            for line in lines:
                if line.position.me.passed and line.value > best:
                    best = line.value
            frontier = best_lines(lines, self._width, best - _SLACK)
        return best

    def _reach_next_turn(self, line: Line) -> None:
        """The rival always moves. People stand still after their reply, as guessing costs more."""
        position = line.position
        end_turn = position.move(verbs.END_TURN)
        if position.rival is not None:
            line.legal = flow.play(position, end_turn)
        elif self._replies and position.turn == self._turn:
            line.legal = flow.play(position, end_turn)
            while line.position.seat != self._judge.seat:
                line.position = _after_obvious_action(line, self._judges[line.position.seat])
                line.legal = flow.play(line.position, end_turn)
        else:
            finish_turn(position)
            position.push(MAIN_ACTION)
            line.legal = flow.settle(position)


def _after_obvious_action(line: Line, theirs: Judge) -> Position:
    """The player to move takes whatever looks best to them, up to their main action."""
    while not has_acted(line.position):
        explorer = Explorer(stops_at_reveals=False)
        explorer.extend(line)
        theirs.value(explorer.settled)
        line = best_lines(explorer.settled, 1, LOWEST)[0]
    return line.position
