"""What the worker processes do. A bot is only ever handed a resampled state."""

import secrets
from typing import Any, Final

from meeplehall.bots import new_bot
from meeplehall.core.state import State
from meeplehall.review import Hint, hints, judge, line_frames, rank, review_stored_turn

DECISION_SECONDS: Final = 3.0
# Fixed, so that asking twice, or knowing the same, gives the same advice.
COACH_SEED: Final = 1


def play_turn(state: State, level: str) -> list[str]:
    """Return the moves of the rest of a turn. One bot plays them all, as it keeps a plan."""
    state = state.clone()
    seat, turn = state.to_move, state.turn
    bot = new_bot(level, secrets.randbits(60), deadline=DECISION_SECONDS)
    moves = []
    while seat is not None and (state.to_move, state.turn) == (seat, turn):
        move = bot.choose(state.resample(seat, secrets.randbits(60)))
        moves.append(state.move_name(move))
        state.apply(move)
    return moves


def find_hints(resampled: State) -> list[dict[str, Any]]:
    return [_with_frames(resampled, hint) for hint in hints(resampled, COACH_SEED)]


def analyse_position(state: State, deep: bool) -> dict[str, Any]:
    ranking = rank(state, COACH_SEED, deep)
    plans = [_with_frames(state, hint) for hint in ranking.plans]
    return {"seat": state.to_move, "deep": deep, "plans": plans, "actions": ranking.actions}


def judge_plan(
    state: State, moves: list[str], mistake: dict[str, Any] | None = None
) -> dict[str, Any]:
    verdict = judge(state, moves, COACH_SEED, mistake)
    plans = {"plan": _with_frames(state, verdict.plan), "best": _with_frames(state, verdict.best)}
    return vars(verdict) | plans


def _with_frames(state: State, hint: Hint) -> dict[str, Any]:
    data = hint.to_data()
    return data | {"frames": line_frames(state, data)}


def judge_turn(start: State, played: list[str]) -> dict[str, Any]:
    return review_stored_turn(start, played, COACH_SEED)
