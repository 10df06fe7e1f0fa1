import pytest

from tests.games.arnak.content.leaders.leading import led_by
from tests.games.arnak.table import NOTHING, amount

HERE = "camp-coins 1"


def explorer(used=(), left_on=None, **given):
    """`left_on` is where the first used snack lies."""
    snacks = [{"used": number in used} for number in (1, 2, 3)]
    if left_on:
        snacks[used[0] - 1]["site"] = left_on
    return led_by("explorer", pieces={"snacks": snacks}, **{"has": "", "blocked": []} | given)


def snacks(game):
    return [snack["site"] or snack["used"] for snack in game.me.pieces["snacks"]]


def test_her_one_archaeologist_leaves_her_board_with_no_snack():
    game = explorer(hand=["fear"]).play("dig camp-tablets 1", "spend fear")
    assert (game.me.at_home, snacks(game)) == (0, [False] * 3)


def test_she_moves_on_by_leaving_a_snack_and_paying_the_usual_costs():
    game = explorer(hand=["fear"], spaces=[HERE]).play("dig camp-tablets 1", "spend fear")
    assert (game.me.spaces, game.gained) == (["camp-tablets 1"], amount("2 tablets"))
    assert snacks(game) == ["camp-coins", False, False]


@pytest.mark.parametrize(("snack", "price"), [(1, ""), (2, "-1 coin"), (3, "-1 compass")])
def test_snacks_are_used_in_any_order_each_at_its_price(snack, price):
    game = explorer(hand=["fear"], spaces=[HERE], round=3, has="1 coin, 1 compass")
    game.play("dig camp-tablets 1", f"snack {snack}", "spend fear")
    assert game.gained == amount(price) + amount("2 tablets")


def test_the_third_snack_comes_in_round_3():
    game = explorer(hand=["fear"], spaces=[HERE], round=2, has="1 coin, 1 compass")
    assert game.play("dig camp-tablets 1").why("snack 3") == {"code": "snack-not-yet", "round": 3}


def test_with_no_snack_left_she_stays_and_all_come_back_when_the_round_ends():
    game = explorer([1, 2], "camp-jewel", hand=["fear"], spaces=[HERE], has="5 coins")
    assert game.refuses("dig camp-tablets 1") == "no-archaeologist"
    assert snacks(game.finish_round()) == [False] * 3


def test_a_snacks_price_is_part_of_the_cost_and_no_discount_covers_it():
    game = explorer([1, 2], hand=["hot-air-balloon"], spaces=[HERE], round=3, idols=1)
    game.play("play hot-air-balloon")
    assert game.why("discover lower-a") == {"code": "cannot-afford", "needs": {"compasses": 1}}
    assert (
        explorer([1], spaces=[HERE], has="2 coins").refuses("dig camp-jewel 1") == "cannot-travel"
    )


def test_a_snack_that_would_leave_too_little_for_the_journey_is_not_offered():
    game = explorer(spaces=[HERE], has="2 coins").play("dig camp-tablets 1")
    assert (game.moves, game.refuses("snack 2")) == ({"snack 1"}, "snack-too-dear")


def test_she_never_goes_to_a_site_with_a_snack_nor_to_the_other_space_of_the_camp_she_quits():
    game = explorer([1], "camp-jewel", spaces=[HERE], has="9 coins")
    assert {game.refuses(f"dig {space}") for space in ("camp-jewel 2", "camp-coins 2")} == {
        "site-barred"
    }


def test_relocating_needs_no_snack_but_cannot_end_on_one():
    game = explorer([1], "camp-jewel", spaces=[HERE], hand=["pathfinders-sandals"], has="1 tablet")
    assert game.play("play pathfinders-sandals").refuses("move camp-jewel 1") == "site-barred"
    assert snacks(game.play("move camp-tablets 1")) == ["camp-jewel", False, False]


