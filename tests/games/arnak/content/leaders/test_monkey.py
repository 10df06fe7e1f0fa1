"""The Monkey Temple."""

import pytest

import meeplehall
from tests.games.arnak.content.leaders.printed_tracks import before, check_toll, gains, points
from tests.games.arnak.table import NOTHING, RICH, Game, amount, arnak, dealt, gold, silver

# The cost to enter, and where the space leads.
SPACES = {
    "start": ("", "1a 1b 1c"),
    "1a": ("1 compass, 2 tablets", "2a"),
    "1b": ("1 jewel", "2a 2b"),
    "1c": ("1 compass, 1 arrowhead", "2b 2c"),
    "2a": ("1 coin, 1 jewel", "3a"),
    "2b": ("1 compass, 1 tablet, 1 arrowhead", "3a"),
    "2c": ("1 tablet, 1 jewel", "3a"),
    "3a": ("", "4a 4b"),
    "4a": ("2 tablets, 1 arrowhead", "5a"),
    "4b": ("1 jewel", "4c"),
    "4c": ("1 tablet, 1 arrowhead", "5a"),
    "5a": ("1 coin, 1 tablet, 1 jewel", "6a 6b"),
    "6a": ("1 jewel; discard", "7a"),
    "6b": ("1 compass, 1 tablet, 1 arrowhead", "7a 7b"),
    "7a": ("2 arrowheads; plane", "temple"),
    "7b": ("1 tablet, 1 jewel; plane", "temple"),
    "temple": ("2 coins, 1 tablet, 1 jewel", ""),
}
CLOSED = {"glass": {"4b", "4c"}, "notebook": {"4a", "temple"}}
SUPPLY = [["banker", "scribe", "pilot"], ["navigator"], ["bargainer", "scout"]]


def monkey(**given):
    return arnak(track="monkey", **{"has": RICH} | given)


def climb(token, origin, target, **given):
    game = before("monkey", token, origin, **{"idols": 0} | given)
    game.play(f"research {token} {target}")
    if game.pending == "pay-travel":
        game.play("spend coins")
    return game


@pytest.mark.parametrize("token", CLOSED)
def test_the_links_and_the_cost_of_each_space(token):
    for origin in SPACES.keys() - CLOSED[token]:
        targets = set(SPACES[origin][1].split()) - CLOSED[token]
        given = {"hand": ["fear", "funding-car"]}
        assert before("monkey", token, origin, **given).options(f"research {token}") == targets
        for target in targets - {"3a"}:
            game = before("monkey", token, origin, **given)
            check_toll(game, f"research {token} {target}", SPACES[target][0])


def test_2a_reaches_3a_by_the_left_bridge_and_2c_by_the_right():
    check_toll(before("monkey", "glass", "2a"), "research glass 3a", "1 arrowhead; car")
    check_toll(before("monkey", "glass", "2c"), "research glass 3a", "2 tablets; ship")
    game = monkey(glass="2a", has="2 tablets", hand=["funding-ship"])
    assert game.why("research glass 3a") == {"code": "cannot-afford", "needs": {"arrowheads": 1}}


@pytest.mark.parametrize(
    ("side", "cost"), [("left", "1 arrowhead; car"), ("right", "2 tablets; ship")]
)
def test_from_2b_either_bridge_may_be_taken(side, cost):
    game = before("monkey", "glass", "2b").play("research glass 3a")
    assert game.moves == {"choose left", "choose right"}
    check_toll(game, f"choose {side}", cost)


def test_the_only_bridge_that_can_be_paid_for_is_taken_unasked():
    game = monkey(glass="2b", has="2 tablets, 1 arrowhead", hand=["funding-ship"])
    game.play("research glass 3a", "spend funding-ship")
    assert (game.me.glass, game.me.resources) == ("3a", amount("1 compass, 1 arrowhead"))


def test_a_refusal_names_the_bridge_that_lacks_only_travel():
    game = monkey(glass="2b", has="2 tablets")
    assert game.why("research glass 3a") == {"code": "cannot-travel", "cost": ["ship"]}


def test_a_bridges_travel_is_paid_like_any_other_and_what_is_left_lasts_the_turn():
    game = monkey(glass="2a", has="1 arrowhead, 1 coin", hand=["automobile", "fear"])
    game.play("research glass 3a")
    assert game.moves == {"spend automobile"} and game.me.glass == "2a"
    assert game.play("spend automobile").view["icons"] == ["car"] and game.me.glass == "3a"
    game = monkey(glass="2a", has="1 arrowhead, 1 coin", hand=["fear"])
    assert game.why("research glass 3a") == {"code": "cannot-travel", "cost": ["car"]}


