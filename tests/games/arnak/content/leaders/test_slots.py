import pytest

from tests.games.arnak.content.leaders.leading import LEADERS, led_by
from tests.games.arnak.table import amount


@pytest.mark.parametrize("leader", LEADERS[:-1])
def test_slots_fill_in_any_order_and_the_empty_ones_score(leader):
    game = led_by(leader, idols=2)
    assert game.me.sheet["slots"] == 1 + 2 + 3 + 4
    assert game.play("idol arrowhead").options("slot") == {"1", "2", "3", "4"}
    game.play("slot 4", "idol tablets", "slot 2")
    assert game.gained == amount("1 arrowhead, 2 tablets")
    assert (game.me.slots, game.me.sheet["slots"]) == ([False, True, False, True], 1 + 3)
    assert (game.me.idols, game.me.sheet["idols"]) == (0, 6)


def test_only_a_blue_slot_gives_the_leaders_own_effect():
    game = led_by("captain", idols=1).play("idol captain")
    assert game.options("slot") == {"3", "4"}
    assert game.refuses("slot 1") == "slot-not-blue"
    game = led_by("captain", idols=1, slots=[False, False, True, True])
    assert game.refuses("idol captain") == "no-blue-slot"


def test_another_leaders_blue_effect_is_not_yours():
    assert led_by("captain", idols=1).refuses("idol falconer") == "not-yours"


def test_stone_key_empties_a_filled_slot_of_the_players_choice():
    game = led_by("captain", hand=["stone-key"], has="1 tablet", slots=[True, False, False, True])
    assert game.play("play stone-key").options("slot") == {"1", "4"}
    game.play("slot 4")
    assert (game.me.slots, game.me.idols) == ([True, False, False, False], 1)


def blue(leader, **given):
    return led_by(leader, idols=1, **given).play(f"idol {leader}", "slot 4")


def test_the_captains_gives_a_compass_and_a_plane():
    game = blue("captain")
    assert (game.gained, game.view["icons"]) == (amount("1 compass"), ["plane"])
    assert game.pending == "main-action"


def test_the_falconers_gives_a_compass_and_a_flight():
    game = blue("falconer", pieces={"eagle": 2})
    assert (game.gained, game.me.pieces["eagle"]) == (amount("1 compass"), 3)


def test_the_baronesss_gives_a_coin_and_a_card():
    game = blue("baroness", deck=["whip"])
    assert (game.gained, game.me.hand) == (amount("1 coin"), ["whip"])


def test_the_professors_gives_a_coin_an_upgrade_and_a_compass_for_the_suitcase():
    game = blue("professor", has="1 tablet").play("upgrade tablet")
    assert game.me.resources == amount("1 coin, 1 arrowhead")
    assert game.me.pieces["suitcase"] == {"compasses": 1, "tablets": 0}


def test_the_explorers_gives_a_compass_a_coin_and_a_boot_but_returns_no_snack():
    snacks = [{"used": True}, {"used": False}, {"used": False}]
    game = blue("explorer", pieces={"snacks": snacks})
    assert (game.gained, game.view["icons"]) == (amount("1 compass, 1 coin"), ["boot"])
    assert game.me.pieces["snacks"][0]["used"]


def test_the_mystics_first_gives_an_exile_and_an_arrowhead():
    game = blue("mystic", play_area=["whip"]).play("exile play whip")
    assert (game.gained, game.view["exiled"]) == (amount("1 arrowhead"), ["whip"])
    assert game.pending == "main-action"
