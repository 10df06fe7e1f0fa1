"""The obvious line: at each stage, take whatever scores most at once."""

from collections.abc import Hashable

from meeplehall.core.state import State
from meeplehall.puzzles.endgame import Endgame, endgame_of


def obvious_score(start: State) -> int:
    """Where it ends. It is given the best of choices that look equally good, and of draws."""
    seat, endgame = start.to_move, endgame_of(start.game)
    assert seat is not None
    known: dict[Hashable, int] = {}

    def merit(state: State) -> tuple[int, int]:
        return state.scores()[seat], -1 if state.to_move is None else endgame.reserves(state)

    def final_score(state: State) -> int:
        if state.to_move is None:
            return state.scores()[seat]
        key = endgame.key(state)
        if key not in known:
            ends = [(merit(end), end) for end in _stage_ends(endgame, state)]
            most = max(each for each, _ in ends)
            known[key] = max(final_score(end) for each, end in ends if each == most)
        return known[key]

    return final_score(endgame.without_luck(start))


def _stage_ends(endgame: Endgame, start: State) -> list[State]:
    ends, waiting = [], [start]
    seen: set[Hashable] = set()
    while waiting:
        state = waiting.pop()
        for move in state.legal_moves():
            for outcome in endgame.outcomes(state, move):
                if outcome.to_move is None:
                    ends.append(outcome)
                elif (key := endgame.key(outcome)) not in seen:
                    seen.add(key)
                    (ends if endgame.ends_stage(start, outcome) else waiting).append(outcome)
    return ends
