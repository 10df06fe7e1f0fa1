"""Arkadia's coach, whose play-outs run for a few turns."""

from collections.abc import Iterable
from statistics import fmean

from meeplehall.bots.arkadia.judge import Judge
from meeplehall.bots.arkadia.turn_search import Breadth, best_turn
from meeplehall.bots.planning import Budget, Plan
from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.games.arkadia.state import position_of
from meeplehall.review.arkadia import actions, mistakes, reasons
from meeplehall.review.coach import Budgets, Coach, Policy, Scale
from meeplehall.review.trails import Merit, Outlook, Pair, Reason, Turn

# A play-out is the plan's turn and this many more. Its last few are averaged, which evens out the
# network's errors.
_TURNS_AFTER = 6
_TURNS_JUDGED = 4
# Each turn of a play-out takes one of these, so that deals differ even when few cards are unknown.
_BREADTHS = [
    Breadth(8, 6, 1, 1, 3),
    Breadth(5, 4, 1, 1, 2),
    Breadth(12, 6, 2, 1, 2),
    Breadth(6, 3, 1, 2, 2),
]


class ArkadiaCoach(Coach):
    budgets = Budgets(hint=5_000, ranking=3_000, deep_ranking=30_000, review=3_500)
    scale = Scale(
        resolution=0.5,
        suspicion=1.0,
        smallest_mistake=3.0,
        usual_spread=5.0,
        most_deals=40,
        plans_played_out=8,
        own_part=0.5,
        accuracy=6.0,
    )
    # Whether a seal is sold or kept to the end says little of a plan.
    has_telling_categories = False

    def opponent_weight(self, players: int) -> float:
        return 1.0 if players == 2 else 0.6

    def policy(self) -> Policy:
        judge = Judge(self.planner.network, Budget(0))

        def play(world: State, rng: Rng) -> list[int]:
            # The search reads no hand but the mover's, and nothing of the card that it draws.
            breadth = _BREADTHS[rng.below(len(_BREADTHS))]
            return best_turn(position_of(world), breadth, judge).moves

        return play

    def is_far_enough(self, turns: list[Turn]) -> bool:
        # Once the last round has begun, the real result is only a few turns away.
        return len(turns) > _TURNS_AFTER and position_of(turns[-1].after).turns_left < 0

    def outlook(self, turns: list[Turn], seat: int) -> Outlook:
        forecasts = [self.planner.forecast(turn.after, seat) for turn in turns[-_TURNS_JUDGED:]]
        return Outlook(
            fmean(each.expected_score for each in forecasts),
            fmean(each.opponent_score for each in forecasts),
            {name: fmean(each.points[name] for each in forecasts) for name in forecasts[0].points},
        )

    def other_plans(self, state: State, found: list[Plan], rng: Rng) -> list[Plan]:
        return actions.other_plans(self.planner, state, found)

    def merits(self, pair: Pair) -> Iterable[Merit]:
        return reasons.merits(pair)

    def kind_of_mistake(self, pair: Pair, reasons: list[Reason]) -> str:
        return mistakes.kind_of(pair, reasons)

    def missed_chances(self, pair: Pair, reasons: list[Reason]) -> list[str]:
        return mistakes.missed_chances(pair, reasons)


COACH = ArkadiaCoach
