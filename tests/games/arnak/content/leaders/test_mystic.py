import pytest

from tests.games.arnak.content.leaders.leading import dealt_to, led_by
from tests.games.arnak.table import NOTHING, amount

CARDS = ["divine-guidance", "meditation", "worldly-goods", "blindsight"]
BLUE_FEAR_SLOT_FILLED = [False, False, True, False, False]


def mystic(cards=0, tiles=0, **given):
    return led_by("mystic", pieces={"ritual_cards": cards, "ritual_tiles": tiles}, **given)


def pile(game):
    return game.me.pieces["ritual_cards"], game.me.pieces["ritual_tiles"]


def ritual(fear, **given):
    return mystic(fear, hand=["meditation"], **given).play("play meditation", "choose ritual")


def test_after_drawing_up_to_five_he_takes_a_fear_into_his_hand_every_round():
    game = dealt_to("mystic")
    assert (len(game.me.hand), game.view["fear_supply"]) == (6, 14)
    game = mystic(deck=["hat", "whip", "rope", "axe", "dog", "horse"]).finish_round()
    assert (len(game.me.hand), game.me.hand.count("fear")) == (6, 1)


def test_with_the_supply_empty_he_gets_nothing():
    game = mystic(fear_supply=0).finish_round()
    assert (game.me.hand, game.me.fear_tiles) == ([], 0)


def test_any_other_fear_goes_to_his_play_area():
    game = mystic(hand=["serpent-idol"], has="1 tablet").play("play serpent-idol")
    assert (game.me.hand, game.me.play_area) == ([], ["fear", "serpent-idol"])


def test_fear_that_he_exiles_goes_to_the_public_ritual_pile_and_costs_no_points():
    game = mystic(hand=["axe", "fear"])
    supply = game.view["fear_supply"]
    game.play("play axe", "exile hand fear")
    assert game.view["players"][0]["pieces"]["ritual_cards"] == 1
    assert (game.view["fear_supply"], game.me.sheet["fear"]) == (supply, 0)


def test_an_exiled_fear_tile_counts_as_one_fear():
    game = mystic(1, hand=["axe", "meditation"], fear_tiles=1).play("play axe", "exile fear-tile")
    assert pile(game) == (1, 1)
    assert "ritual" in game.skip_to_my_turn().play("play meditation").options("choose")


@pytest.mark.parametrize(
    ("card", "label", "gain"),
    [
        ("divine-guidance", "compasses", "1 compass"),
        ("meditation", "coins", "1 coin"),
        ("worldly-goods", "coins", "1 coin"),
        ("blindsight", "compasses", "1 compass"),
    ],
)
def test_each_card_gives_a_resource_as_a_free_action(card, label, gain):
    game = mystic(2, hand=[card]).play(f"play {card}", f"choose {label}")
    assert (game.gained, game.me.play_area, game.pending) == (amount(gain), [card], "main-action")


@pytest.mark.parametrize("card", CARDS[:2])
def test_divine_guidance_and_meditation_may_exile_instead(card):
    game = mystic(hand=[card, "fear"]).play(f"play {card}", "choose exile", "exile hand fear")
    assert (pile(game), game.pending) == ((1, 0), "main-action")


def test_worldly_goods_may_draw_instead():
    game = mystic(hand=["worldly-goods"], deck=["hat"]).play("play worldly-goods", "choose draw")
    assert game.me.hand == ["hat"]


@pytest.mark.parametrize("card", CARDS)
def test_each_card_may_leave_the_game_for_a_ritual_as_the_main_action(card):
    game = mystic(2, hand=[card])
    supply = game.view["fear_supply"]
    game.play(f"play {card}", "choose ritual")
    assert (game.gained, game.is_resolved) == (amount("1 coin, 1 compass"), True)
    assert (game.me.owned, pile(game), game.view["fear_supply"]) == ([], (0, 0), supply + 2)


def test_three_fear_buy_an_artifact_3_compasses_off():
    game = ritual(3, artifacts=["war-club"], has="1 compass")
    assert (game.options("ritual"), game.refuses("ritual 4")) == ({"2", "3"}, "too-little-fear")
    game.play("ritual 3", "buy war-club")
    assert (game.me.resources, game.me.play_area) == (NOTHING, ["war-club"])


