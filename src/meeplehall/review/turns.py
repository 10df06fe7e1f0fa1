"""Reviewing a game turn by turn. Each choice is judged on what its maker knew at the time."""

from collections.abc import Iterator, Sequence
from math import hypot
from typing import Any

from meeplehall.bots.planning import Budget, Plan, Planner
from meeplehall.core.chance import Rng
from meeplehall.core.errors import IllegalMove
from meeplehall.core.state import State
from meeplehall.review.hinting import Hint, PlanStep, as_hint, planner_of, play_steps

# Four seats reviewed at this share take about as long as `expert` takes to play one, since in
# play it stops early wherever one plan is clearly best.
_SHARE_OF_EXPERT = 12
# A mistake loses more than this many standard errors, and more than the evaluation can resolve.
_STANDARD_ERRORS = 2.0
_SMALLEST_MISTAKE = 1.0
_COSTLIEST_SHOWN = 3


def review_turn(start: State, played: Sequence[str], seed: int) -> dict[str, Any]:
    """Judge the moves of one turn, played from `start`."""
    seat = start.to_move
    if seat is None:
        raise IllegalMove("the game is over, so there is no turn to review", {"code": "game-over"})
    planner, rng = planner_of(start), Rng(f"review/{seed}/{start.turn}")
    stretches = list(_stretches(start, played))
    positions = planner.turn_budget("expert") // _SHARE_OF_EXPERT
    loss = noise = worst = 0.0
    better: dict[str, Any] | None = None
    before: list[PlanStep] = []
    for state, moves in stretches:
        if len(state.legal_moves()) > 1:
            budget = Budget(positions // len(stretches))
            plans = planner.plans(state.resample(seat, rng.seed()), "expert", budget, rng, moves)
            best, chosen = plans[0], _plan_with(moves, plans)
            lost = best.value - chosen.value
            if lost > 0:
                loss, noise = loss + lost, hypot(noise, chosen.noise)
            if lost > worst:
                worst, better = lost, _from_turn_start(before, as_hint(state, seat, best, rng))
                better["instead_of"] = as_hint(state, seat, chosen, rng).steps
        before += play_steps([state.clone()], seat, moves)
    mistake = loss > max(_STANDARD_ERRORS * noise, _SMALLEST_MISTAKE)
    return _unjudged(start) | {
        "loss": round(loss, 1),
        "noise": round(noise, 1),
        "mistake": mistake,
        "better": better if mistake else None,
    }


def review_stored_turn(start: State, played: Sequence[str], seed: int) -> dict[str, Any]:
    """As `review_turn`, but a turn from before a rule was corrected may be `skipped`."""
    if _replays(start, played):
        return review_turn(start, played, seed)
    return _unjudged(start) | {"skipped": True}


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


def _unjudged(start: State) -> dict[str, Any]:
    planner = planner_of(start)
    return {
        "seat": start.to_move,
        "turn": start.turn,
        "round": planner.stage(start),
        "expected": expected_results(planner, start),
        "points": start.score_breakdown(),
        "loss": 0.0,
        "noise": 0.0,
        "mistake": False,
        "better": None,
        "skipped": False,
    }


def _from_turn_start(before: list[PlanStep], hint: Hint) -> dict[str, Any]:
    """A plan made after a reveal, led by the steps that were played up to it."""
    steps = before + hint.steps
    return hint.to_data() | {
        "moves": [step["move"] for step in steps],
        "events": [event for step in steps for event in step["events"]],
        "steps": steps,
        "as_played": len(before),
    }


def _stretches(start: State, played: Sequence[str]) -> Iterator[tuple[State, list[int]]]:
    """Cut a turn at its reveals into whole plans, each with the state that it starts from."""
    state, origin = start.clone(), start
    moves: list[int] = []
    for name in played:
        moves.append(state.parse_move(name))
        if state.apply(moves[-1]) or state.turn != start.turn or state.to_move is None:
            yield origin, moves
            origin, moves = state.clone(), []


def _plan_with(moves: list[int], plans: list[Plan]) -> Plan:
    return next(plan for plan in plans if plan.moves == moves)


def expected_results(planner: Planner, state: State) -> list[float]:
    """The final score that each entry of `scores()` can expect; the last may be a solo rival's."""
    expected = [planner.forecast(state, seat) for seat in range(state.players)]
    scores = [each.expected_score for each in expected]
    if len(state.scores()) > state.players:
        scores.append(expected[0].opponent_score)
    return [round(score, 1) for score in scores]


def summarise(turns: Sequence[dict[str, Any]], final: State) -> dict[str, Any]:
    """Gather the turns' reviews, with each seat's costliest turns and the points by round."""
    mistakes = [index for index, turn in enumerate(turns) if turn["mistake"]]
    mistakes.sort(key=lambda index: -turns[index]["loss"])
    costliest = [
        [index for index in mistakes if turns[index]["seat"] == seat][:_COSTLIEST_SHOWN]
        for seat in range(final.players)
    ]
    # A round's points are those at the start of the next round's first turn.
    standings = [turn["points"] for turn in turns[1:]] + [final.score_breakdown()]
    by_round = {turn["round"]: points for turn, points in zip(turns, standings, strict=False)}
    rounds = [{"round": number, "points": points} for number, points in by_round.items()]
    return {"turns": list(turns), "costliest": costliest, "rounds": rounds}
