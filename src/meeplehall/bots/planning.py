"""What the shared bots, training and the coach need from a game's search."""

from time import monotonic
from typing import Any, Final

from meeplehall.bots.forecast import Forecast, chance_of_winning
from meeplehall.bots.positions import Positions
from meeplehall.core.chance import Rng
from meeplehall.core.state import State

# No estimate is surer than this, in points, until the game is over.
_LEAST_SPREAD: Final = 1.0


class Plan:
    """Moves up to and including the first reveal, or else to the end of the turn."""

    def __init__(self, moves: list[int], value: float, expected_score: float, lead: float) -> None:
        self.moves = moves
        # What the search maximises, in points: the expected score less a share of the opponent's.
        self.value = value
        self.expected_score = expected_score
        # The expected score less the best opponent's. See `forecast.chance_of_winning`.
        self.lead = lead
        # The standard error of this plan's value against that of the best plan.
        self.noise = 0.0


class Budget:
    """How many simulated positions a search may still judge, and by when it must stop."""

    def __init__(self, positions: int, deadline: float | None = None) -> None:
        self.left = positions
        self._stop_at = None if deadline is None else monotonic() + deadline

    def spend(self, positions: int) -> None:
        self.left -= positions

    def is_spent(self) -> bool:
        return self.left <= 0 or (self._stop_at is not None and monotonic() >= self._stop_at)


def misjudgement(blur: float, rng: Rng) -> float:
    """An error with `blur` as its standard deviation; three uniform draws are normal enough."""
    return 2 * blur * (rng.fraction() + rng.fraction() + rng.fraction() - 1.5)


class Planner:
    """One game's search. `bots/<game>/planner.py` names its subclass `PLANNER`."""

    def __init__(self, network: Any) -> None:
        # A `network.Network`, which stays uncompiled as it is all NumPy.
        self.network = network

    def feature_sets(self) -> list[str]:
        """The names of what `write_position` has written, each adding to the one before."""
        raise NotImplementedError

    def features(self) -> str:
        """Weights record the set that they learned."""
        return self.feature_sets()[-1]

    def categories(self) -> list[str]:
        """The kinds of points that the network predicts."""
        raise NotImplementedError

    def points_by_category(self, state: State, seat: int) -> list[int]:
        """What the seat has so far."""
        raise NotImplementedError

    def turn_budget(self, level: str) -> int:
        """Positions per turn for a level, or for `training`."""
        raise NotImplementedError

    def plans(
        self, state: State, level: str, budget: Budget, rng: Rng, played: list[int] | None = None
    ) -> list[Plan]:
        """Plans that differ in substance, best first; at least one, however small the budget.

        `state` is a resampled one, and stays as it is. `played`, if given, is a whole plan
        that must be among the results, judged as carefully as the best.
        """
        with self.network.focus():
            plans = self.search(state, level, budget, rng, played)
        return plans  # noqa: RET504 - to mypy, an untyped context may swallow an exception

    def search(
        self, state: State, level: str, budget: Budget, rng: Rng, played: list[int] | None
    ) -> list[Plan]:
        """What `plans` does."""
        raise NotImplementedError

    def write_position(self, state: State, seat: int, positions: Positions) -> None:
        """Add the position from that seat's side, using only what the seat knows."""
        raise NotImplementedError

    def record(self, state: State, next_move: int, records: list[Positions]) -> None:
        """In self-play, add this position to the record of each seat that would judge its like."""
        raise NotImplementedError

    def topics(self) -> int:
        """How many kinds of action the policy tells apart; 0 if the search uses none."""
        return 0

    def action_values(self, state: State) -> dict[int, float]:
        """By topic, what each action is worth to the mover. Empty where the policy is not asked."""
        return {}

    def training_game(self, rng: Rng) -> State:
        """A new game, drawn from the player counts and options that the network should know."""
        raise NotImplementedError

    def solo_training_game(self, rng: Rng) -> State:
        """A new game of the kind that the solo weights are for, if the game has a solo mode."""
        raise NotImplementedError

    def wants_solo_weights(self, state: State) -> bool:
        return False

    def stage(self, state: State) -> int:
        """The round, or whatever divides this game for a review; counted from 1."""
        raise NotImplementedError

    def has_finished(self, state: State, seat: int) -> bool:
        """Whether the seat's score is settled though others play on."""
        return False

    def after_action(self, state: State) -> State:
        """The state, or what follows once the mover has finished the action that is under way.

        `state` is a resampled one of an unfinished game, and stays as it is.
        """
        raise NotImplementedError

    def forecast(self, state: State, seat: int) -> Forecast:
        """The network's view, with no search, from what that seat knows.

        It learned from positions between actions, and misjudges one that is half paid for.
        """
        so_far = [float(points) for points in self.points_by_category(state, seat)]
        if state.to_move is None:
            scores, winners = state.scores(), state.winners()
            own, opponent = float(scores.pop(seat)), float(max(scores))
            share = 1 / len(winners) if seat in winners else 0.0
            return Forecast(own, opponent, _LEAST_SPREAD, share, self._named(so_far, own))
        positions = Positions()
        self.write_position(state, seat, positions)
        outputs: list[float] = self.network.outputs_for(positions)
        own, opponent = float(positions.points[0]), positions.points[1] + outputs[1]
        spread = max(outputs[2], _LEAST_SPREAD)
        if not self.has_finished(state, seat):
            own += outputs[0]
            so_far = [points + outputs[3 + index] for index, points in enumerate(so_far)]
        chance = chance_of_winning(own - opponent, spread)
        return Forecast(own, opponent, spread, chance, self._named(so_far, own))

    def _named(self, points: list[float], total: float) -> dict[str, float]:
        """The categories are estimated one by one, so what they miss of the total is shared out."""
        size = sum([abs(each) for each in points])
        missed = total - sum(points)
        return {
            name: each + missed * (abs(each) / size if size else 1 / len(points))
            for name, each in zip(self.categories(), points, strict=True)
        }
