"""Planning one turn: shortlist actions, rank them by value, then refine how the best ones close."""

from dataclasses import dataclass

from meeplehall.bots.arkadia.actions import actions
from meeplehall.bots.arkadia.closings import all_closings, quick_closings
from meeplehall.bots.arkadia.judge import Judge
from meeplehall.bots.arkadia.part_turns import PartTurn, best_first
from meeplehall.games.arkadia.model.position import Position


@dataclass(frozen=True)
class Breadth:
    """How many choices of each kind a search looks at."""

    builds: int
    placings: int
    # Only so many actions are tried with several draws, castles and sales.
    refined: int
    draws: int
    castles: int


def ranked_actions(position: Position, breadth: Breadth, judge: Judge) -> list[PartTurn]:
    """Ways to finish the action, each with the merit of an obvious end to its turn."""
    started = actions(position, breadth.builds, breadth.placings)
    if len(started) > 1:
        quick = [quick_closings(action) for action in started]
        judge.value([part for closings in quick for part in closings], position.mover)
        for index, action in enumerate(started):
            action.merit = max(quick[index][0].merit, quick[index][-1].merit)
    return started


def finished_turns(started: list[PartTurn], breadth: Breadth, judge: Judge) -> list[list[PartTurn]]:
    """For each action, the ways to end its turn, best first."""
    turns = [all_closings(action, breadth.castles, breadth.draws) for action in started]
    judge.value([part for closings in turns for part in closings], started[0].position.mover)
    return [best_first(closings, len(closings)) for closings in turns]


def best_turn(position: Position, breadth: Breadth, judge: Judge) -> PartTurn:
    started = best_first(ranked_actions(position, breadth, judge), breadth.refined)
    return best_first([closings[0] for closings in finished_turns(started, breadth, judge)], 1)[0]
