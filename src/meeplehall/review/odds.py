"""A plan's expected score and chance of winning, and whether it is as good as the best."""

from typing import NamedTuple

from meeplehall.bots.forecast import chance_of_winning
from meeplehall.bots.planning import Plan
from meeplehall.review.play_outs import PlayOuts
from meeplehall.review.trails import Trail

# Plans are equal within this many standard errors.
_ERRORS_APART = 1.5
# The spread of the final lead when every play-out agrees, and when the plan ends the game.
_SPREAD_IF_AGREED = 1.0
_SPREAD_AT_THE_END = 0.1


class Standing(NamedTuple):
    expected_score: float
    win_chance: float
    behind: float
    equal: bool


class Odds:
    """Turns how far a plan is behind the best into its score and chance of winning."""

    def __init__(self, play_outs: PlayOuts, best: Plan, deals: int) -> None:
        self._scale, self._best = play_outs.coach.scale, best
        self._play_outs = play_outs
        self.score, self._lead = best.expected_score, best.lead
        self._spread = play_outs.coach.planner.forecast(play_outs.start, play_outs.seat).spread
        trails = play_outs.of(best.moves, deals)
        self._is_last_turn = bool(trails) and all(map(_ends_game_at_once, trails))
        if len({trail.outlook[:2] for trail in trails}) == 1 and trails[0].ends_game:
            self.score, self._lead = trails[0].outlook.score, trails[0].outlook.lead
            self._spread = _SPREAD_AT_THE_END if self._is_last_turn else _SPREAD_IF_AGREED

    def win_chance(self, behind: float) -> float:
        return round(chance_of_winning(self._lead - behind, self._spread), 3)

    def standing(self, points: float, lead: float, equal: bool) -> Standing:
        """Of a plan that scores so many `points` less than the best, and leads by so much less."""
        return Standing(round(self.score - points, 1), self.win_chance(lead), round(lead, 1), equal)

    def of(self, plan: Plan) -> Standing:
        if self._is_last_turn and _ends_game_at_once(last := self._play_outs.of(plan.moves, 1)[0]):
            behind = max(self._lead - last.outlook.lead, 0.0)
            return self.standing(self.score - last.outlook.score, behind, behind == 0)
        scale, behind = self._scale, max(self._best.value - plan.value, 0.0)
        doubt = min(_ERRORS_APART * plan.noise, scale.suspicion + scale.resolution)
        return self.standing(
            behind * scale.own_part, behind, behind <= max(scale.resolution, doubt)
        )


def _ends_game_at_once(trail: Trail) -> bool:
    return trail.ends_game and len(trail.turns) == 1
