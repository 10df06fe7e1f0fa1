"""A beam search over one turn. A line stops at a reveal, and is valued over several deals."""

from typing import Final

from meeplehall.bots.arnak.lines import (
    LOWEST,
    Explorer,
    Judge,
    Line,
    best_lines,
    has_acted,
    is_between_actions,
)
from meeplehall.bots.arnak.shortlist import shortlist
from meeplehall.core.chance import Rng
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.rules import flow
from meeplehall.games.arnak.views.knowledge import resample

# A line that one deal puts this far behind the best is not worth more deals.
_LUCK_MARGIN: Final = 3.0


class Deals:
    """The same few deals of the hidden piles for every line, so that luck favours none."""

    def __init__(self, position: Position, rng: Rng) -> None:
        self.root = position
        self._rng = rng
        self._deals: list[Position] = []

    def replay(self, moves: list[int], deal: int) -> Line:
        while len(self._deals) <= deal:
            self._deals.append(resample(self.root, self.root.seat, self._rng))
        position = self._deals[deal].clone()
        legal = [] if moves else flow.legal_moves(position)
        for move in moves:
            legal = flow.play(position, move)
        return Line(position, legal, None)


def value_outcomes(outcomes: list[Line], judge: Judge) -> None:
    """Value lines that may stop inside an effect, each by its best way of finishing it."""
    endings: list[Line] = []
    starts: list[int] = []
    for line in outcomes:
        starts.append(len(endings))
        if is_between_actions(line.position):
            endings.append(line)
        else:
            explorer = Explorer(stops_at_reveals=False)
            explorer.extend(line)
            endings.extend(explorer.settled)
    starts.append(len(endings))
    judge.value(endings)
    for index, line in enumerate(outcomes):
        best = best_lines(endings[starts[index] : starts[index + 1]], 1, LOWEST)[0]
        line.score, line.lead, line.value = best.score, best.lead, best.value


def search_turn(
    root: Line,
    judge: Judge,
    deals: Deals,
    width: int,
    slack: float,
    samples: int,
    margin: float = 0.0,
) -> list[Line]:
    """Every line found that ends at a reveal, or where the turn could be ended.

    Up to `width` lines go on at each depth, if they are within `slack` of the best finished one.
    `margin` is the shortlist's.
    """
    explorer = Explorer(stops_at_reveals=True)
    finished: list[Line] = []
    if has_acted(root.position):
        judge.value([root])
        finished.append(root)
    frontier = [root]
    funding = 0 if is_between_actions(root.position) else min(width, 2)
    while frontier:
        known = len(explorer.revealing)
        shortlist(frontier, judge, margin)
        for line in frontier:
            explorer.extend(line, funding)
        funding = 0
        settled = explorer.take_settled()
        value_outcomes(settled + explorer.revealing[known:], judge)
        unfinished: list[Line] = []
        for line in settled:
            if has_acted(line.position):
                finished.append(line)
            # After the main action free actions can wait for the next turn, unless there is none.
            if line.position.me.passed or not has_acted(line.position):
                unfinished.append(line)
        best = best_lines(finished, 1, LOWEST)
        frontier = best_lines(unfinished, width, best[0].value - slack if best else LOWEST)
    return finished + _sampled(explorer.revealing, finished, judge, deals, 2 * width + 1, samples)


def _sampled(
    revealing: list[Line], sure: list[Line], judge: Judge, deals: Deals, most: int, samples: int
) -> list[Line]:
    """The most promising lines that end at a reveal, with their values averaged over deals."""
    if not revealing:
        return []
    best = best_lines(sure + revealing, 1, LOWEST)[0]
    lines = best_lines(revealing, most, best.value - _LUCK_MARGIN)
    outcomes = [deals.replay(line.moves(), deal) for line in lines for deal in range(samples)]
    value_outcomes(outcomes, judge)
    for index, line in enumerate(lines):
        for outcome in outcomes[index * samples : (index + 1) * samples]:
            line.score += outcome.score
            line.lead += outcome.lead
            line.value += outcome.value
        line.score /= samples + 1
        line.lead /= samples + 1
        line.value /= samples + 1
    return lines