def test_taken_back_home_she_needs_no_snack():
    game = explorer([1, 2], spaces=[HERE], hand=["guardians-ocarina", "fear"], has="1 tablet")
    assert "dig camp-coins 1" in game.play("play guardians-ocarina").skip_to_my_turn().moves


def test_other_players_ignore_a_snack():
    game = explorer(hand=["fear"], spaces=[HERE], others=[{"hand": ["fear"]}])
    assert f"dig {HERE}" in game.play("dig camp-tablets 1", "spend fear", "end-turn").moves


def test_quitting_a_guardian_gives_no_fear():
    sites = {"lower-a": {"tile": "i-10", "guardian": "guardian-1"}}
    game = explorer(hand=["hat"], spaces=["lower-a 1"], sites=sites)
    assert "fear" not in game.play("dig camp-coins 1", "spend hat").finish_round().me.owned


@pytest.mark.parametrize("card", ["sturdy-boots", "passage-shell"])
def test_a_snack_works_for_a_send(card):
    game = explorer(hand=[card], spaces=[HERE], has="1 tablet")
    game.play(f"play {card}", "dig camp-arrowhead 1")
    assert (game.me.spaces, snacks(game)[0]) == (["camp-arrowhead 1"], "camp-coins")


def test_hike_gives_a_compass_or_for_a_snack_activates_a_camp_even_one_with_a_snack():
    game = explorer(hand=["hike"]).play("play hike", "choose compasses")
    assert (game.gained, game.pending) == (amount("1 compass"), "main-action")
    game = explorer([1], "camp-tablets", hand=["hike"], has="1 coin")
    game.play("play hike", "choose snack", "activate camp-tablets")
    assert (game.me.resources, game.is_resolved) == (amount("2 tablets"), True)
    assert snacks(game) == ["camp-tablets", True, False]


def test_with_no_snack_that_she_can_pay_for_hike_gives_the_compass():
    assert explorer([1], hand=["hike"]).play("play hike").gained == amount("1 compass")


def test_a_snack_stays_used_though_its_card_is_exiled():
    game = explorer(hand=["hike"], assistants=["curator"])
    game.play("play hike", "choose snack", "activate camp-tablets")
    assert snacks(game.play("assistant curator", "exile play hike"))[0] is True


def test_cartography_gives_a_coin_or_for_a_snack_a_tablet_and_an_idol_that_stays():
    game = explorer(hand=["cartography"]).play("play cartography", "choose coins")
    assert game.gained == amount("1 coin")
    sites = {"summit-b": {"idol": "compass"}, "lower-a": {"tile": "i-1"}}
    game = explorer(hand=["cartography"], sites=sites).play("play cartography", "choose snack")
    assert game.refuses("copy-idol lower-a") == "already-discovered"
    game.play("copy-idol summit-b")
    assert (game.gained, game.is_resolved) == (amount("1 tablet, 1 compass"), True)
    assert (game.site("summit-b").idol, game.me.idols) == ("compass", 0)


def test_scouting_shows_everyone_two_tiles_and_the_other_goes_under_the_stack():
    game = explorer(hand=["scouting", "funding-car"], has="2 compasses", level_1=["i-2", "i-10"])
    game.play("play scouting", "discover lower-a", "spend funding-car")
    assert game.revealed and game.view["players"][0]["pieces"]["tiles"] == ["i-2", "i-10"]
    game.play("unearth i-10")
    assert (game.site("lower-a").tile, game.me.resources) == ("i-10", amount("1 coin, 1 jewel"))
    assert game.view["site_stacks"][0] == {"count": 9, "known_at_bottom": ["i-2"]}


def test_scouting_serves_level_ii_and_a_discovery_by_moving_on():
    game = explorer(hand=["scouting", "automobile"], spaces=[HERE], has="5 compasses")
    game.play("play scouting", "discover summit-a", "spend automobile")
    assert [tile[:3] for tile in game.options("unearth")] == ["ii-", "ii-"]
    assert game.me.resources - amount("1 coin") == NOTHING
