"""What the shared bots, training and the coach need from a game's search."""

from time import monotonic
from typing import Any

from meeplehall.bots.positions import Positions
from meeplehall.core.chance import Rng
from meeplehall.core.state import State


class Plan:
    """Moves up to and including the first reveal, or else to the end of the turn."""

    def __init__(self, moves: list[int], value: float, expected_score: float) -> None:
        self.moves = moves
        # What the search maximises, in points: the expected score less a share of the opponent's.
        self.value = value
        self.expected_score = expected_score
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

    def features(self) -> str:
        """The name of what `write_position` writes. Weights record the one that they learned."""
        raise NotImplementedError

    def turn_budget(self, level: str) -> int:
        """Positions per turn for `easy`, `normal`, `hard`, `expert` or `training`."""
        raise NotImplementedError

    def plans(
        self, state: State, level: str, budget: Budget, rng: Rng, played: list[int] | None = None
    ) -> list[Plan]:
        """Plans that differ in substance, best first; at least one, however small the budget.

        `state` is a resampled one, and stays as it is. `played`, if given, is a whole plan
        that must be among the results, judged as carefully as the best.
        """
        raise NotImplementedError

    def write_position(self, state: State, seat: int, positions: Positions) -> None:
        """Add the position from that seat's side, using only what the seat knows."""
        raise NotImplementedError

    def record(self, state: State, next_move: int, positions: Positions) -> None:
        """In self-play, add the mover's position here if it is of a sort that the search judges."""
        raise NotImplementedError

    def training_game(self, rng: Rng) -> State:
        """A new game, drawn from the player counts and options that the network should know."""
        raise NotImplementedError

    def stage(self, state: State) -> int:
        """The round, or whatever divides this game for a review; counted from 1."""
        raise NotImplementedError

    def has_finished(self, state: State, seat: int) -> bool:
        """Whether the seat's score is settled though others play on."""
        return False

    def expected_scores(self, state: State, seat: int) -> list[float]:
        """The final scores that this seat expects: its own, then its best opponent's."""
        positions = Positions()
        self.write_position(state, seat, positions)
        scores: list[float] = self.network.judge(positions)
        if self.has_finished(state, seat):
            scores[0] = float(positions.points[0])
        return scores
