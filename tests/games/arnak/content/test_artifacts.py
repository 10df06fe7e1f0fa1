"""What each artifact does."""

import pytest

from tests.games.arnak.table import CAMPS, NOTHING, RICH, amount, arnak, gold, silver

DECK = ["axe", "dog", "rope", "whip"]
SUPPLY = [["banker", "scribe"], ["bargainer"], ["pilot"]]
GUARDED = {"lower-a": {"tile": "i-10", "guardian": "guardian-8"}}


def use(artifact, has="", hand=(), **position):
    """Play the artifact from the hand. The player holds its tablet as well as `has`."""
    game = arnak(hand=[artifact, *hand], has=amount(has) + amount("1 tablet"), **position)
    return game.play(f"play {artifact}")


@pytest.mark.parametrize(
    ("artifact", "gain", "fear", "drawn"),
    [
        ("hunting-arrows", "2 arrowheads", 1, 0),
        ("runes-of-the-dead", "1 coin, 3 tablets", 1, 0),
        ("serpent-idol", "1 jewel", 1, 0),
        ("serpents-gold", "4 coins", 1, 0),
        ("stone-jar", "", 0, 1),
        ("treasure-chest", "1 coin", 0, 1),
    ],
)
def test_artifacts_that_gain_draw_and_frighten(artifact, gain, fear, drawn):
    game = use(artifact, deck=DECK)
    assert (game.me.resources, game.me.hand) == (amount(gain), DECK[:drawn])
    assert game.me.play_area.count("fear") == fear and game.is_resolved


@pytest.mark.parametrize(
    ("artifact", "gain"), {"mortar": "2 coins", "ritual-dagger": "1 arrowhead"}.items()
)
def test_artifacts_that_exile_and_then_gain(artifact, gain):
    game = use(artifact, play_area=["fear"]).play("exile play fear")
    assert (game.me.resources, game.me.owned) == (amount(gain), [artifact])


@pytest.mark.parametrize(("artifact", "coins"), {"traders-coins": 2, "traders-scales": 3}.items())
def test_traders_upgrade_and_then_give_coins(artifact, coins):
    game = use(artifact, "1 arrowhead").play("upgrade arrowhead")
    assert game.me.resources == amount(f"{coins} coins, 1 jewel")
    assert use(artifact).me.resources == amount(f"{coins} coins")


@pytest.mark.parametrize("artifact", ["ancient-wine", "coconut-flask"])
def test_wine_borrows_a_gold_effect_for_one_coin_more_and_the_flask_a_silver_for_two(artifact):
    game = use(artifact, supply=SUPPLY)
    assert game.me.resources == amount("1 coin" if artifact == "ancient-wine" else "2 coins")
    assert game.options("borrow") == {"banker", "bargainer", "pilot"}
    assert game.play("borrow banker").me.resources == amount("4 coins")
    assert game.view["supply"][0] == {"top": "banker", "count": 2} and game.me.assistants == []


def test_the_discount_assistant_can_be_borrowed():
    game = use("ancient-wine", supply=SUPPLY, items=["dog"]).play("borrow bargainer", "buy dog")
    assert (game.me.resources, game.me.deck) == (NOTHING, ["dog"])


def test_a_borrowed_travel_assistant_offers_its_icons():
    game = use("ancient-wine", supply=SUPPLY, assistants=["porter"]).play("borrow pilot")
    assert game.options("choose") == {"coins", "travel"}
    game.play("choose travel", "assistant porter", "accept")
    assert (game.me.resources, game.view["icons"]) == (amount("1 coin, 1 arrowhead"), ["plane"])


def test_ceremonial_rattle_refreshes_one_assistant():
    game = use("ceremonial-rattle", assistants=[silver("banker", False), gold("scribe", False)])
    assert game.moves == {"refresh banker", "refresh scribe", "decline"}
    assert game.play("refresh scribe").me.assistants == [silver("banker", False), gold("scribe")]