def test_6a_needs_a_card_to_discard():
    assert monkey(glass="5a").refuses("research glass 6a") == "nothing-to-discard"
    game = monkey(glass="5a", hand=["fear", "gold-pan"]).play("research glass 6a")
    assert game.moves == {"discard fear", "discard gold-pan"}
    assert game.play("discard fear").me.glass == "6a"


def test_a_discount_lowers_a_bridges_resources_and_the_journal_waives_its_travel_too():
    game = monkey(glass="2a", has="1 tablet, 2 coins", hand=["inscribed-blade"])
    game.play("play inscribed-blade", "choose arrowheads", "research glass 3a", "spend coins")
    assert game.me.glass == "3a"
    game = monkey(glass="3a", notebook="2b", has=NOTHING, hand=["journal"])
    assert game.play("play journal", "research notebook 3a").gained == amount("3 coins")


def test_the_points_of_each_row_and_of_the_temples_places():
    glass = {"1a": 1, "2a": 3, "3a": 4, "4a": 5, "5a": 8, "6a": 9, "7a": 15}
    assert {space: points("monkey", glass=space) for space in glass} == glass
    notebook = {"1a": 0, "2a": 0, "3a": 1, "4b": 2, "4c": 4, "5a": 7, "6a": 9, "7a": 16}
    assert {at: points("monkey", glass="7a", notebook=at) - 15 for at in notebook} == notebook
    game = monkey(players=4, glass="temple", others=[{"glass": "temple"}] * 3)
    assert [sheet["research"] for sheet in game.view["sheet"]] == [23, 21, 20, 19]


@pytest.mark.parametrize(
    ("token", "origin", "target", "reward"),
    [
        ("glass", "start", "1b", {"coins": 1}),
        ("glass", "2a", "3a", {"compasses": 1}),
        ("glass", "4a", "5a", {"compasses": 1}),
        ("glass", "6a", "7a", {"compasses": 1}),
        ("notebook", "2a", "3a", {"coins": 3}),
        ("notebook", "4b", "4c", {"compasses": 1}),
    ],
)
def test_the_rewards_that_are_resources(token, origin, target, reward):
    game = climb(token, origin, target)
    assert gains(game) == [reward] and game.is_resolved


def test_the_notebook_recruits_in_row_1_and_draws_in_row_7():
    game = climb("notebook", "start", "1b", supply=SUPPLY, assistants=["porter"])
    assert game.pending == "recruit" and not game.options("promote")
    assert climb("notebook", "6a", "7a", deck=["hat"]).me.hand == ["hat"]


@pytest.mark.parametrize(
    "step", [("notebook", "1b", "2a"), ("notebook", "3a", "4b"), ("glass", "5a", "6b")]
)
def test_recruit_or_promote_is_one_or_the_other_and_with_two_assistants_only_promote(step):
    def arrive(*assistants):
        return climb(*step, supply=SUPPLY, assistants=list(assistants))

    game = arrive(silver("porter", ready=False))
    assert game.moves == {"promote porter", *(f"recruit {stack[0]}" for stack in SUPPLY)}
    assert game.play("promote porter").me.assistants == [gold("porter")] and game.is_resolved
    game = arrive("porter").play("recruit navigator")
    assert game.me.assistants == [silver("porter"), silver("navigator")] and game.is_resolved
    game = arrive("porter", "dealer")
    assert game.options("promote") == {"porter", "dealer"}
    assert game.refuses("recruit navigator") == "not-a-target"


def test_the_notebook_in_row_5_activates_a_discovered_level_1_site_even_an_occupied_one():
    sites = {"lower-a": {"tile": "i-10"}, "upper-b": {"tile": "i-2"}, "summit-a": {"tile": "ii-1"}}
    game = climb("notebook", "4c", "5a", sites=sites, others=[{"spaces": ["lower-a 1"]}])
    assert game.options("activate") == {"lower-a", "upper-b"}
    assert gains(game.play("activate lower-a")) == [{"jewels": 1}]


def test_the_notebook_in_row_6_refreshes_up_to_two_different_assistants():
    tired = [silver("banker", ready=False), silver("scribe", ready=False)]
    game = climb("notebook", "5a", "6b", assistants=tired)
    game.play("refresh banker", "assistant banker")
    assert game.options("refresh") == {"scribe"} and "decline" in game.moves
    assert game.play("refresh scribe").is_resolved


def test_a_ready_assistant_may_work_and_then_be_refreshed():
    game = climb("notebook", "5a", "6b", assistants=["banker", "scribe"])
    game.play("assistant banker", "refresh banker", "assistant scribe", "refresh scribe")
    assert game.me.assistants == [silver("banker"), silver("scribe")] and len(gains(game)) == 2


