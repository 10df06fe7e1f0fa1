from functools import partial

import pytest

from tests.games.arnak.content.leaders.leading import led_by
from tests.games.arnak.table import NOTHING, amount

captain = partial(led_by, "captain")
SPACES = ["camp-coins 1", "camp-tablets 1", "camp-arrowhead 1"]
SUPPLY = [["banker"], ["bargainer"], ["pilot"]]


def test_he_has_three_archaeologists():
    game = captain(hand=["fear"], spaces=SPACES[:2])
    assert game.me.at_home == 1
    assert game.play("dig camp-arrowhead 1", "spend fear").me.at_home == 0


def test_piloting_gives_a_compass_or_two_planes_for_a_coin():
    assert captain(hand=["piloting"]).play("play piloting", "choose compasses").gained == amount(
        "1 compass"
    )
    game = captain(hand=["piloting"], has="1 coin").play("play piloting", "choose travel")
    assert (game.me.resources, game.view["icons"]) == (NOTHING, ["plane", "plane"])
    assert game.pending == "main-action"


def test_without_a_coin_piloting_gives_the_compass():
    assert captain(hand=["piloting"], has="").play("play piloting").gained == amount("1 compass")


def test_transmission_needs_an_archaeologist_on_a_site():
    assert captain(hand=["transmission"]).refuses("play transmission") == "too-few-archaeologists"


def test_transmission_with_one_gives_a_coin():
    game = captain(hand=["transmission"], spaces=SPACES[:1])
    assert game.play("play transmission").gained == amount("1 coin")


@pytest.mark.parametrize(("placed", "best"), [(2, "compasses"), (3, "tablets")])
def test_transmission_gives_one_of_the_effects_reached(placed, best):
    game = captain(hand=["transmission"], spaces=SPACES[:placed]).play("play transmission")
    assert game.options("choose") == {"coins", "compasses", best}
    assert game.play(f"choose {best}").gained == amount(f"1 {best}")


def test_hidden_fear_has_no_effect_but_travels():
    game = captain(hand=["hidden-fear"])
    assert game.refuses("play hidden-fear") == "no-effect"
    game.play("dig camp-tablets 1", "spend hidden-fear")
    assert (game.gained, game.me.sheet["cards"]) == (amount("2 tablets"), -2)


@pytest.mark.parametrize(("zone", "origin"), [("hand", "hand"), ("play_area", "play")])
def test_exiling_hidden_fear_gives_a_fear_and_a_compass_and_it_leaves_the_game(zone, origin):
    game = captain(assistants=["curator"], **{zone: ["hidden-fear"]})
    supply = game.view["fear_supply"]
    game.play("assistant curator", f"exile {origin} hidden-fear")
    assert (game.gained, game.me.owned, game.me.play_area) == (amount("1 compass"), *[["fear"]] * 2)
    assert (game.view["exiled"], game.view["fear_supply"]) == ([], supply - 1)


def test_the_specialist_is_a_supply_assistants_silver_side_as_the_main_action():
    game = captain(supply=SUPPLY).play("specialist", "borrow banker")
    assert (game.gained, game.me.at_home, game.is_resolved) == (amount("2 coins"), 2, True)
    assert game.view["supply"][0]["top"] == "banker"


def test_the_specialist_is_once_a_round():
    game = captain(supply=SUPPLY).play("specialist", "borrow banker").skip_to_my_turn()
    assert game.refuses("specialist") == "specialist-used"
    game.finish_round()
    assert (game.me.at_home, game.me.pieces) == (3, {"specialist": False})


def test_the_specialist_needs_an_archaeologist_at_home_and_an_assistant_to_see():
    assert captain(spaces=SPACES).refuses("specialist") == "no-archaeologist"
    assert captain(supply=[[], [], []]).refuses("specialist") == "supply-empty"
    assert led_by("mystic").refuses("specialist") == "not-yours"


def test_the_one_at_the_specialist_is_on_no_site_and_cannot_be_fetched():
    hand = ["transmission", "guardians-ocarina"]
    game = captain(hand=hand, has="1 tablet", pieces={"specialist": True})
    assert game.refuses("play transmission") == "too-few-archaeologists"
    assert game.play("play guardians-ocarina").me.at_home == 2


def test_the_specialist_may_be_the_bargainer_and_buy_in_the_same_action():
    game = captain(supply=SUPPLY, items=["horse"], has="3 coins")
    game.play("specialist", "borrow bargainer", "buy horse")
    assert (game.me.deck, game.me.resources, game.is_resolved) == (["horse"], NOTHING, True)