def test_cleansing_cauldron_draws_and_then_exiles():
    game = use("cleansing-cauldron", deck=DECK).play("exile hand axe")
    assert (game.view["exiled"], game.me.hand) == (["axe"], [])


def test_crystal_earring_keeps_one_may_return_one_and_discards_the_rest():
    game = use("crystal-earring", deck=DECK)
    assert game.options("draw") == {"1", "2", "3"}
    assert game.play("draw 3").options("keep") == {"axe", "dog", "rope"}
    assert game.play("keep dog").moves == {"return axe", "return rope", "decline"}
    me = game.play("return rope").me
    assert (me.hand, me.deck) == (["dog"], ["rope", "whip"])
    assert me.play_area == ["axe", "crystal-earring"]
    me = use("crystal-earring", deck=DECK).play("draw 2", "keep dog", "decline").me
    assert (me.deck, me.play_area) == (["rope", "whip"], ["axe", "crystal-earring"])


def test_obsidian_earring_takes_from_under_the_deck():
    game = use("obsidian-earring", deck=DECK)
    assert game.options("draw") == {"1", "2"}
    me = game.play("draw 2", "keep rope").me
    assert (me.hand, me.deck, me.play_area) == (["rope"], DECK[:2], ["whip", "obsidian-earring"])
    assert use("obsidian-earring", deck=DECK).play("draw 1").me.hand == ["whip"]


def test_an_earring_draws_no_more_than_the_deck_holds():
    assert use("crystal-earring", deck=["axe"]).moves == {"draw 1", "decline"}


@pytest.mark.parametrize("level", [silver, gold])
def test_decorated_horn_swaps_an_assistant_at_its_level_and_ready(level):
    game = use("decorated-horn", supply=SUPPLY, assistants=[level("porter", False), "scout"])
    game.play("release porter", "recruit banker")
    assert game.me.assistants == [level("banker"), silver("scout")]
    assert game.view["supply"][0] == {"top": "porter", "count": 2}


def test_an_assistant_given_up_by_the_horn_is_silver_again():
    game = use(
        "decorated-horn",
        "1 jewel",
        supply=SUPPLY,
        assistants=[gold("navigator", False)],
        glass="1a",
    )
    game.play("recruit banker").skip_to_my_turn().play("research notebook 1b", "recruit navigator")
    assert silver("navigator") in game.me.assistants


def test_guardians_crown_shifts_a_guardian_to_an_empty_site_and_activates_it():
    sites = GUARDED | {
        "lower-b": {"tile": "i-2"},
        "lower-c": {"tile": "i-3", "guardian": "guardian-1"},
        "summit-a": {"tile": "ii-1"},
    }
    game = use("guardians-crown", spaces=["lower-a 1", "camp-coins 1"], sites=sites)
    assert game.options("activate") == {*CAMPS[1:], "lower-b"}
    assert game.play("activate camp-tablets").me.resources == amount("2 tablets")
    assert (game.site("lower-a").guardian, game.site("camp-tablets").guardian) == (
        None,
        "guardian-8",
    )


def test_guardians_crown_with_no_guardian_to_shift_activates_nothing():
    game = use("guardians-crown", spaces=["camp-coins 1"], sites=GUARDED)
    assert game.is_resolved and game.me.resources == NOTHING


def test_guardians_ocarina_recalls_an_archaeologist_who_brings_no_fear():
    game = use("guardians-ocarina", spaces=["lower-a 1", "camp-coins 1"], sites=GUARDED)
    assert game.play("lift lower-a 1").me.spaces == ["camp-coins 1"]
    assert "fear" not in game.finish_round().me.owned


def test_guardians_ocarina_makes_every_icon_a_plane_until_the_round_ends():
    sites = {"lower-c": {"tile": "i-10"}, "summit-a": {"tile": "ii-3"}}
    game = use("guardians-ocarina", hand=["fear", "fear", "sturdy-boots"], sites=sites)
    game.skip_to_my_turn().play("dig lower-c 1", "spend fear")
    assert game.skip_to_my_turn().play("play sturdy-boots", "dig summit-a 1").is_resolved
    assert game.finish_round().me.lasting == []


