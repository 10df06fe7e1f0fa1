"""Paying for travel, and the payment that the engine proposes."""

from itertools import combinations_with_replacement, permutations

import pytest

from meeplehall.games.arnak.model import travel
from tests.games.arnak.table import NOTHING, Resources, amount, arnak, gold

SITES = {
    "lower-a": {"tile": "i-10"},
    "lower-c": {"tile": "i-8"},
    "upper-c": {"tile": "i-9"},
    "summit-a": {"tile": "ii-3"},
}
PAYS_FOR = {
    "boot": {"boot"},
    "car": {"boot", "car"},
    "ship": {"boot", "ship"},
    "plane": {"boot", "car", "ship", "plane"},
}


def test_second_icon_of_a_card_lasts_until_the_turn_ends():
    game = arnak(hand=["automobile"], assistants=["porter"])
    game.play("assistant porter", "spend automobile", "dig camp-coins 1")
    assert game.me.resources == Resources(coins=4, arrowheads=1)


def test_icons_never_reach_the_next_turn():
    game = arnak(hand=["automobile"], has=NOTHING).play("dig camp-tablets 1", "spend automobile")
    assert game.view["icons"] == ["car"]
    assert game.skip_to_my_turn().refuses("dig camp-coins 1") == "cannot-travel"


@pytest.mark.parametrize(
    ("card", "icon"),
    {
        "fear": "boot",
        "funding-car": "car",
        "exploration-car": "car",
        "funding-ship": "ship",
        "exploration-ship": "ship",
        "airdrop": "plane",
    }.items(),
)
def test_what_each_icon_pays_for(card, icon):
    wanted = {"boot": "camp-coins", "car": "lower-a", "ship": "lower-c", "plane": "upper-c"}
    game = arnak(side="snake", hand=[card], has=NOTHING, sites=SITES)
    paid = {need for need, site in wanted.items() if f"dig {site} 1" in game.moves}
    assert paid == PAYS_FOR[icon]


def test_the_shortfall_agrees_with_trying_every_assignment():
    packed = dict(zip(travel.ICON_NAMES, travel.ICONS, strict=True))
    sets = [each for n in range(4) for each in combinations_with_replacement(PAYS_FOR, n)]
    for cost in sets:
        for held in sets:
            unpaid = min(
                sum(
                    need not in PAYS_FOR.get(icon, ())
                    for need, icon in zip(cost, order, strict=False)
                )
                for order in permutations(held + ("none",) * (len(cost) - len(held)))
            )
            assert (
                travel.shortfall(sum(map(packed.get, cost)), sum(map(packed.get, held))) == unpaid
            )


def test_two_coins_buy_a_plane_as_often_as_wanted():
    game = arnak(has="4 coins", sites=SITES).play("dig summit-a 1", "spend coins", "spend coins")
    assert game.me.resources == amount("1 arrowhead, 1 jewel")
    assert arnak(has="3 coins", sites=SITES).why("dig summit-a 1") == {
        "code": "cannot-travel",
        "cost": ["car", "car"],
    }


def test_the_player_chooses_among_all_sources_that_help_and_may_mix_them():
    game = arnak(
        hand=["fear", "dog", "axe"],
        assistants=["driver", "captain"],
        guardians=["guardian-1", "guardian-3"],
        sites=SITES,
    ).play("dig summit-a 1")
    assert game.moves == {"spend dog", "spend driver", "spend guardian-3", "spend coins"}
    assert game.play("spend guardian-3", "spend driver").is_resolved
    assert game.me.hand == ["fear", "axe", "dog"]


def test_even_a_single_source_is_not_spent_unasked():
    assert arnak(hand=["hat"], has=NOTHING).play("dig camp-coins 1").moves == {"spend hat"}


@pytest.mark.parametrize("kept", ["car", "ship"])
def test_the_player_says_which_icon_is_left(kept):
    game = arnak(hand=["army-knife"], has=NOTHING, assistants=["porter"], sites=SITES)
    assert game.play("assistant porter", "spend army-knife").moves == {"save car", "save ship"}
    reachable = game.play(f"save {kept}").options("dig") & {"lower-a 1", "lower-c 1"}
    assert reachable == {"lower-a 1" if kept == "car" else "lower-c 1"}


def test_nobody_is_asked_which_icon_is_left_if_one_answer_is_plainly_best():
    game = arnak(hand=["army-knife"], sites=SITES).play("dig lower-a 1", "spend army-knife")
    assert game.is_resolved and game.view["icons"] == ["ship"]


def test_a_discount_is_used_before_the_players_icons_and_its_rest_is_lost():
    game = arnak(hand=["aeroplane", "horse"], sites=SITES)
    assert game.play("play aeroplane", "dig summit-a 1", "spend horse").view["icons"] == ["car"]
    game = arnak(hand=["sturdy-boots"]).play("play sturdy-boots", "dig camp-coins 1")
    assert game.view["icons"] == []
    game = arnak(hand=["hot-air-balloon"], has=NOTHING)
    assert game.play("play hot-air-balloon", "dig camp-coins 1").gained == amount("2 coins")


def test_a_played_card_gives_no_icons():
    game = arnak(hand=["automobile"], has=NOTHING).play("play automobile")
    assert game.refuses("dig camp-coins 1") == "cannot-travel"


@pytest.mark.parametrize(
    ("position", "site", "proposal"),
    [
        ({"hand": ["fear", "funding-car", "tent"]}, "camp-coins", ["fear"]),
        ({"hand": ["fear", "funding-car", "tent"]}, "lower-a", ["funding-car"]),
        ({"hand": ["fear"]}, "lower-a", ["coins"]),
        ({"hand": ["funding-car"]}, "summit-a", ["coins", "funding-car"]),
        (
            {"hand": ["funding-car", "exploration-car", "sturdy-boots"]},
            "summit-a",
            ["sturdy-boots"],
        ),
        ({"hand": ["funding-car"], "assistants": [gold("driver")]}, "summit-a", ["driver"]),
    ],
)
def test_the_proposal_gives_up_as_little_as_it_can(position, site, proposal):
    game = arnak(sites=SITES, **position).play(f"dig {site} 1")
    assert game.proposal == [f"spend {source}" for source in proposal]
    assert game.play(*game.proposal).is_resolved and game.proposal == []


def test_a_proposal_settles_the_whole_payment():
    game = arnak(hand=["army-knife"], has=NOTHING, assistants=["porter"]).play("assistant porter")
    assert game.play(*game.proposal).pending == "main-action"
    assert game.gained == amount("1 arrowhead")
