"""The statistics of a match. They do not depend on the order in which its games finished."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from math import fsum, sqrt
from statistics import NormalDist, fmean, stdev
from typing import Any

from meeplehall.lab.match import Match, Outcome

_Z = NormalDist().inv_cdf(0.975)

Row = dict[str, Any]


def wilson_interval(wins: float, games: int) -> tuple[float, float]:
    """The 95% interval for a win rate."""
    centre = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    weight = games + _Z**2
    return max(0.0, (centre - spread) / weight), min(1.0, (centre + spread) / weight)


def standings(match: Match, outcomes: Iterable[Outcome], *, timing: bool = False) -> list[Row]:
    """A row per entrant of a paired match, else per seat; a solo game's rival has its own."""
    records: defaultdict[tuple[bool, int], _Record] = defaultdict(_Record)
    for outcome in sorted(outcomes, key=lambda outcome: outcome.number):
        owners = match.seating(outcome.number) if match.paired else list(range(match.players))
        keys = [(False, owner) for owner in owners]
        keys += [(True, owners[0])] * (len(outcome.points) - match.players)
        for key in dict.fromkeys(keys):
            seats = [seat for seat, other in enumerate(keys) if other == key]
            records[key].add(outcome, seats, outcome.number // match.games_per_deal)
    return [
        {"name": _name(match, *key), **record.summary(timing)}
        for key, record in sorted(records.items())
    ]


def card_rates(match: Match, outcomes: Iterable[Outcome]) -> list[Row]:
    """Per card that was bought: in what share of the games, and how its buyers fared."""
    games: Counter[str] = Counter()
    results: defaultdict[str, list[float]] = defaultdict(list)
    finished = [outcome for outcome in outcomes if outcome.forfeit is None]
    for outcome in finished:
        games.update({card for cards in outcome.bought for card in cards})
        for seat in range(match.players):
            for card in set(outcome.bought[seat]):
                results[card].append(win_share(outcome, [seat]))
    return [
        {
            "card": card,
            "bought": len(results[card]),
            "bought_rate": round(games[card] / len(finished), 4),
            **_win_rate(results[card]),
        }
        for card in sorted(games, key=lambda card: (-games[card], card))
    ]


@dataclass
class _Record:
    results: list[float] = field(default_factory=list)
    forfeits: int = 0
    sheets: list[dict[str, int]] = field(default_factory=list)
    scores_by_deal: defaultdict[int, list[int]] = field(default_factory=lambda: defaultdict(list))
    turns: int = 0
    seconds: float = 0.0

    def add(self, outcome: Outcome, seats: list[int], deal: int) -> None:
        self.results.append(win_share(outcome, seats))
        self.forfeits += outcome.forfeit in seats
        for seat in seats if outcome.forfeit is None else ():
            self.sheets.append(outcome.points[seat])
            self.scores_by_deal[deal].append(sum(outcome.points[seat].values()))
            if seat < len(outcome.turns):
                self.turns += outcome.turns[seat]
                self.seconds += outcome.nanoseconds[seat] / 1e9

    def summary(self, timing: bool) -> Row:
        scores = [sum(sheet.values()) for sheet in self.sheets]
        # Games of one deal share its luck, so the deal is the unit of the margin.
        deals = [fmean(scores) for scores in self.scores_by_deal.values()]
        margin = _Z * stdev(deals) / sqrt(len(deals)) if len(deals) > 1 else None
        row = {
            "games": len(self.results),
            "wins": round(fsum(self.results), 2),
            **_win_rate(self.results),
            "forfeits": self.forfeits,
            "mean_score": round(fmean(scores), 2) if scores else None,
            "mean_score_margin": None if margin is None else round(margin, 2),
            "best_score": max(scores, default=None),
            "points": {
                category: round(fmean(sheet.get(category, 0) for sheet in self.sheets), 2)
                for category in {name: None for sheet in self.sheets for name in sheet}
            },
        }
        if timing:
            row["seconds_per_turn"] = round(self.seconds / self.turns, 4) if self.turns else None
        return row


def win_share(outcome: Outcome, seats: list[int]) -> float:
    return sum(seat in outcome.winners for seat in seats) / max(1, len(outcome.winners))


def _win_rate(results: Sequence[float]) -> Row:
    low, high = wilson_interval(fsum(results), len(results))
    rates = {"win_rate": fmean(results), "win_rate_low": low, "win_rate_high": high}
    return {name: round(rate, 4) for name, rate in rates.items()}


def _name(match: Match, rival: bool, index: int) -> str:
    names = [entrant.name for entrant in match.entrants]
    name = names[index % len(names)]
    if not match.paired:
        return "rival" if rival else f"seat {index} ({name})"
    if names.count(name) > 1:
        name += f" #{names[: index + 1].count(name)}"
    return f"rival against {name}" if rival else name
