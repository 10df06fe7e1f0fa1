"""Naming a mistake in Arnak. A pair's first plan is the better, and its second was played."""

from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.state import position_of
from meeplehall.review.arnak.actions import action_of, awaits_main_action, is_keeping
from meeplehall.review.trails import Pair

# By the first word of the better action: the kind if another action was taken, and if a like one.
_KINDS = {
    "research": ("missed-research", "wrong-research"),
    "temple-tile": ("missed-research", "wrong-research"),
    "overcome": ("missed-guardian", "missed-guardian"),
    "discover": ("missed-discovery", "wrong-site"),
    "dig": ("missed-dig", "wrong-site"),
    "buy": ("missed-purchase", "wrong-purchase"),
    "assistant": ("missed-purchase", "wrong-purchase"),
    "pass": ("needless-action", "details"),
}


def kind_of(pair: Pair) -> str:
    if is_keeping(pair.start):
        return "cards-kept"
    position = position_of(pair.start)
    better, played = (
        position.decode(action_of(pair.start, moves)) for moves in (pair.moves, pair.other_moves)
    )
    if better is played or not awaits_main_action(pair.start):
        return "details"
    if played.verb is verbs.PASS:
        return "passed-early"
    kinds, other_kinds = (_KINDS.get(move.name.split()[0]) for move in (better, played))
    if kinds is None or better.free:
        return "missed-card" if better.verb is verbs.PLAY else "details"
    return kinds[kinds == other_kinds]


def missed_chance(pair: Pair) -> str:
    name = pair.start.move_name(action_of(pair.start, pair.moves))
    # Which place to discover, or which way to climb, changes from turn to turn.
    is_loose = name.startswith(("discover", "research"))
    return f"{pair.start.round} {name.rpartition(' ')[0] if is_loose else name}"