def test_war_mask_gives_an_arrowhead_and_spares_this_rounds_fear():
    game = use("war-mask", spaces=["lower-a 1"], sites=GUARDED)
    assert game.me.resources == amount("1 arrowhead")
    assert game.finish_round().me.owned == ["war-mask"] and game.me.lasting == []


def test_war_mask_does_not_spare_the_fear_of_an_effect():
    game = use("war-mask", "1 tablet", hand=["serpent-idol"]).skip_to_my_turn()
    assert "fear" in game.play("play serpent-idol").me.play_area


@pytest.mark.parametrize("artifact", ["war-mask", "guardians-ocarina"])
def test_a_lasting_effect_goes_on_if_its_card_is_exiled(artifact):
    game = use(artifact, assistants=["curator"])
    assert len(game.me.lasting) == 1
    assert len(game.play("assistant curator", f"exile play {artifact}").me.lasting) == 1
    assert game.finish_round().me.lasting == []


@pytest.mark.parametrize("artifact", ["war-mask", "guardians-ocarina"])
def test_a_lasting_effect_starts_even_if_its_card_is_exiled_first(artifact):
    game = arnak(has=RICH, artifacts=[artifact], assistants=["curator"])
    game.play(f"buy {artifact}", "assistant curator", f"exile play {artifact}", "accept")
    assert len(game.me.lasting) == 1


def test_guiding_skull_resolves_the_top_level_2_tile_for_a_compass():
    game = use("guiding-skull", "1 compass", level_2=["ii-3", "ii-1"]).play("accept")
    assert game.me.resources == amount("1 arrowhead, 1 jewel")
    tiles = game.saved["level_2"]["tiles"]
    assert (tiles[0], tiles[-1], len(tiles)) == ("ii-1", "ii-3", 6)


def test_guiding_stone_resolves_the_top_level_1_tile():
    game = use("guiding-stone", level_1=["i-10", "i-2"])
    assert game.me.resources == amount("1 jewel")
    assert game.view["site_stacks"][0] == {"count": 10, "known_at_bottom": ["i-10"]}


def test_idol_of_ara_anu_researches_a_jewel_off():
    assert use("idol-of-ara-anu").moves == {"research glass 1b", "decline"}
    game = use("idol-of-ara-anu", "1 compass, 1 arrowhead", glass="temple")
    game.play("temple-tile 6-right")
    assert (game.me.resources, game.me.temple_tiles) == (NOTHING, [6])


def test_inscribed_blade_researches_an_arrowhead_or_two_tablets_off():
    game = use("inscribed-blade", "2 tablets", glass="2a")
    assert game.play("choose arrowheads", "research glass 3a").me.resources == amount("1 compass")
    game = use("inscribed-blade", "1 coin", glass="temple")
    assert game.play("choose tablets", "temple-tile 2-left").me.resources == NOTHING
    assert use("inscribed-blade", glass="2a").play("choose tablets").is_resolved


def test_monkey_medallion_puts_a_free_item_on_top_of_the_deck():
    game = use("monkey-medallion", deck=["fear"], items=["tent"]).play("buy tent")
    assert game.me.deck == ["tent", "fear"]


def test_ornate_hammer_exiles_the_rightmost_item_and_salvages_any_exiled_item():
    row = ["horse", "hat", "axe", "rope", "dog"]
    game = use("ornate-hammer", deck=["fear"], items=row, exiled=["tent", "mortar"])
    assert game.moves == {"buy dog", "buy tent", "decline"}
    assert game.play("buy tent").me.deck == ["fear", "tent"]
    assert game.view["exiled"] == ["dog", "mortar"]


