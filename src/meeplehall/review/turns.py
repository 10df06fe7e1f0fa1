"""Reviewing a game turn by turn. Each choice is judged on what its maker knew at the time."""

from collections.abc import Iterator, Sequence
from math import exp, hypot
from typing import Any

from meeplehall.core.chance import Rng
from meeplehall.core.errors import IllegalMove
from meeplehall.core.state import State
from meeplehall.review.chart import chart_point, luck_of
from meeplehall.review.coach import coach_for
from meeplehall.review.steps import PlanStep, play_steps
from meeplehall.review.verdicts import Weighing, first_plan

# Each size of mistake starts at this many times the game's smallest.
_SIZES = {"blunder": 4.0, "mistake": 2.0, "inaccuracy": 0.0}


def review_turn(start: State, played: Sequence[str], seed: int) -> dict[str, Any]:
    """Judge the moves of one turn, played from `start`.

    `findings`, `draws` and `after` are for `summarise`, which puts them in their places.
    """
    seat = start.to_move
    if seat is None:
        raise IllegalMove("the game is over, so there is no turn to review", {"code": "game-over"})
    coach, rng = coach_for(start), Rng(f"luck/{seed}/{start.turn}")
    judged = _unjudged(start, played)
    weighings: list[Weighing] = []
    before: list[PlanStep] = []
    for state, moves in _stretches(start, played):
        if len(state.legal_moves()) > 1:
            weighings.append(Weighing(state, moves, seed))
            if weighings[-1].is_mistake:
                judged["findings"].append(_finding(weighings[-1], before))
        after = state.clone()
        before = before + play_steps([after], seat, moves)
        judged["draws"] = _total([judged["draws"], luck_of(state, moves, rng)])
        judged["after"] = chart_point(after)
    if weighings:
        cost = _total([each.cost() for each in weighings])
        denied = coach.opponent_weight(start.players) * (cost["lead"] - cost["points"])
        judged["cost"] = cost
        judged["loss"] = round(max(cost["points"] + denied, 0.0), 1)
        judged["noise"] = round(hypot(*(each.error for each in weighings)), 1)
        judged["accuracy"] = round(100 * exp(-cost["lead"] / coach.scale.accuracy), 1)
    if judged["findings"]:
        worst = max(judged["findings"], key=lambda each: each["cost"]["lead"])
        judged |= {"mistake": True, "better": _from_turn_start(worst)}
    return judged


def review_stored_turn(start: State, played: Sequence[str], seed: int) -> dict[str, Any]:
    """As `review_turn`, but a turn from before a rule was corrected may be `skipped`."""
    if _replays(start, played):
        return review_turn(start, played, seed)
    return _unjudged(start, played) | {"skipped": True}


def _replays(start: State, played: Sequence[str]) -> bool:
    """Whether the moves are legal, and make exactly one turn."""
    state = start.clone()
    for name in played:
        if state.turn != start.turn:
            return False
        try:
            state.apply(state.parse_move(name))
        except IllegalMove:
            return False
    return state.turn != start.turn or state.to_move is None


def _unjudged(start: State, played: Sequence[str]) -> dict[str, Any]:
    point = chart_point(start)
    return {
        "seat": start.to_move,
        "turn": start.turn,
        "round": coach_for(start).planner.stage(start),
        "played": list(played),
        **point,
        "points": start.score_breakdown(),
        "loss": 0.0,
        "noise": 0.0,
        "cost": {"lead": 0.0, "points": 0.0, "win_chance": 0.0},
        "accuracy": None,
        "mistake": False,
        "better": None,
        "skipped": False,
        "findings": [],
        "draws": {"points": 0.0, "win_chance": 0.0},
        "after": point,
    }


def _finding(weighing: Weighing, before: list[PlanStep]) -> dict[str, Any]:
    pair, (better, played) = weighing.pair(), weighing.hints()
    coach = coach_for(pair.start)
    times_smallest = round(weighing.lead, 1) / coach.scale.smallest_mistake
    return {
        "kind": coach.kind_of_mistake(pair, better.reasons),
        "chances": coach.missed_chances(pair, better.reasons),
        "size": next(size for size, least in _SIZES.items() if times_smallest >= least),
        "cost": weighing.cost(),
        "as_played": [step["move"] for step in before],
        "before": before,
        "played": played.to_data() | {"frames": None},
        "better": better.to_data() | {"frames": None},
    }


def _from_turn_start(finding: dict[str, Any]) -> dict[str, Any]:
    """The better plan, led by the steps that were played up to the reveal before it."""
    better = finding["better"]
    steps = finding["before"] + better["steps"]
    return {
        "moves": [step["move"] for step in steps],
        "expected_score": better["expected_score"],
        "events": [event for step in steps for event in step["events"]],
        "steps": steps,
        "ends_turn": better["ends_turn"],
        "as_played": len(finding["before"]),
        "instead_of": finding["played"]["steps"],
    }


def _stretches(start: State, played: Sequence[str]) -> Iterator[tuple[State, list[int]]]:
    """Cut a turn at its reveals into whole plans, each with the state that it starts from."""
    state, left = start.clone(), list(played)
    while left:
        origin = state.clone()
        moves, is_whole = first_plan(state, left)
        if is_whole:
            yield origin, moves
        del left[: len(moves)]


def _total(amounts: list[dict[str, float]]) -> dict[str, float]:
    return {key: round(sum(each[key] for each in amounts), 3) for key in amounts[0]}
