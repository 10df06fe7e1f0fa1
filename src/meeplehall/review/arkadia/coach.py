"""Arkadia's play-outs, which run for a few turns, and its kinds of mistake."""

from collections.abc import Iterable
from itertools import takewhile
from statistics import fmean

from meeplehall.bots.arkadia.judge import Judge
from meeplehall.bots.arkadia.part_turns import replayed
from meeplehall.bots.arkadia.turn_search import Breadth, best_turn
from meeplehall.bots.planning import Budget, Plan
from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.review.arkadia import reasons
from meeplehall.review.arkadia.reasons import position_of
from meeplehall.review.coach import Coach, Policy, Scale
from meeplehall.review.trails import Merit, Outlook, Pair, Reason, Turn

# A play-out is the plan's turn and this many more. Its last few are averaged, which evens out the
# network's errors.
_TURNS_AFTER = 6
_TURNS_JUDGED = 4
# Each turn of a play-out takes one of these, so that deals differ even when few cards are unknown.
_BREADTHS = [
    Breadth(8, 6, 1, 1, 3),
    Breadth(5, 4, 1, 1, 2),
    Breadth(12, 6, 2, 1, 2),
    Breadth(6, 3, 1, 2, 2),
]
# For finishing the turn after each first move.
_FINISHING = Breadth(16, 6, 2, 1, 3)

_ACTION_WORDS = ("card", "build", "worker", "neutral", "done", "skip")
_KINDS_BY_REASON = {
    "opponent-completes": "gave-away",
    "pays-opponent": "gave-away",
    "completes": "missed-completion",
    "sell-now": "missed-sale",
    "wait": "sold-early",
    "keeps-banner": "sold-early",
}


class ArkadiaCoach(Coach):
    scale = Scale(
        resolution=0.5,
        suspicion=1.0,
        smallest_mistake=3.0,
        usual_spread=5.0,
        search_share=1 / 2,
        most_deals=64,
        plans_played_out=8,
        own_part=0.5,
        accuracy=6.0,
    )

    def opponent_weight(self, players: int) -> float:
        return 1.0 if players == 2 else 0.6

    def policy(self) -> Policy:
        judge = Judge(self.planner.network, Budget(0))

        def play(world: State, rng: Rng) -> list[int]:
            # The search reads no hand but the mover's, and nothing of the card that it draws.
            breadth = _BREADTHS[rng.below(len(_BREADTHS))]
            return best_turn(position_of(world), breadth, judge).moves

        return play

    def is_far_enough(self, turns: list[Turn]) -> bool:
        # Once the last round has begun, the real result is only a few turns away.
        return len(turns) > _TURNS_AFTER and position_of(turns[-1].after).turns_left < 0

    def outlook(self, turns: list[Turn], seat: int) -> Outlook:
        forecasts = [self.planner.forecast(turn.after, seat) for turn in turns[-_TURNS_JUDGED:]]
        return Outlook(
            fmean(each.expected_score for each in forecasts),
            fmean(each.opponent_score for each in forecasts),
            {name: fmean(each.points[name] for each in forecasts) for name in forecasts[0].points},
        )

    def other_plans(self, state: State, found: list[Plan], rng: Rng) -> list[Plan]:
        root, judge = position_of(state), Judge(self.planner.network, Budget(0))
        covered, plans = {plan.moves[0] for plan in found}, []
        for move in state.legal_moves():
            if move not in covered:
                begun = replayed(root, [move])
                ends_turn = begun.position.turn != root.turn or not begun.position.pending
                rest = [] if ends_turn else best_turn(begun.position, _FINISHING, judge).moves
                part = replayed(root, [move, *rest])
                judge.value([part], root.mover)
                plans.append(Plan(part.plan_moves(), part.merit, part.expected_score, part.lead))
        return plans

    def merits(self, pair: Pair) -> Iterable[Merit]:
        return reasons.merits(pair)

    def kind_of_mistake(self, pair: Pair, reasons: list[Reason]) -> str:
        better, played = _names(pair.start, pair.moves), _names(pair.start, pair.other_moves)
        if _selling(played) == (True, 0) and "banner" not in better:
            # A banner with no sale is spent for its workers.
            return "workers"
        if _action(better) != _action(played):
            kind = _KINDS_BY_REASON.get(reasons[0]["kind"]) if reasons else None
            if kind and reasons[0].get("now", True):
                return kind
            return "placement" if played[0].startswith(("card", "build")) else "workers"
        if better[-1].startswith("draw"):
            return "card-drawn"
        prices = [
            position_of(t[0].turns[0].after).castle.prices for t in (pair.trails, pair.others)
        ]
        if prices[0] != prices[1] and ("banner" in better) == ("banner" in played):
            return "castle"
        if _selling(better) == _selling(played):
            return "castle"
        return "missed-sale" if _selling(better) > _selling(played) else "sold-early"

    def missed_chance(self, pair: Pair, reasons: list[Reason]) -> str:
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


COACH = ArkadiaCoach