def test_four_fear_overcome_a_guardian_free():
    sites = {"lower-a": {"tile": "i-10", "guardian": "guardian-8"}}
    game = ritual(5, sites=sites, spaces=["lower-a 1"]).play("ritual 4", "overcome lower-a")
    assert (game.me.sheet["guardians"], game.gained, pile(game)) == (5, NOTHING, (1, 0))


def test_cards_pay_before_fear_tiles_which_just_leave():
    game = ritual(1, tiles=2, fear_supply=0).play("ritual 2")
    assert (pile(game), game.view["fear_supply"], game.me.fear_tiles) == ((0, 1), 1, 0)


def test_he_cannot_start_a_ritual_that_he_cannot_pay_for_or_after_his_main_action():
    game = mystic(1, hand=["meditation"]).play("play meditation")
    assert game.refuses("choose ritual") == "too-little-fear"
    game = mystic(2, hand=["meditation"]).play("pass", "play meditation")
    assert game.refuses("choose ritual") == "main-action-done"


def test_exiling_one_of_his_cards_in_another_way_starts_no_ritual():
    game = mystic(2, hand=["axe", "meditation"]).play("play axe", "exile hand meditation")
    assert (pile(game), game.is_resolved) == ((2, 0), True)


def test_a_card_that_was_exiled_meanwhile_cannot_pay_for_a_ritual():
    game = mystic(2, hand=["meditation"], assistants=["curator"]).play("play meditation")
    game.play("assistant curator", "exile play meditation")
    assert game.refuses("choose ritual") == "already-exiled"


@pytest.mark.parametrize(("pick", "gain", "kept"), [("exile", "", 1), ("reward", "1 coin", 0)])
def test_blindsight_offers_an_exile_in_place_of_the_idols_effect(pick, gain, kept):
    game = mystic(
        hand=["blindsight", "funding-car"], play_area=["fear"], has="2 compasses", level_1=["i-10"]
    )
    game.play("play blindsight", "discover lower-a", "spend funding-car", f"choose {pick}")
    game.play(*["exile play fear"] * kept)
    assert (game.me.resources, game.me.idols) == (amount(gain) + amount("1 jewel"), 1)
    assert pile(game) == (kept, 0)


@pytest.mark.parametrize(
    ("slot", "points", "fear"), [(1, 1, 1), (2, 2, 0), (3, 2, 1), (4, 3, 0), (5, 4, 0)]
)
def test_he_has_five_slots_of_which_two_give_a_fear(slot, points, fear):
    game = mystic(idols=1).play("idol arrowhead", f"slot {slot}")
    assert (game.me.sheet["slots"], game.me.play_area) == (12 - points, ["fear"] * fear)


def test_a_blue_effect_can_exile_the_very_fear_that_its_slot_gave():
    game = mystic(idols=1).play("idol mystic")
    assert game.options("slot") == {"3", "4", "5"}
    game.play("slot 3", "exile play fear")
    assert (game.me.play_area, pile(game), game.gained) == ([], (1, 0), amount("1 arrowhead"))


def test_the_second_blue_effect_is_an_exile_and_a_ritual_as_the_main_action():
    game = mystic(2, idols=1, hand=["hat"]).play("idol ritual", "slot 4", "exile hand hat")
    assert (game.gained, game.is_resolved) == (amount("1 coin, 1 compass"), True)
    assert mystic(2, idols=1).play("pass").refuses("idol ritual") == "main-action-done"


def test_it_is_offered_if_the_pile_will_hold_two_after_the_exile_which_must_then_be_of_fear():
    game = mystic(1, idols=1, hand=["fear", "hat"], slots=BLUE_FEAR_SLOT_FILLED)
    game.play("idol ritual", "slot 4")
    assert (game.moves, game.refuses("exile hand hat")) == ({"exile hand fear"}, "fear-only")
    game.play("exile hand fear", "ritual 2")
    assert (pile(game), game.gained) == ((0, 0), amount("1 coin, 1 compass"))


def test_with_no_fear_to_exile_only_the_slot_that_gives_one_will_do():
    game = mystic(1, idols=1).play("idol ritual")
    assert (game.moves, game.refuses("slot 4")) == ({"slot 3"}, "too-little-fear")
    assert game.play("slot 3").gained == amount("1 coin, 1 compass")
    assert (
        mystic(1, idols=1, slots=BLUE_FEAR_SLOT_FILLED).refuses("idol ritual") == "too-little-fear"
    )
    assert mystic(0, idols=1, hand=["fear"]).refuses("idol ritual") == "too-little-fear"
