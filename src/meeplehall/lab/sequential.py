"""A sequential probability ratio test of whether a match's first bot is the stronger."""

from collections.abc import Generator, Iterable
from math import log
from statistics import fmean

from meeplehall.lab.errors import BadMatch
from meeplehall.lab.match import Match, Outcome
from meeplehall.lab.standings import Row, win_share

# Either wrong verdict has a chance of 5%.
_BOUND = log(0.95 / 0.05)
# So many deals of unpaired luck are counted into the variance, which a few deals understate.
_PRIOR_DEALS = 4


class SequentialTest:
    """Does the first bot win `rate` of the games, or no more than its even share?

    The games of one deal share its luck, so a deal is one observation. Deals count in their own
    order, since short games finish first and would bias the test.
    """

    def __init__(self, match: Match, rate: float) -> None:
        if match.players == 1 or match.games_per_deal == 1:
            raise BadMatch("a test needs two or more bots at one table")
        self._match = match
        self.even = 1 / match.games_per_deal
        if not self.even < rate < 1:
            raise BadMatch(f"the rate to test is above {self.even:.2f}, an even share, and below 1")
        self.rate = rate
        self.results: list[float] = []

    def until_clear(self, outcomes: Iterable[Outcome]) -> Generator[Outcome, None, None]:
        """Yield the outcomes in order, up to the deal that settles it."""
        waiting: dict[int, Outcome] = {}
        size = self._match.games_per_deal
        for outcome in outcomes:
            waiting[outcome.number] = outcome
            while all(len(self.results) * size + game in waiting for game in range(size)):
                deal = [waiting.pop(len(self.results) * size + game) for game in range(size)]
                self.results.append(fmean(map(self._first_bots_share, deal)))
                yield from deal
                if self.verdict() != "unclear":
                    return

    def log_likelihood_ratio(self) -> float:
        if not self.results:
            return 0.0
        deals, mean = len(self.results), fmean(self.results)
        unpaired = self.even * (1 - self.even) / self._match.games_per_deal
        squares = sum((result - mean) ** 2 for result in self.results)
        variance = (squares + _PRIOR_DEALS * unpaired) / (deals - 1 + _PRIOR_DEALS)
        return deals * (self.rate - self.even) * (mean - (self.rate + self.even) / 2) / variance

    def verdict(self) -> str:
        ratio = self.log_likelihood_ratio()
        return "stronger" if ratio >= _BOUND else "not-stronger" if ratio <= -_BOUND else "unclear"

    def summary(self) -> Row:
        return {
            "rate": self.rate,
            "even_rate": round(self.even, 4),
            "log_likelihood_ratio": round(self.log_likelihood_ratio(), 2),
            "bound": round(_BOUND, 2),
            "verdict": self.verdict(),
        }

    def _first_bots_share(self, outcome: Outcome) -> float:
        seating = self._match.seating(outcome.number)
        return win_share(outcome, [seat for seat, bot in enumerate(seating) if bot == 0])
