"""The Lizard Temple."""

from collections import Counter

import pytest

from tests.games.arnak.content.leaders.printed_tracks import before, check_toll, gains, points
from tests.games.arnak.table import PLACES, RICH, Game, amount, arnak, dealt, gold

# The cost to enter, and where the space leads.
SPACES = {
    "start": ("", "1a 1b 1c"),
    "1a": ("2 tablets; boot", "2a"),
    "1b": ("1 arrowhead; boot", "2a 2b"),
    "1c": ("2 compasses; boot", "2b"),
    "2a": ("1 compass, 1 jewel", "3a 3b"),
    "2b": ("1 tablet, 1 jewel", "3b 3c"),
    "3a": ("2 arrowheads", "4a"),
    "3b": ("1 jewel", "4a"),
    "3c": ("2 tablets, 1 arrowhead", "4a"),
    "4a": ("1 coin, 1 compass, 1 tablet", "5a"),
    "5a": ("1 arrowhead, 1 jewel", "6a 6b"),
    "6a": ("2 tablets; idol", "7a"),
    "6b": ("1 coin, 1 jewel; boot", "7a"),
    "7a": ("1 tablet, 2 arrowheads", "temple"),
    "temple": ("2 jewels", ""),
}
# A glass beyond row 4 shows that the guardian has been overcome.
CLEARED = [{"glass": "5a"}]
FOUR_COINS = "guardian-8"


def lizard(**given):
    return arnak(track="lizard", **{"has": RICH} | given)


def guarded(**given):
    return lizard(track_guardian=FOUR_COINS, **given)


def climb(token, origin, target, **given):
    game = before("lizard", token, origin, **{"idols": 0, "others": CLEARED} | given)
    game.play(f"research {token} {target}")
    return game.play("spend coins") if game.pending == "pay-travel" else game


@pytest.mark.parametrize("token", ["glass", "notebook"])
def test_the_links_and_the_cost_of_each_space(token):
    closed = {"temple"} if token == "notebook" else set()
    for origin in SPACES.keys() - closed:
        targets = set(SPACES[origin][1].split()) - closed
        game = before("lizard", token, origin, others=CLEARED)
        assert game.options(f"research {token}") == targets
        for target in targets:
            game = before("lizard", token, origin, others=CLEARED)
            check_toll(game, f"research {token} {target}", SPACES[target][0])


def test_the_points_of_each_row_and_of_the_temples_places():
    spaces = [f"{row}a" for row in range(1, 8)]
    assert [points("lizard", glass=at) for at in spaces] == [1, 2, 3, 4, 8, 12, 20]
    notebook = [points("lizard", glass="7a", notebook=at) - 20 for at in spaces]
    assert notebook == [0, 1, 3, 3, 7, 10, 13]
    game = lizard(players=4, glass="temple", others=[{"glass": "temple"}] * 3)
    assert [sheet["research"] for sheet in game.view["sheet"]] == [28, 26, 25, 24]


def test_the_temple_tiles_prices():
    left, middle, right = "1 coin, 1 compass, 1 tablet", "1 jewel", "1 tablet, 1 arrowhead"
    prices = {"2-left": left, "2-middle": middle, "2-right": right, "6-left": f"{left}, {middle}"}
    prices |= {"6-right": f"{middle}, {right}", "11": f"{left}, {middle}, {right}"}
    for stack, price in prices.items():
        game = lizard(glass="temple").play(f"temple-tile {stack}")
        assert RICH - game.me.resources == amount(price)


def test_the_glasss_rewards():
    for step in [("start", "1a"), ("1a", "2a")]:
        game = climb("glass", *step)
        assert game.moves == {"choose coins", "choose compasses"}
        assert gains(game.play("choose compasses")) == [{"compasses": 1}]
    assert gains(climb("glass", "2a", "3b")) == [{"coins": 2}]
    assert climb("glass", "3b", "4a", deck=["hat"]).me.hand == ["hat"]
    for step in [("4a", "5a"), ("5a", "6b")]:
        assert gains(climb("glass", *step)) == [{"compasses": 1}]
    assert climb("glass", "6b", "7a").me.play_area == ["fear", "fear"]


def test_the_notebooks_rewards():
    for step in [("start", "1a"), ("1a", "2a")]:
        assert climb("notebook", *step).pending == "recruit"
    game = climb("notebook", "2a", "3b", artifacts=["mortar"]).play("buy mortar")
    assert game.told("pay")[-1]["amount"] == {"compasses": 1}
    for step in [("3b", "4a"), ("4a", "5a")]:
        game = climb("notebook", *step, assistants=["bargainer"])
        assert game.me.assistants == [gold("bargainer")]
    sites = {"lower-a": {"tile": "i-2", "guardian": FOUR_COINS}}
    game = climb("notebook", "6b", "7a", sites=sites, spaces=["lower-a 1"])
    assert game.play("overcome lower-a").me.sheet["guardians"] == 5 and len(game.told("pay")) == 1


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_bonus_tiles_are_face_up_with_one_per_player_on_5a_and_7a(players):
    view, count = dealt(players, track="lizard").view, max(players, 2)
    laid = {space: len(tiles) for space, tiles in view["bonus_tiles"].items()}
    assert laid == dict.fromkeys(["2a", "2b", "3a", "3c", "4a"], 1) | {"5a": count, "7a": count}
    assert view["temple"]["bonus_count"] == count


