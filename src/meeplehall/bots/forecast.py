"""How a seat can expect the game to end."""

from dataclasses import dataclass
from math import erf, sqrt


@dataclass(frozen=True)
class Forecast:
    expected_score: float
    # The final score of whichever opponent does best.
    opponent_score: float
    # The standard deviation of the final lead over that opponent.
    spread: float
    win_chance: float
    # The expected score by category. They add up to it.
    points: dict[str, float]

    @property
    def lead(self) -> float:
        return self.expected_score - self.opponent_score


def chance_of_winning(lead: float, spread: float) -> float:
    """Given a forecast's spread, this also turns the `lead` of a plan into its chance."""
    return 0.5 * (1 + erf(lead / (spread * sqrt(2))))
