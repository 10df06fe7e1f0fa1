"""A bot that plans a turn, and follows the plan for as long as things go as expected."""

import random

from meeplehall.bots.own_weights import OwnWeights
from meeplehall.bots.planners import planner_at
from meeplehall.bots.planning import Budget
from meeplehall.core.chance import Rng
from meeplehall.core.errors import IllegalMove
from meeplehall.core.state import State

# A search leaves this share of the turn's remaining budget for planning again after a reveal.
_RESERVE = 0.25


class PlanningBot:
    def __init__(
        self,
        level: str,
        seed: int,
        deadline: float | None = None,
        weights: OwnWeights | None = None,
    ) -> None:
        self._level = level
        self._random = random.Random(seed)
        self._deadline = deadline
        self._weights = weights
        self._plan: list[int] = []
        self._expected_knowledge = ""
        self._turn = -1
        self._budget_left = 0

    def choose(self, state: State) -> int:
        seat = state.to_move
        if seat is None:
            raise IllegalMove("the game is over, so there is no move", {"code": "game-over"})
        legal = state.legal_moves()
        if not self._plan or state.knowledge(seat) != self._expected_knowledge:
            self._plan = legal if len(legal) == 1 else self._new_plan(state, seat)
        move = self._plan.pop(0)
        if self._plan:
            after = state.clone()
            after.apply(move)
            self._expected_knowledge = after.knowledge(seat)
        return move

    def _new_plan(self, state: State, seat: int) -> list[int]:
        own = self._weights
        planner = planner_at(state) if own is None else own.planner(state.game)
        if state.turn != self._turn:
            self._turn, self._budget_left = state.turn, planner.turn_budget(self._level)
        allowed = int(self._budget_left * (1 - _RESERVE))
        budget = Budget(allowed, self._deadline)
        rng = Rng(f"bot/{self._random.getrandbits(60)}")
        # Dealing again makes the choice depend on knowledge alone, whatever state was handed in.
        plans = planner.plans(state.resample(seat, rng.seed()), self._level, budget, rng)
        self._budget_left -= allowed - budget.left
        return plans[0].moves