def test_each_token_that_arrives_picks_one_of_several_tiles():
    game = climb("glass", "4a", "5a", bonus_tiles={"5a": ["coin", "tablet"]}).play("bonus tablet")
    assert game.view["bonus_tiles"] == {"5a": ["coin"]} and game.is_resolved


def test_the_idol_for_6a_comes_from_the_crates_not_a_slot_and_scores_no_more():
    assert lizard(glass="5a", filled_slots=1).refuses("research glass 6a") == "no-idol"
    assert lizard(glass="5a", idols=1).play("research glass 6a").me.sheet["idols"] == 0


def test_a_random_guardian_lies_face_down_on_row_4_and_is_dealt_afresh_for_everyone():
    game = dealt(track="lizard")
    track, hidden = game.view["track"], game.saved["extras"]["track_guardian"]
    assert (track["has_guardian"], track["guardian"]) == (True, None)
    assert len({hidden, *game.saved["guardian_stack"]}) == 15 == game.view["guardians_left"] + 1
    twins = [Game(game.state.resample(0, seed)) for seed in range(8)]
    assert len({twin.saved["extras"]["track_guardian"] for twin in twins}) > 1


def test_the_first_glass_to_arrive_turns_it_up_before_the_rows_reward():
    game = guarded(glass="3b", deck=["hat"]).play("research glass 4a")
    kinds = [event["type"] for event in game.events]
    assert kinds.index("guardian") < kinds.index("draw")
    assert Game(game.state.resample(1, 0)).view["track"]["guardian"] == FOUR_COINS
    game = guarded(glass="3b", others=[{"glass": "4a"}]).play("research glass 4a")
    assert not game.told("guardian") and not game.revealed


def test_no_token_of_any_player_enters_row_5_until_somebody_has_overcome_it():
    other = {"glass": "4a", "resources": vars(RICH)}
    game = guarded(glass="4a", others=[other])
    assert game.refuses("research glass 5a") == "guardian-in-the-way"
    assert "research glass 5a" in game.play("overcome track", "end-turn").moves
    game = guarded(glass="4a", hand=["idol-of-ara-anu"]).play("play idol-of-ara-anu")
    assert game.refuses("research glass 5a") == "guardian-in-the-way"


def test_a_token_on_row_4_may_overcome_it_for_its_cost_and_keeps_it_like_any_other():
    game = guarded(glass="4a").play("overcome track")
    assert game.gained == amount("-4 coins") and game.me.sheet["guardians"] == 5
    assert f"boon {FOUR_COINS}" in game.moves and not game.view["track"]["has_guardian"]
    assert guarded(glass="3b", others=[{"glass": "4a"}]).refuses("overcome track") == "not-there"
    assert guarded(glass="3b").refuses("overcome track") == "no-guardian"
    assert guarded(glass="4a", has="3 coins").why("overcome track")["needs"] == {"coins": 1}


def test_its_travel_and_discard_are_paid_too():
    game = lizard(track_guardian="guardian-9", glass="4a", hand=["funding-ship"])
    assert game.play("overcome track", "spend funding-ship").me.sheet["guardians"] == 5
    game = lizard(track_guardian="guardian-2", glass="4a")
    assert game.refuses("overcome track") == "nothing-to-discard"


@pytest.mark.parametrize("moves", [["play war-club"], ["play revolver", "accept"]])
def test_any_overcome_free_takes_it(moves):
    game = guarded(glass="4a", hand=["war-club", "revolver"]).play(*moves, "overcome track")
    assert game.me.sheet["guardians"] == 5 and game.gained.coins == 0


def test_bear_trap_takes_it_only_face_up_and_if_no_other_player_has_reached_the_row():
    def caught(**given):
        return guarded(hand=["bear-trap"], **given).play("play bear-trap").me.sheet["guardians"] > 0

    assert caught(glass="4a")
    assert not caught(glass="3b")
    assert not caught(glass="4a", others=[{"glass": "4a"}])


def test_no_effect_moves_a_guardian_off_the_track():
    game = guarded(glass="4a", hand=["guardians-crown"]).play("play guardians-crown")
    assert game.view["track"]["guardian"] == FOUR_COINS and not game.told("activate")


