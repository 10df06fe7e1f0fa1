"""Plans for the moves that no plan of the search starts with."""

from meeplehall.bots.arkadia.judge import Judge
from meeplehall.bots.arkadia.part_turns import replayed
from meeplehall.bots.arkadia.turn_search import Breadth, best_turn
from meeplehall.bots.planning import Budget, Plan, Planner
from meeplehall.core.state import State
from meeplehall.games.arkadia.model.position import Position
from meeplehall.games.arkadia.state import position_of
from meeplehall.review.coach import twin

_FINISHING = Breadth(16, 6, 2, 1, 3)
# A turn's workers can be placed, and its seals sold, in any order.
_IN_ANY_ORDER = ("worker", "neutral", "sell")


def other_plans(planner: Planner, state: State, found: list[Plan]) -> list[Plan]:
    root, judge = position_of(state), Judge(planner.network, Budget(0))
    covered, plans = {plan.moves[0] for plan in found}, []
    for move in state.legal_moves():
        if move not in covered:
            like = next((plan for plan in found if move in plan.moves), None)
            if like and state.move_name(move).startswith(_IN_ANY_ORDER):
                plans.append(twin(like, [move, *(each for each in like.moves if each != move)]))
            else:
                plans.append(_finished(root, move, judge))
    return plans


def _finished(root: Position, move: int, judge: Judge) -> Plan:
    begun = replayed(root, [move]).position
    ends_turn = begun.turn != root.turn or not begun.pending
    part = replayed(root, [move, *([] if ends_turn else best_turn(begun, _FINISHING, judge).moves)])
    judge.value([part], root.mover)
    return Plan(part.plan_moves(), part.merit, part.expected_score, part.lead)
