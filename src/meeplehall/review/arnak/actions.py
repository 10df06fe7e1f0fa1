"""Which action a plan is about, and plans for the actions that the search leaves out."""

from statistics import fmean

from meeplehall.bots.arnak.lines import LOWEST, Explorer, Judge, Line, best_lines, has_acted
from meeplehall.bots.arnak.round_search import TRUST
from meeplehall.bots.arnak.turn_search import Deals, value_outcomes
from meeplehall.bots.planning import Budget, Plan, Planner
from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.island import first_space, level_of
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.rules.actions import MainAction
from meeplehall.games.arnak.rules.rounds import KeepCards
from meeplehall.games.arnak.state import position_of
from meeplehall.review.coach import twin

# How many ways of taking free actions go on at each depth, in looking for what they pay for.
_FUNDINGS = 12
_SAMPLES = 8


def is_keeping(state: State) -> bool:
    return isinstance(position_of(state).stack[-1], KeepCards)


def action_of(state: State, moves: list[int]) -> int:
    """The main action if the plan starts before it and reaches it, or else its first move."""
    if awaits_main_action(state):
        world = state.clone()
        for move in moves:
            if awaits_main_action(world) and not position_of(world).decode(move).free:
                return move
            world.apply(move)
    return moves[0]


def awaits_main_action(state: State) -> bool:
    return isinstance(position_of(state).stack[-1], MainAction)


def other_plans(planner: Planner, state: State, found: list[Plan], rng: Rng) -> list[Plan]:
    position = position_of(state).clone()
    judge, deals = Judge(planner.network, position.seat, Budget(0)), Deals(position, rng)
    covered = {action_of(state, plan.moves): plan for plan in reversed(found)}
    starts = [[move] for move in state.legal_moves() if not position.decode(move).free]
    if awaits_main_action(state):
        starts += _funded(Line(position, state.legal_moves(), None), judge)
    plans: dict[int, Plan] = {}
    for start in starts:
        action = action_of(state, start)
        if action not in covered:
            plan = _at_a_like_place(position, action, covered)
            plan = plan or _finished(planner, state, start, judge, deals, rng)
            if action not in plans or plan.value > plans[action].value:
                plans[action] = plan
    return list(plans.values())


def _funded(root: Line, judge: Judge) -> list[list[int]]:
    """The best way found to each main action that free actions would pay for."""
    explorer, frontier = Explorer(stops_at_reveals=True), [root]
    starts: dict[int, list[int]] = {}
    while frontier:
        for line in frontier:
            for move in line.legal:
                if not line.position.decode(move).free and move not in root.legal:
                    starts.setdefault(move, [*line.moves(), move])
            explorer.extend(line)
        lines = [line for line in explorer.take_settled() if not has_acted(line.position)]
        judge.value(lines)
        frontier = best_lines(lines, _FUNDINGS, LOWEST)
    return list(starts.values())


def _at_a_like_place(position: Position, action: int, covered: dict[int, Plan]) -> Plan | None:
    """Undiscovered places with one idol and one cost differ in name only, so they rank alike."""
    place = _place(position, action)
    for other, plan in covered.items():
        if place is not None and _place(position, other) == place:
            return twin(plan, [action if move == other else move for move in plan.moves])
    return None


def _place(position: Position, action: int) -> tuple[int, int, int] | None:
    move = position.decode(action)
    if move.verb is not verbs.DISCOVER:
        return None
    cost = position.rules.island.travel_costs[first_space(move.target)]
    return level_of(move.target), position.site_idols[move.target], cost


def _finished(
    planner: Planner, state: State, start: list[int], judge: Judge, deals: Deals, rng: Rng
) -> Plan:
    world = state.clone()
    revealed = [world.apply(move) for move in start][-1]
    ends_turn = world.turn != state.turn or world.to_move is None
    moves = start
    if not revealed and not ends_turn:
        moves = start + planner.search(world, "hard", Budget(0), rng, None)[0].moves
    if is_keeping(state):
        plans = planner.search(state, "hard", Budget(0), rng, moves)
        return next(plan for plan in plans if plan.moves == moves)
    inside = moves[:-1] if moves[-1] == deals.root.move(verbs.END_TURN) else moves
    outcomes = [deals.replay(inside, deal) for deal in range(_SAMPLES)]
    value_outcomes(outcomes, judge)
    values = zip(*[(each.value, each.score, each.lead) for each in outcomes], strict=True)
    plan = Plan(moves, *map(fmean, values))
    plan.noise = TRUST.usual_spread
    return plan
