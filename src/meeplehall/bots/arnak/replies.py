"""The other players' turns in a look-ahead.

Thinking for them in every line would cost more than the search itself. So each plays out the round
once, undisturbed, and then repeats those turns wherever they are still open.
"""

from meeplehall.bots.arnak.lines import (
    LOWEST,
    Explorer,
    Judge,
    Line,
    best_lines,
    has_acted,
    position_key,
)
from meeplehall.bots.arnak.shortlist import shortlist
from meeplehall.core.integers import among
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.rules import flow
from meeplehall.games.arnak.rules.rounds import finish_turn, start_next_turn


class Replies:
    """For one deal. `judges` has one for each seat."""

    def __init__(self, dealt: Position, judges: list[Judge], margin: float) -> None:
        self._seat = dealt.seat
        self._judges = judges
        self._margin = margin
        # By what a player holds: the turns found for it, the most wanted first.
        self._turns: dict[int, list[list[int]]] = {}
        line = Line(dealt.clone(), [], None)
        while self._others_play_on(line.position):
            line.position.stack.clear()
            finish_turn(line.position)
            start_next_turn(line.position, line.position.seat + 1)
            if line.position.seat != self._seat:
                line.legal = flow.settle(line.position)
                self._act(line)

    def until_own_turn(self, line: Line) -> None:
        """End the turn of a seat that has not passed, and play up to its next."""
        end_turn = line.position.move(verbs.END_TURN)
        line.legal = flow.play(line.position, end_turn)
        while line.position.seat != self._seat:
            self._act(line)
            line.legal = flow.play(line.position, end_turn)

    def until_all_pass(self, position: Position) -> Line:
        """What follows the seat's pass, short of the round's end."""
        line = Line(position.clone(), [], None)
        while self._others_play_on(line.position):
            line.legal = flow.play(line.position, position.move(verbs.END_TURN))
            self._act(line)
        return line

    def _others_play_on(self, position: Position) -> bool:
        for seat, player in enumerate(position.players):
            if seat != self._seat and not player.passed:
                return True
        return False

    def _act(self, line: Line) -> None:
        """The mover plays up to and including a main action."""
        known = self._turns.setdefault(position_key(line.position, line.position.seat), [])
        for moves in known:
            if _repeat(line, moves):
                return
        found, judge = Line(line.position, line.legal, None), self._judges[line.position.seat]
        while not has_acted(found.position):
            explorer = Explorer(stops_at_reveals=False)
            shortlist([found], judge, self._margin)
            explorer.extend(found)
            judge.value(explorer.settled)
            found = best_lines(explorer.settled, 1, LOWEST)[0]
        known.append(found.moves())
        line.position = found.position


def _repeat(line: Line, moves: list[int]) -> bool:
    """Make the moves, if they are still a whole turn."""
    position, legal = line.position.clone(), line.legal
    for move in moves:
        if not among(move, legal):
            return False
        legal = flow.play(position, move)
    if has_acted(position):
        line.position = position
    return has_acted(position)
