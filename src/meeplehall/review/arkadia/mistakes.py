"""Naming a mistake in Arkadia. A pair's first plan is the better, and its second was played."""

from itertools import takewhile

from meeplehall.core.state import State
from meeplehall.games.arkadia.state import position_of
from meeplehall.review.trails import Pair, Reason

_ACTION_WORDS = ("card", "build", "worker", "neutral", "done", "skip")
# By the first reason's kind, and its `when` if it has one.
_KINDS_BY_REASON = {
    "opponent-completes next": "gave-away",
    "pays-opponent": "gave-away",
    "completes now": "missed-completion",
    "sell-now": "missed-sale",
    "wait": "sold-early",
    "keeps-banner": "sold-early",
}


def kind_of(pair: Pair, reasons: list[Reason]) -> str:
    better, played = _names(pair.start, pair.moves), _names(pair.start, pair.other_moves)
    is_same_action = _action(better) == _action(played)
    # A banner with no sale is spent for its workers.
    is_for_workers = {_selling(better), _selling(played)} == {(True, 0), (False, 0)}
    if is_for_workers and (is_same_action or "banner" in played):
        return "workers"
    if not is_same_action:
        first = [each[key] for each in reasons[:1] for key in ("kind", "when") if key in each]
        if kind := _KINDS_BY_REASON.get(" ".join(first)):
            return kind
        if pair.trails[0].events("payout", stop=1) and not pair.others[0].events("payout", stop=1):
            return "missed-completion"
        return "placement" if played[0].startswith(("card", "build")) else "workers"
    if better[-1].startswith("draw"):
        return "card-drawn"
    prices = [position_of(t[0].turns[0].after).castle.prices for t in (pair.trails, pair.others)]
    if prices[0] != prices[1] and ("banner" in better) == ("banner" in played):
        return "castle"
    if _selling(better) == _selling(played):
        return "castle"
    return "missed-sale" if _selling(better) > _selling(played) else "sold-early"


def missed_chances(pair: Pair, reasons: list[Reason]) -> list[str]:
    """The building at stake, the squares to take with whichever card, or else a banner."""
    better, played = _names(pair.start, pair.moves), _names(pair.start, pair.other_moves)
    at_stake = [each["building"] for each in reasons if each.get("when") in ("now", "next")]
    names = [" ".join(building["squares"]) for building in at_stake[:1]]
    if _action(better) != _action(played):
        names.append(", ".join(name for name in _action(better) if not name.startswith("card")))
    elif "banner" in better and "banner" not in played:
        names.append("banner")
    return names


def _names(state: State, moves: list[int]) -> list[str]:
    return list(map(state.move_name, moves))


def _action(names: list[str]) -> list[str]:
    return sorted(takewhile(lambda name: name.startswith(_ACTION_WORDS), names))


def _selling(names: list[str]) -> tuple[bool, int]:
    return "banner" in names, sum(int(n.split()[-1]) for n in names if n.startswith("sell"))
