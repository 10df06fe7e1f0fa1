"""Checks of the contract at one decision."""

import json
from dataclasses import dataclass

import pytest

from meeplehall import IllegalMove, State
from tests.conformance.secrecy import same


@dataclass
class Step:
    before: State
    move: int
    name: str
    revealed: bool
    events: list
    after: State


def check_moves(state):
    legal = state.legal_moves()
    assert legal == sorted(set(legal)), "the legal moves do not ascend"
    assert legal[0] >= 0 and legal[-1] < state.move_count, "a move lies outside range(move_count)"
    assert state.to_move in range(state.players), "nobody is to move"
    assert state.winners() == [], "there is a winner before the end"
    assert [state.parse_move(state.move_name(move)) for move in legal] == legal
    assert state.why_illegal(legal[0]) is None and state.why_illegal(legal[-1]) is None


def check_refusal(state, rng):
    """Try one illegal move. Those numbered next to a legal one are the likeliest to slip by."""
    legal = state.legal_moves()
    move = rng.choice([rng.randrange(state.move_count), rng.choice(legal) + rng.choice([-1, 1])])
    if move in legal:
        return
    reason, events = state.why_illegal(move), []
    assert reason and isinstance(reason["code"], str), "an illegal move has no reason"
    assert json.loads(json.dumps(reason)) == reason
    try:
        state.apply(move, events)
    except IllegalMove as error:
        assert error.reason == reason and events == []
    else:
        raise AssertionError(f"the illegal move {move} was accepted")


def check_copies(step, saved, engine):
    """A restored state and a clone play on as the original did, with or without events."""
    same(step.before.to_json(), saved, "a clone shares something with its original")
    restored = engine.from_json(saved)
    same(restored.to_json(), saved, "loading changed the state")
    same(restored.legal_moves(), step.before.legal_moves(), "loading changed the legal moves")
    expected = step.after.to_json()
    for kind, copy in (("restored state", restored), ("clone", step.before.clone())):
        assert copy.apply(step.move) is step.revealed, f"a {kind} disagrees about a reveal"
        same(copy.to_json(), expected, f"a {kind} plays on differently")
        same(copy.legal_moves(), step.after.legal_moves(), f"a {kind} is offered other moves")


def check_turn(step):
    before, after = step.before, step.after
    assert type(step.revealed) is bool
    assert after.turn >= before.turn, "the turn number fell"
    kinds = [event["type"] for event in step.events]
    if after.to_move is None:
        assert kinds[-1:] == ["game-over"], "the end is not announced"
    elif after.to_move != before.to_move or after.turn != before.turn:
        assert after.turn > before.turn, "another seat moves within one turn"
        assert "turn" in kinds, "a new turn is not announced"


def check_shown(state, events, seed):
    """All that leaves the engine is plain JSON of the agreed shape, and is free of the seed."""
    views = [state.view(seat) for seat in (None, *range(state.players))]
    shown = [views, events, state.previews()]
    text = json.dumps(shown, allow_nan=False)
    same(json.loads(text), shown, "a view, event or preview is not plain JSON")
    assert state.to_move is None or str(seed) not in text, "the seed is shown"
    for view in views:
        expected = {"game": state.game, "to_move": state.to_move, "turn": state.turn}
        assert {key: view[key] for key in expected} == expected
        assert view["winners"] == state.winners() and len(view["sheet"]) == len(state.scores())
    assert all(event.get("only", 0) in range(state.players) for event in events)
    assert [sum(parts.values()) for parts in state.score_breakdown()] == state.scores()


def check_unshared(state):
    """A caller who changes what it was given must not change the game."""
    saved, legal, seat = state.to_json(), state.legal_moves(), state.to_move
    shown = json.dumps([state.view(seat), state.previews(), state.options])
    for given in (state.view(seat), state.previews(), state.options, state.legal_moves()):
        _wreck(given)
    for given in (state.scores(), state.score_breakdown(), state.proposal()):
        _wreck(given)
    fault = "the state shares a value with its caller"
    same(json.dumps([state.view(seat), state.previews(), state.options]), shown, fault)
    assert (state.to_json(), state.legal_moves()) == (saved, legal), fault


def _wreck(value):
    if isinstance(value, dict | list):
        for part in list(value.values() if isinstance(value, dict) else value):
            _wreck(part)
        value.clear()


def check_proposal(state):
    trial = state.clone()
    for move in state.proposal():
        assert trial.to_move == state.to_move and move in trial.legal_moves(), "a bad proposal"
        trial.apply(move)


def check_end(state, engine):
    scores, winners = state.scores(), state.winners()
    assert state.legal_moves() == [], "moves are offered after the end"
    assert winners and all(scores[winner] == max(scores) for winner in winners), "a wrong winner"
    assert state.why_illegal(0) == {"code": "game-over"}
    with pytest.raises(IllegalMove):
        state.apply(0)
    same(state.view(None)["sheet"], state.score_breakdown(), "the final sheet is not the score")
    same(json.loads(json.dumps(state.full_view())), state.full_view(), "full_view is not JSON")
    for copy in (engine.from_json(state.to_json()), state.clone(), state.resample(0, 1)):
        assert (copy.to_move, copy.scores(), copy.winners()) == (None, scores, winners)