def test_passage_shell_sends_to_a_camp_for_nothing_and_may_resolve_it_twice():
    game = use("passage-shell", blocked=CAMPS[1:], sites=GUARDED)
    assert game.options("dig") == {"camp-coins 2", *(f"{camp} 1" for camp in CAMPS)}
    assert game.play("dig camp-coins 2", "accept").me.resources == amount("4 coins")
    game = use("passage-shell").play("dig camp-coins 1", "decline")
    assert (game.me.resources, game.me.spaces) == (amount("2 coins"), ["camp-coins 1"])
    game = use("passage-shell", hand=["fear", "fear"])
    game.play("dig camp-jewel 1", "discard fear", "discard fear")
    assert game.me.resources == amount("2 jewels")


def test_pathfinders_sandals_relocate_to_another_camp_and_activate_it():
    game = use("pathfinders-sandals", spaces=["camp-coins 1"], blocked=CAMPS[1:], sites=GUARDED)
    assert game.options("move") == {f"{camp} 1" for camp in CAMPS[1:]}
    game.play("move camp-tablets 1")
    assert (game.me.resources, game.me.spaces) == (amount("2 tablets"), ["camp-tablets 1"])


def test_pathfinders_staff_also_reaches_level_1_from_any_site():
    sites = GUARDED | {"summit-a": {"tile": "ii-1"}, "summit-b": {"tile": "ii-2"}}
    game = use("pathfinders-staff", spaces=["summit-a 1", "camp-coins 1"], sites=sites)
    game.play("lift summit-a 1")
    assert game.options("move") == {f"{site} 1" for site in [*CAMPS[1:], "lower-a"]}
    assert game.play("move lower-a 1").me.resources == amount("1 jewel")


@pytest.mark.parametrize("artifact", ["pathfinders-sandals", "pathfinders-staff"])
def test_a_relocation_that_cannot_happen_activates_nothing(artifact):
    game = use(artifact)
    assert game.is_resolved and game.me.resources == NOTHING


def test_sacred_drum_discards_to_refresh_both_assistants():
    tired = [silver("banker", False), gold("scribe", False)]
    game = use("sacred-drum", hand=["fear"], assistants=tired).play("discard fear")
    assert game.me.assistants == [silver("banker"), gold("scribe")]
    assert use("sacred-drum", assistants=tired).me.assistants == tired


def test_star_charts_activate_two_different_camps_for_a_coin():
    game = use("star-charts", "1 coin").play("accept", "activate camp-tablets")
    assert game.options("activate") == set(CAMPS) - {"camp-tablets"}
    assert game.play("activate camp-arrowhead").me.resources == amount("2 tablets, 1 arrowhead")


def test_stone_key_frees_the_rightmost_filled_slot():
    me = use("stone-key", filled_slots=3).me
    assert (me.idols, me.filled_slots, me.sheet["slots"]) == (1, 2, 3 + 4)
    assert use("stone-key").me.idols == 0


def test_sundial_gives_two_tablets_or_a_jewel_for_passing():
    me = use("sundial").play("choose tablets").me
    assert (me.resources, me.passed) == (amount("2 tablets"), False)
    me = use("sundial").play("choose pass").me
    assert (me.resources, me.passed) == (amount("1 jewel"), True)


def test_tigerclaw_hairpin_exiles_and_activates_an_unoccupied_camp():
    game = use("tigerclaw-hairpin", hand=["fear"], spaces=["camp-coins 1"]).play("exile hand fear")
    assert game.options("activate") == set(CAMPS[1:])
    assert game.play("activate camp-compasses").me.resources == amount("2 compasses")


def test_war_club_overcomes_for_nothing_at_an_own_site():
    game = use("war-club", spaces=["lower-a 1"], sites=GUARDED)
    assert game.moves == {"overcome lower-a", "decline"}
    assert game.play("overcome lower-a").me.sheet["guardians"] == 5
    assert use("war-club", sites=GUARDED).is_resolved
