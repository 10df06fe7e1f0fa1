"""Arnak's coach, whose play-outs run to the end of the round."""

from collections.abc import Iterable
from functools import cache

from meeplehall.bots.arnak.lines import LOWEST, OPPONENT_WEIGHT, Judge, Line, best_lines
from meeplehall.bots.arnak.turn_search import Deals, search_turn
from meeplehall.bots.planning import Budget, Plan
from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.state import position_of
from meeplehall.review.arnak import actions, mistakes, reasons
from meeplehall.review.coach import Budgets, Coach, Policy, Scale
from meeplehall.review.trails import Merit, Outlook, Pair, Reason, Turn

# The beam, the slack and the samples of a play-out's search of each turn.
_QUICK_SEARCH = 2, 0.5, 1


class ArnakCoach(Coach):
    budgets = Budgets(hint=26_000, ranking=6_500, deep_ranking=160_000, review=6_500)
    scale = Scale(
        resolution=0.3,
        suspicion=0.8,
        smallest_mistake=2.0,
        usual_spread=3.0,
        most_deals=28,
        plans_played_out=3,
        own_part=1.0,
        accuracy=2.0,
    )

    def opponent_weight(self, players: int) -> float:
        return OPPONENT_WEIGHT

    def policy(self) -> Policy:
        judge_of = cache(lambda seat: Judge(self.planner.network, seat, Budget(0)))

        def play(world: State, rng: Rng) -> list[int]:
            legal, seat = world.legal_moves(), position_of(world).seat
            if len(legal) == 1:
                return legal
            known = world.resample(seat, rng.seed())
            if actions.is_keeping(known):
                return self.planner.search(known, "hard", Budget(0), rng, None)[0].moves
            position = position_of(known).clone()
            root, deals = Line(position, legal, None), Deals(position, rng)
            lines = search_turn(root, judge_of(seat), deals, *_QUICK_SEARCH)
            best = best_lines(lines, 1, LOWEST)[0]
            return best.moves() + (
                [] if best.position.revealed else [position.move(verbs.END_TURN)]
            )

        return play

    def is_far_enough(self, turns: list[Turn]) -> bool:
        return any(event["type"] == "round-end" for event in turns[-1].events)

    def outlook(self, turns: list[Turn], seat: int) -> Outlook:
        """Judged just before the next hands are drawn, whose luck would only add noise."""
        state = turns[-1].before_last_move
        forecasts = [self.planner.forecast(state, each) for each in range(state.players)]
        own = forecasts.pop(seat)
        opponent = max((each.expected_score for each in forecasts), default=own.opponent_score)
        return Outlook(own.expected_score, opponent, own.points)

    def action_of(self, state: State, moves: list[int]) -> int:
        return actions.action_of(state, moves)

    def other_plans(self, state: State, found: list[Plan], rng: Rng) -> list[Plan]:
        return actions.other_plans(self.planner, state, found, rng)

    def merits(self, pair: Pair) -> Iterable[Merit]:
        return [] if actions.is_keeping(pair.start) else reasons.merits(pair)

    def kind_of_mistake(self, pair: Pair, reasons: list[Reason]) -> str:
        return mistakes.kind_of(pair)

    def missed_chances(self, pair: Pair, reasons: list[Reason]) -> list[str]:
        return [mistakes.missed_chance(pair)]


COACH = ArnakCoach