def test_the_glass_in_row_2_uses_a_supply_assistant_which_then_goes_under_its_stack():
    game = climb("glass", "1b", "2a", supply=SUPPLY)
    assert game.options("borrow") == {"banker", "navigator", "bargainer"}
    assert gains(game.play("borrow banker")) == [{"coins": 2}] and game.revealed
    assert game.view["supply"][0] == {"top": "scribe", "count": 3, "known_at_bottom": ["banker"]}
    for seed in range(5):
        twin = Game(game.state.resample(1, seed))
        assert twin.saved["supply"][0][-1] == "banker"


def test_that_reward_is_optional_and_an_assistant_that_was_not_used_stays_on_top():
    game = climb("glass", "1b", "2a", supply=SUPPLY).play("decline")
    assert game.saved["supply"] == SUPPLY and game.is_resolved


def test_the_borrowed_assistant_goes_under_only_after_its_effect():
    game = climb("glass", "1b", "2a", supply=SUPPLY, items=["hat"]).play("borrow bargainer")
    assert game.view["supply"][2]["top"] == "bargainer"
    assert game.play("buy hat").saved["supply"][2] == ["scout", "bargainer"]


def test_an_assistant_known_to_lie_under_a_stack_comes_to_its_top_in_time():
    supply = [["banker", "scribe"], [], []]
    game = monkey(glass="1b", supply=supply).play("research glass 2a", "borrow banker")
    game.skip_to_my_turn().play("research notebook 1b")
    assert game.view["supply"][0] == {"top": "banker", "count": 1, "known_at_bottom": []}


def test_the_notebook_may_enter_both_spaces_of_row_4_while_the_glass_is_on_4a():
    assert "research notebook 4b" in monkey(glass="4a", notebook="3a").moves
    assert "research notebook 4c" in monkey(glass="4a", notebook="4b").moves
    for glass, notebook, move in [("3a", "3a", "4b"), ("4a", "4c", "5a")]:
        game = monkey(glass=glass, notebook=notebook)
        assert game.refuses(f"research notebook {move}") == "notebook-behind-glass"
    assert monkey(glass="3a").refuses("research glass 4b") == "not-linked"


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_bonus_tiles_lie_face_down_one_per_player_on_3a_5a_and_the_temple(players):
    view, count = dealt(players, track="monkey").view, max(players, 2)
    assert view["track"]["bonus_stacks"] == {"3a": count, "5a": count}
    assert (view["bonus_tiles"], view["temple"]["bonus_count"]) == ({}, count)


def test_a_token_looks_through_the_stack_secretly_and_takes_one():
    game = climb("glass", "4a", "5a", bonus_tiles={"5a": ["tablet", "coin"]}, idols=1)
    assert game.moves == {"bonus tablet", "bonus coin"} and game.revealed
    assert game.me.looking_at == ["tablet", "coin"] and game.seat(1).looking_at == []
    assert game.refuses("idol arrowhead") == "free-actions-closed"
    assert gains(game.play("bonus coin")) == [{"compasses": 1}, {"coins": 1}]
    assert game.view["track"]["bonus_stacks"]["5a"] == 1


def test_a_stack_is_remembered_by_whoever_looked_and_dealt_afresh_for_the_others():
    game = climb("glass", "4a", "5a", bonus_tiles={"5a": ["tablet", "coin"]}).play("bonus coin")

    def guesses(seat):
        twins = [Game(game.state.resample(seat, seed)) for seed in range(12)]
        return {twin.saved["bonus_tiles"]["5a"][0] for twin in twins}

    assert guesses(0) == {"tablet"} and len(guesses(1)) > 1


def test_two_tiles_alike_are_still_asked_about_so_that_nobody_learns_it():
    assert climb("glass", "4a", "5a", bonus_tiles={"5a": ["coin", "coin"]}).moves == {"bonus coin"}


def test_the_notebook_may_take_from_the_stack_that_its_glass_took_from():
    game = monkey(glass="2a", notebook="2a", bonus_tiles={"3a": ["tablet", "coin"]})
    game.play("research glass 3a", "spend coins", "bonus coin").skip_to_my_turn()
    game.play("research notebook 3a", "spend coins")
    assert [event["what"] for event in game.told("bonus")] == ["coin", "tablet"]


def test_the_stack_is_looked_at_only_once_the_order_of_reward_and_tile_is_chosen():
    sites, tiles = {"lower-a": {"tile": "i-10"}}, {"5a": ["upgrade", "coin"]}
    game = climb("notebook", "4c", "5a", sites=sites, bonus_tiles=tiles)
    assert game.moves == {"choose reward", "choose bonus"} and not game.revealed
    game.play("choose bonus", "bonus coin")
    assert gains(game) == [{"coins": 1}, {"jewels": 1}]


