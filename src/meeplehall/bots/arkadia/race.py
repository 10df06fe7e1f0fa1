"""Testing the best plans against the turns that follow, on deals that they all share."""

from math import sqrt
from typing import Final

from meeplehall.bots.arkadia.drafts import Draft, replayed
from meeplehall.bots.arkadia.judge import Judge
from meeplehall.bots.arkadia.turn_search import Breadth, best_turn
from meeplehall.core.chance import Rng
from meeplehall.games.arkadia.knowledge import resample
from meeplehall.games.arkadia.position import Position

# Play-outs alternate between these. Late in a game few cards are unknown, and one breadth would
# give the same play-out every time.
_BREADTHS: Final = [
    Breadth(7, 5, 1, 1, 2),
    Breadth(4, 3, 1, 1, 2),
    Breadth(12, 6, 2, 1, 2),
    Breadth(3, 4, 1, 2, 1),
    Breadth(6, 2, 1, 1, 3),
]
# The weight of the network's own opinion of a plan, in play-outs.
_FIRST_SIGHT: Final = 0.5
# The spread of one play-out's luck between two plans, until there are enough to measure it.
_USUAL_SPREAD: Final = 3.0
_MOST_DEALS: Final = 60


class Runner:
    def __init__(self, draft: Draft) -> None:
        self.draft = draft
        self.play_outs: list[float] = []

    def lead_over(self, other: "Runner") -> tuple[float, float]:
        """The lead in merit over the deals that both have seen, and its standard error."""
        count = min(len(self.play_outs), len(other.play_outs))
        leads = [self.play_outs[deal] - other.play_outs[deal] for deal in range(count)]
        first_sight = self.draft.merit - other.draft.merit
        mean = (sum(leads) + _FIRST_SIGHT * first_sight) / (count + _FIRST_SIGHT)
        squares = _USUAL_SPREAD * _USUAL_SPREAD
        for lead in leads:
            squares += (lead - mean) * (lead - mean)
        return mean, sqrt(squares) / max(count, 1)


def race(
    root: Position, runners: list[Runner], stays: Runner | None, turns: int, judge: Judge, rng: Rng
) -> Runner:
    """Return the best runner. The field shrinks as the budget goes, but `stays` runs to the end."""
    running = _ranked(runners)
    whole = judge.budget.left
    for deal in range(_MOST_DEALS):
        if len(running) < 2 or judge.budget.is_spent():
            break
        dealt = resample(root, root.mover, rng)
        breadths = [_BREADTHS[rng.below(len(_BREADTHS)) if deal else 0] for _ in range(turns)]
        for runner in running:
            runner.play_outs.append(_play_out(dealt, runner.draft.moves, breadths, judge))
        running = _ranked(running)
        share_left = max(judge.budget.left, 0) / whole
        places = 2 + int((len(runners) - 1) * share_left * share_left)
        running = [
            runner
            for place, runner in enumerate(running)
            if runner is stays or (place < places and _may_catch_up(runner, running[0]))
        ]
    return running[0]


def _ranked(runners: list[Runner]) -> list[Runner]:
    """Best first, for runners that have all seen the same deals."""
    leads = [(runners[0].lead_over(runner)[0], at) for at, runner in enumerate(runners)]
    return [runners[at] for _, at in sorted(leads)]


def _may_catch_up(runner: Runner, leader: Runner) -> bool:
    lead, error = leader.lead_over(runner)
    return lead < 2 * error


def _play_out(dealt: Position, moves: list[int], breadths: list[Breadth], judge: Judge) -> float:
    """The mean merit of the turns after `moves`, which evens out the network's errors."""
    path = [replayed(dealt, moves)]
    for breadth in breadths:
        position = path[-1].position
        path.append(best_turn(position, breadth, judge) if position.pending else path[-1])
    later = path[1:]
    judge.value(later, dealt.mover)
    return sum([draft.merit for draft in later]) / len(later)
