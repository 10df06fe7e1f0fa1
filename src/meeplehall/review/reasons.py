"""Choosing the few reasons that best tell two plans apart, and a deal whose lines show them."""

from functools import partial
from operator import attrgetter

from meeplehall.review.coach import Coach
from meeplehall.review.trails import Merit, Pair, Reason, Trail

_MOST_FACTS = 2
_MOST_GAINS = 2
_MOST_LOSSES = 1
# A difference in points that is smaller is not worth telling.
_LEAST_POINTS = 0.8


def why_better(coach: Coach, pair: Pair, points: float, lead: float) -> list[Merit]:
    """Why the first plan is better, by that many of its own `points` and that much `lead`."""
    facts = _facts(coach, pair)[:_MOST_FACTS]
    categories = _categories(pair) if coach.has_telling_categories or not facts else []
    # Beside facts, categories are told only if they account for much of the gap.
    weighty = [each for each in categories if each.weight >= lead / 2]
    own, denied = max(points, 0.0), max(lead - points, 0.0)
    # Most facts are about the seat itself, and would leave the larger part of such a gap untold.
    if denied > own or not facts + weighty:
        outcome = {"kind": "outcome", "points": round(own, 1), "opponent": round(denied, 1)}
        return [*(facts or categories), Merit(lead, outcome)]
    return facts + weighty


def how_they_differ(coach: Coach, pair: Pair) -> list[Merit]:
    """For two plans that are as good as each other: the chief merit of each."""
    close = Merit(0, {"kind": "close"})
    return [close, *_facts(coach, pair)[:1], *against(_facts(coach, pair.swapped())[:1])]


def why_worse(coach: Coach, pair: Pair, points: float, lead: float) -> list[Merit]:
    """Why the second plan is better, and then the most that can be said for the first."""
    theirs = why_better(coach, pair.swapped(), points, lead)[:_MOST_FACTS]
    return against(theirs) + _facts(coach, pair)[:1]


def against(merits: list[Merit]) -> list[Merit]:
    return [each._replace(reason=each.reason | {"favours": "alternative"}) for each in merits]


def as_reasons(merits: list[Merit]) -> list[Reason]:
    return [{"favours": "plan"} | merit.reason for merit in merits]


def telling_deal(pair: Pair, merits: list[Merit]) -> int:
    """The index of the deal that shows most of the merits, and then has the most usual result."""
    usual = pair.difference(attrgetter("outlook.lead")).mean

    def fit(index: int) -> tuple[int, float]:
        gap = pair.trails[index].outlook.lead - pair.others[index].outlook.lead
        return sum(merit.shown[index] for merit in merits if merit.shown), -abs(gap - usual)

    return max(range(len(pair.trails)), key=fit)


def _facts(coach: Coach, pair: Pair) -> list[Merit]:
    """The weightiest first, with no two of one kind, nor about one card, colour or purchase."""
    facts: list[Merit] = []
    told: set[tuple[str, str]] = set()
    for merit in sorted(coach.merits(pair), key=lambda merit: -merit.weight):
        reason = merit.reason
        subjects = {(key, reason[key]) for key in ("card", "colour") if reason.get(key)}
        buys = reason["kind"] == "affords"
        subjects.add(("more", "buy") if buys else (reason["kind"], reason.get("deed", "")))
        if told.isdisjoint(subjects):
            facts.append(merit)
            told |= subjects
    return facts


def _categories(pair: Pair) -> list[Merit]:
    gains: dict[str, float] = {}
    losses: dict[str, float] = {}
    for name in pair.trails[0].outlook.points:
        gap = pair.difference(partial(_points_in, name))
        if gap.is_clear(_LEAST_POINTS):
            (gains if gap.mean > 0 else losses)[name] = round(abs(gap.mean), 1)
    gains, losses = _largest(gains, _MOST_GAINS), _largest(losses, _MOST_LOSSES)
    net = sum(gains.values()) - sum(losses.values())
    if net < _LEAST_POINTS or pair.difference(attrgetter("outlook.score")).mean < _LEAST_POINTS:
        return []
    return [Merit(net, {"kind": "categories", "gains": gains, "losses": losses})]


def _largest(points: dict[str, float], most: int) -> dict[str, float]:
    return dict(sorted(points.items(), key=lambda each: -each[1])[:most])


def _points_in(category: str, trail: Trail) -> float:
    return trail.outlook.points[category]