@pytest.mark.parametrize("expansion", [False, True])
def test_a_random_artifact_that_costs_3_leaves_the_deck_for_4a(expansion):
    games = [dealt(seed=seed, track="monkey", expansion=expansion) for seed in range(8)]
    cards = games[0].state.catalogue()["cards"]
    for game in games:
        laid, market = game.view["track"]["artifact"], game.saved["artifacts"]
        assert (cards[laid]["kind"], cards[laid]["cost"]) == ("artifact", 3)
        assert laid not in market["deck"] + market["row"]
    assert len({game.view["track"]["artifact"] for game in games}) > 3


def test_a_glass_that_arrives_may_resolve_the_artifact_with_no_tablet_and_it_stays():
    game = monkey(glass="3a", has="2 tablets, 1 arrowhead", track_artifact="mortar")
    assert game.refuses("buy mortar") == "not-for-sale"
    game.play("research glass 4a")
    assert game.view["source"] == {"kind": "card", "name": "mortar"} and "decline" in game.moves
    assert game.play("accept").me.resources == amount("2 coins") and game.me.owned == []
    assert game.finish_round().view["track"]["artifact"] == "mortar"


def test_the_notebook_gets_nothing_from_the_artifact():
    game = climb("notebook", "3a", "4b", track_artifact="mortar", supply=[[], [], []])
    assert gains(game) == [] and game.is_resolved


def test_a_lasting_effect_of_the_artifact_holds_for_the_round():
    game = climb("glass", "3a", "4a", track_artifact="war-mask").play("accept")
    assert game.me.lasting == ["no-fear"] and game.finish_round().me.lasting == []


def test_costs_within_the_artifacts_effect_are_still_paid():
    game = climb("glass", "3a", "4a", track_artifact="idol-of-ara-anu")
    game.play("accept", "research glass 5a")
    assert game.told("pay")[-1]["amount"] == {"coins": 1, "tablets": 1}


def test_a_branch_that_needs_the_card_in_the_hand_is_not_offered():
    game = climb("glass", "3a", "4a", expansion=True, track_artifact="ruby-candleholder")
    assert gains(game.play("accept")) == [{"coins": 1}] and game.is_resolved


def test_the_temple_tiles_prices():
    left, middle, right = "1 coin, 2 tablets", "1 jewel", "1 coin, 1 arrowhead"
    prices = {"2-left": left, "2-middle": middle, "2-right": right, "6-left": f"{left}, {middle}"}
    prices |= {"6-right": f"{middle}, {right}", "11": f"{left}, {middle}, {right}"}
    for stack, price in prices.items():
        assert RICH - monkey(glass="temple").play(f"temple-tile {stack}").me.resources == amount(
            price
        )


@pytest.mark.parametrize("track", ["monkey", "lizard"])
def test_a_glass_in_row_6_buys_2_point_tiles_and_in_row_7_also_6_point_tiles(track):
    def on(space):
        return arnak(track=track, has=RICH, glass=space)

    twos = {"2-left", "2-middle", "2-right"}
    assert on("5a").why("temple-tile 2-left") == {"code": "glass-too-low", "row": 6}
    assert on("6a").options("temple-tile") == twos
    assert on("7a").options("temple-tile") == twos | {"6-left", "6-right"}
    assert on("7a").refuses("temple-tile 11") == "not-at-temple"
    game = on("6b").play("temple-tile 2-middle")
    assert (game.me.glass, game.me.temple_tiles, game.gained) == ("6b", [2], amount("-1 jewel"))


@pytest.mark.parametrize("track", ["monkey", "lizard"])
def test_a_new_track_covers_either_sides_and_leaves_no_rescue_stack(track):
    for side, travel in [("bird", ["ship"]), ("snake", ["plane"])]:
        game = arnak(track=track, side=side, has=RICH).play("discover upper-c")
        assert (game.view["track"]["name"], game.view["pending"]["cost"]) == (track, travel)
        assert [stack["count"] for stack in game.view["supply"]] == [4, 4, 4]
        assert game.view["rescue"]["count"] == 0


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"players": [{"glass": "4b"}]}, "4b is for notebooks only"),
        ({"players": [{"glass": "5a", "notebook": "4a"}]}, "4a is for glasses only"),
        ({"track_artifact": "hat"}, "must be an artifact"),
        ({"track_guardian": "guardian-1"}, "the monkey track has no guardian"),
    ],
)
def test_a_setup_that_the_track_cannot_hold_is_refused(setup, cause):
    with pytest.raises(meeplehall.BadSetup, match=cause):
        meeplehall.new_game("arnak", seed=1, setup=setup, track="monkey")
