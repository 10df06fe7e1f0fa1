"""Naming a mistake in Arkadia. A pair's first plan is the better, and its second was played."""

from itertools import takewhile

from meeplehall.core.state import State
from meeplehall.review.arkadia.actions import position_of
from meeplehall.review.trails import Pair, Reason

_ACTION_WORDS = ("card", "build", "worker", "neutral", "done", "skip")
_KINDS_BY_REASON = {
    "opponent-completes": "gave-away",
    "pays-opponent": "gave-away",
    "completes": "missed-completion",
    "sell-now": "missed-sale",
    "wait": "sold-early",
    "keeps-banner": "sold-early",
}


def kind_of(pair: Pair, reasons: list[Reason]) -> str:
    better, played = _names(pair.start, pair.moves), _names(pair.start, pair.other_moves)
    if {_selling(better), _selling(played)} == {(True, 0), (False, 0)} and (
        "banner" in played or _action(better) == _action(played)
    ):
        # A banner with no sale is spent for its workers.
        return "workers"
    if _action(better) != _action(played):
        kind = _KINDS_BY_REASON.get(reasons[0]["kind"]) if reasons else None
        if kind and reasons[0].get("now", True):
            return kind
        return "placement" if played[0].startswith(("card", "build")) else "workers"
    if better[-1].startswith("draw"):
        return "card-drawn"
    prices = [position_of(t[0].turns[0].after).castle.prices for t in (pair.trails, pair.others)]
    if prices[0] != prices[1] and ("banner" in better) == ("banner" in played):
        return "castle"
    if _selling(better) == _selling(played):
        return "castle"
    return "missed-sale" if _selling(better) > _selling(played) else "sold-early"


def missed_chance(pair: Pair, reasons: list[Reason]) -> str:
    if buildings := [reason["building"] for reason in reasons if "building" in reason]:
        return " ".join(buildings[0]["squares"])
    names = _names(pair.start, pair.moves)
    if "banner" in names and "banner" not in _names(pair.start, pair.other_moves):
        return "banner"
    return ", ".join(_action(names)) or f"turn {pair.start.turn}"


def _names(state: State, moves: list[int]) -> list[str]:
    return list(map(state.move_name, moves))


def _action(names: list[str]) -> list[str]:
    return sorted(takewhile(lambda name: name.startswith(_ACTION_WORDS), names))


def _selling(names: list[str]) -> tuple[bool, int]:
    return "banner" in names, sum(int(n.split()[-1]) for n in names if n.startswith("sell"))