@pytest.mark.parametrize("number", [1, 5])
def test_when_a_round_ends_each_token_on_row_4_brings_a_fear(number):
    others = [{"glass": "4a", "hand": []}, {"glass": "3a", "hand": []}]
    game = guarded(players=3, round=number, glass="4a", notebook="4a", others=others)
    assert game.state.previews()["pass"]["fear"] == 2
    assert [sheet["fear"] for sheet in game.finish_round().view["sheet"]] == [-2, -1, 0]


def test_war_mask_prevents_that_fear_and_so_does_overcoming_the_guardian():
    assert guarded(glass="4a", lasting=["no-fear"]).finish_round().me.sheet["fear"] == 0
    assert guarded(glass="4a").play("overcome track").finish_round().me.sheet["fear"] == 0


def test_it_counts_for_bow_and_arrows_once():
    game = guarded(glass="4a", notebook="4a", hand=["bow-and-arrows"])
    assert game.play("play bow-and-arrows").gained == amount("1 compass")


def test_the_four_new_idols_are_mixed_in_and_four_idols_are_stacked_face_down():
    game = dealt(track="lizard")
    extras = game.saved["extras"]
    idols = [game.site(at).idol for at in PLACES] + extras["spare_idols"] + extras["unseen_idols"]
    assert Counter(idols) == {
        **{"coin": 3, "compass": 3, "tablet": 4, "exile": 4},
        **{"upgrade": 2, "refresh": 2, "fear-arrowhead": 2},
    }
    assert game.view["track"]["spare_idols"] == 4
    twins = [Game(game.state.resample(0, seed)) for seed in range(8)]
    assert len({twin.saved["extras"]["spare_idols"][0] for twin in twins}) > 1


SITES = {
    "lower-a": {"tile": "i-10", "guardian": FOUR_COINS},
    "lower-b": {"tile": "i-2"},
    "upper-a": {"tile": "i-1"},
    "summit-a": {"tile": "ii-1"},
}


def eruption(**given):
    given = {"sites": SITES, "spaces": ["lower-b 1"], "spare_idols": ["tablet", "exile"]} | given
    return climb("notebook", "5a", "6b", **given)


def test_an_eruption_activates_an_unoccupied_discovered_level_1_site():
    game = eruption()
    assert game.moves == {"activate lower-a", "activate upper-a", "decline"}
    refused = ["lower-b", "lower-c", "summit-a", "camp-coins"]
    assert [game.refuses(f"activate {site}") for site in refused] == [
        *["site-occupied", "not-discovered", "not-a-target", "not-a-target"]
    ]
    assert gains(game.play("activate lower-a")) == [{"jewels": 1}]


def test_then_its_tile_and_guardian_leave_the_game_and_the_top_spare_idol_marks_the_place():
    game = eruption().play("activate lower-a")
    site = game.site("lower-a")
    assert (site.tile, site.guardian, site.idol, site.idol_count) == (None, None, "tablet", 1)
    assert game.view["track"]["spare_idols"] == 1 and game.revealed
    assert "i-10" not in game.saved["level_1"]["tiles"]
    assert FOUR_COINS not in game.saved["guardian_stack"] and game.me.guardians == []
    assert game.told("eruption") == [
        {"type": "eruption", "seat": 0, "site": "lower-a", "guardian": FOUR_COINS, "what": "tablet"}
    ]


def test_the_tile_leaves_only_once_its_effect_is_over():
    game = eruption().play("activate upper-a")
    assert game.site("upper-a").tile == "i-1"
    assert game.play("choose compasses").site("upper-a").tile is None


def test_the_place_can_be_discovered_again():
    game = eruption(level_1=["i-4"]).play("activate lower-a").skip_to_my_turn()
    game.play("discover lower-a", "spend coins")
    assert (game.site("lower-a").tile, game.me.idols) == ("i-4", 1)
    assert game.told("idol-reward")[0]["what"] == "tablet"


def test_an_eruption_is_declined_as_a_whole_and_with_no_such_site_nothing_happens():
    for game in eruption().play("decline"), eruption(sites={"lower-b": {"tile": "i-2"}}):
        assert game.is_resolved and gains(game) == [] and game.view["track"]["spare_idols"] == 2


def test_if_the_guardian_stack_has_run_out_a_discovery_brings_no_guardian():
    taken = [f"guardian-{number}" for number in range(1, 16)]
    game = lizard(others=[{"glass": "5a", "guardians": taken}], level_1=["i-4"])
    game.play("discover lower-a", "spend coins")
    assert (game.site("lower-a").tile, game.site("lower-a").guardian) == ("i-4", None)


def test_the_pass_warning_counts_research_whose_bridge_costs_travel():
    game = lizard(has="1 arrowhead", hand=["fear"])
    assert game.state.previews()["pass"]["scoring"] == [{"move": "research glass 1b", "points": 1}]
