"""Damaged input gets a named error, or else is a game that can be finished."""

import json

import pytest

import meeplehall
from meeplehall import BadOption, BadSavedState, BadSetup, IllegalMove
from tests.conformance.deals import Deal, play_out
from tests.damage import damaged, fuzz, spliced, tries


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

    def spoil(rng):
        sample, keywords = rng.choice(samples)
        data, change = damaged(sample, rng.choice(samples)[0], rng)
        return (data, keywords), change

    assert 0.1 < fuzz(tries(500), spoil, lambda given: read(*given), use, error) < 1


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


def test_damaged_move_names(midgame):
    def spoil(rng):
        return spliced(midgame.move_name(rng.choice(midgame.legal_moves())), rng)

    def is_a_move(move, _):
        assert midgame.parse_move(midgame.move_name(move)) == move

    assert 0.5 < fuzz(tries(500), spoil, midgame.parse_move, is_a_move, IllegalMove) < 1


def test_damaged_options(any_profile):
    """As text, which is how a command line gives them."""
    given = [(each, name) for each in any_profile.variants for name in each if name != "players"]

    def spoil(rng):
        variant, name = rng.choice(given)
        value = variant[name]
        text, change = spliced(",".join(value) if isinstance(value, list) else str(value), rng)
        return {**variant, name: text}, f"{name} {change}"

    def deal(keywords):
        return meeplehall.new_game(any_profile.game, seed=1, **keywords)

    def is_saved(state, _):
        assert meeplehall.from_json(state.to_json()).options == state.options

    assert 0.5 < fuzz(tries(200), spoil, deal, is_saved, BadOption) < 1
