"""Judging a plan by playing on to the end of the round in one deal of the hidden piles."""

from math import exp, log
from typing import Final

from meeplehall.bots.arnak.lines import LOWEST, Explorer, Judge, Line, best_lines, has_acted
from meeplehall.bots.arnak.replies import Replies
from meeplehall.bots.arnak.shortlist import shortlist
from meeplehall.bots.arnak.turn_search import Deals
from meeplehall.bots.race import Race, Trust
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.rules import flow
from meeplehall.games.arnak.rules.actions import MAIN_ACTION
from meeplehall.games.arnak.rules.rounds import finish_turn

TRUST: Final = Trust(
    margin=3.0, first_sight=1.0, share=0.7, usual_spread=1.5, patience=1.5, own_part=1.0
)
# The network's guess for a line must be within this of a finished one for the line to go on.
_SLACK: Final = 1.0
# So many of a beam's best ends are judged again once the other players have passed too.
_ENDS_COMPARED: Final = 3
# There, how much a point of theirs counts, and within how many points of the best they all do.
_THEIR_WEIGHT: Final = 0.6
_CONTENTION: Final = 5.0


class RestOfRound(Race):
    """With `replies`, the other players go on playing. Without, only the solo rival does."""

    def __init__(
        self, judge: Judge, deals: Deals, width: int, replies: bool, margin: float = 0.0
    ) -> None:
        super().__init__(TRUST, judge.budget)
        self._judge = judge
        self._deals = deals
        self._width = width
        self._margin = margin
        seats = len(deals.root.players) if replies and deals.root.rival is None else 0
        self._judges = [Judge(judge.network, seat, judge.budget) for seat in range(seats)]
        self._replies: dict[int, Replies] = {}

    def play_out(self, moves: list[int], deal: int) -> float:
        """The best value that the beam finds on the way to the player's pass."""
        start = self._deals.replay(moves, deal)
        if not self._judges:
            return self._ends(start, None)[0].value
        if deal not in self._replies:
            dealt = self._deals.replay([], deal).position
            self._replies[deal] = Replies(dealt, self._judges, self._margin)
        replies = self._replies[deal]
        return max([self._after_replies(end, replies) for end in self._ends(start, replies)])

    def _ends(self, start: Line, replies: Replies | None) -> list[Line]:
        """The best lines in which the player has passed."""
        explorer = Explorer(stops_at_reveals=False)
        ends: list[Line] = []
        if has_acted(start.position) and start.position.me.passed:
            self._judge.value([start])
            ends.append(start)
        frontier = [start]
        while frontier:
            for line in frontier:
                if has_acted(line.position) and not line.position.me.passed:
                    _reach_next_turn(line, replies)
            shortlist(frontier, self._judge, self._margin)
            for line in frontier:
                explorer.extend(line)
            lines = explorer.take_settled()
            self._judge.value(lines)
            ends += [line for line in lines if line.position.me.passed]
            ends = best_lines(ends, _ENDS_COMPARED, LOWEST)
            frontier = best_lines(lines, self._width, ends[0].value - _SLACK if ends else LOWEST)
        return best_lines(ends, _ENDS_COMPARED, ends[0].value - _SLACK)

    def _after_replies(self, end: Line, replies: Replies) -> float:
        """Each opponent's score is judged from their own side, which sees the most of it."""
        line = replies.until_all_pass(end.position)
        contenders = 0.0
        for judge in self._judges:
            if judge.seat != self._judge.seat:
                judge.value([line])
                contenders += exp((line.score - end.score) / _CONTENTION)
        return end.score - _THEIR_WEIGHT * (end.score + _CONTENTION * log(contenders))


def _reach_next_turn(line: Line, replies: Replies | None) -> None:
    position = line.position
    if replies is not None:
        replies.until_own_turn(line)
    elif position.rival is not None:
        line.legal = flow.play(position, position.move(verbs.END_TURN))
    else:
        finish_turn(position)
        position.push(MAIN_ACTION)
        line.legal = flow.settle(position)
