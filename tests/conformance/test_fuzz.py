"""A damaged saved state or setup gets a named error, or else is a game that can be finished.

`MEEPLEHALL_FUZZ=20000 pytest tests/conformance/test_fuzz.py` looks further.
"""

import json
import os
from random import Random

import pytest

import meeplehall
from meeplehall import BadSavedState, BadSetup
from tests.conformance.damage import damaged
from tests.conformance.deals import Deal, play_out

TRIES = int(os.environ.get("MEEPLEHALL_FUZZ", "500"))


def use(state, rng):
    for seat in range(state.players):
        json.dumps(state.view(seat))
        assert state.resample(seat, 1).knowledge(seat) == state.knowledge(seat)
        assert 0 <= min(observed := state.observation(seat)) <= max(observed) <= 255
    json.dumps([state.previews(), state.proposal(), state.full_view()])
    for move in rng.sample(range(state.move_count), 20):
        json.dumps(state.why_illegal(move))
    assert meeplehall.from_json(state.to_json()).to_json() == state.to_json()
    if state.to_move is not None and rng.random() < 0.25:
        assert meeplehall.new_bot("easy", seed=1).choose(state) in state.legal_moves()
    # Most damage shows in the turn that it was done to, so that one is watched closely.
    turn, events = state.turn, []
    while state.to_move is not None and state.turn == turn:
        state.apply(rng.choice(state.legal_moves()), events)
        state = meeplehall.from_json(state.to_json())
    json.dumps(events)
    assert play_out(state, rng).winners()
    meeplehall.from_json(state.to_json())


def try_damaged(samples, read, error):
    """`samples` holds pairs of the data to damage and the keywords that go with it."""
    refused, faults = 0, []
    for number in range(TRIES):
        rng = Random(number)
        sample, keywords = rng.choice(samples)
        data, change = damaged(sample, rng.choice(samples)[0], rng)
        try:
            try:
                state = read(data, keywords)
            except error:
                refused += 1
            else:
                use(state, rng)
        except Exception as fault:
            faults.append(f"try {number}, {change}: {fault!r:.200}")
    assert not faults, "\n".join([f"{len(faults)} faults", *faults[:25]])
    assert TRIES / 10 < refused < TRIES


def test_damaged_saved_states(any_profile):
    profile = any_profile
    deals = (Deal(profile, "rich", number) for number in range(len(profile.variants)))
    states = [state for deal in deals for state in list(deal.positions())[::-11]]
    samples = [(json.loads(state.to_json()), None) for state in states]
    try_damaged(samples, lambda data, _: meeplehall.from_json(json.dumps(data)), BadSavedState)


def test_damaged_setups(any_profile):
    profile = any_profile
    keywords = [Deal(profile, "rich", number).keywords for number in range(30)]
    samples = [(json.loads(json.dumps(each.pop("setup"))), each) for each in keywords]
    try_damaged(
        samples,
        lambda setup, more: meeplehall.new_game(profile.game, seed=1, setup=setup, **more),
        BadSetup,
    )


def test_truncated_saved_states(midgame):
    saved = midgame.to_json()
    for length in range(0, len(saved), 97):
        with pytest.raises(BadSavedState, match="not JSON"):
            meeplehall.from_json(saved[:length])
