import pytest

import meeplehall
from meeplehall.games import get_game
from tests.conformance.audit import Audit
from tests.conformance.deals import PROFILES, STYLES, Deal, profile_of


def test_every_decision_of_every_variant_keeps_the_contract(any_profile):
    profile = any_profile
    # The uncompiled engine is the same source at a fraction of the speed, so a sample will do.
    audit = Audit(profile, checked=1.0 if meeplehall.COMPILED else 0.1)
    for number in range(len(profile.variants)):
        for style in STYLES[number % 2], "rich":
            audit.play(Deal(profile, style, number))
    audit.conclude()


def test_eager_players_with_rich_setups_reach_everything(any_profile):
    profile = any_profile
    missing = set(profile.must_reach)
    assert missing, "the profile names nothing to reach"
    for number in range(600):
        deal = Deal(profile, "rich", number)
        state = deal.start()
        while state.to_move is not None:
            move, events = profile.eager(state, deal.rng), []
            name = state.move_name(move)
            state.apply(move, events)
            missing.difference_update(profile.reached(name, events))
        if not missing:
            return
    pytest.fail(f"never reached: {sorted(missing)}")


def test_the_variants_cover_every_player_count_and_option(profile):
    game = get_game(profile.game)
    counts = {variant["players"] for variant in profile.variants}
    assert counts == set(range(game.min_players, game.max_players + 1))
    profiles = [each for each in map(profile_of, PROFILES) if each.game == profile.game]
    variants = [variant for each in profiles for variant in each.variants]
    for option in game.options:
        values = [option.read(variant.get(option.name)) for variant in variants]
        assert any(value != option.default for value in values), f"{option.name} is never set"
