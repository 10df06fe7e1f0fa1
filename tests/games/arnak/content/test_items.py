"""What each starting card and item does."""

import pytest

from tests.games.arnak.table import CAMPS, NOTHING, RICH, amount, arnak

DECK = ["funding-car", "funding-ship", "exploration-car", "exploration-ship"]
GUARDED = {"lower-a": {"tile": "i-10", "guardian": "guardian-8"}}


@pytest.mark.parametrize(
    ("card", "gain"),
    {
        "funding-car": "1 coin",
        "funding-ship": "1 coin",
        "exploration-car": "1 compass",
        "exploration-ship": "1 compass",
        "automobile": "2 compasses",
        "carrier-pigeon": "2 tablets",
        "gold-pan": "2 coins",
        "hat": "1 coin, 1 compass",
        "steam-boat": "2 compasses",
    }.items(),
)
def test_free_gains(card, gain):
    game = arnak(hand=[card]).play(f"play {card}")
    assert (game.gained, game.pending) == (amount(gain), "main-action")


@pytest.mark.parametrize(
    ("item", "gain", "drawn"),
    [
        ("flask", "", 3),
        ("horse", "1 coin, 1 compass", 1),
        ("pack-donkey", "", 2),
        ("rough-map", "3 compasses", 0),
    ],
)
def test_items_that_gain_and_draw(item, gain, drawn):
    game = arnak(hand=[item], deck=DECK).play(f"play {item}")
    assert (game.gained, game.me.hand, game.is_resolved) == (amount(gain), DECK[:drawn], True)


def test_the_cards_of_one_draw_are_told_in_one_order():
    told = [
        arnak(hand=["flask"], deck=deck).play("play flask").told("drew")
        for deck in (DECK[:3], DECK[2::-1])
    ]
    assert told[0] == told[1] != []


@pytest.mark.parametrize(
    ("item", "gain"), {"axe": "1 compass", "machete": "2 compasses", "torch": "1 tablet"}.items()
)
def test_items_that_exile_and_then_gain(item, gain):
    game = arnak(hand=[item, "fear"]).play(f"play {item}")
    assert game.gained == NOTHING
    assert game.play("exile hand fear").gained == amount(gain) and game.me.owned == [item]
    assert arnak(hand=[item]).play(f"play {item}", "decline").gained == amount(gain)


@pytest.mark.parametrize(
    ("item", "gain"), {"pickaxe": "1 tablet, 1 arrowhead", "trowel": "1 jewel"}.items()
)
def test_items_that_trade_a_compass(item, gain):
    game = arnak(hand=[item], has="1 compass").play(f"play {item}", "accept")
    assert game.me.resources == amount(gain)
    assert arnak(hand=[item], has=RICH).play(f"play {item}", "decline").gained == NOTHING
    assert arnak(hand=[item], has=NOTHING).play(f"play {item}").is_resolved


@pytest.mark.parametrize(
    ("item", "gain", "prize"),
    [("watch", "2 coins", "3 coins"), ("chronometer", "1 coin, 1 compass", "3 compasses")],
)
def test_timepieces_are_free_or_give_more_for_passing(item, gain, prize):
    game = arnak(hand=[item]).play(f"play {item}", "choose coins")
    assert (game.gained, game.pending, game.me.passed) == (amount(gain), "main-action", False)
    game = arnak(hand=[item]).play(f"play {item}", "choose pass")
    assert (game.gained, game.is_resolved, game.me.passed) == (amount(prize), True, True)


def test_a_timepiece_cannot_pass_once_the_main_action_is_begun():
    game = arnak(hand=["watch", "lantern"]).play("play lantern", "play watch")
    assert (game.gained, game.pending, game.me.passed) == (amount("2 coins"), "activate", False)
    assert arnak(hand=["watch"]).play("pass", "play watch").gained == amount("2 coins")


def test_aeroplane_sends_for_a_plane_and_two_compasses_less():
    game = arnak(hand=["aeroplane"], has="1 compass", level_1=["i-10"])
    game.play("play aeroplane", "discover lower-c")
    assert game.me.resources == amount("1 coin, 1 jewel") and game.is_resolved


def test_hot_air_balloon_sends_for_a_plane_and_three_compasses_less():
    game = arnak(hand=["hot-air-balloon", "funding-car"], has="3 compasses", level_2=["ii-3"])
    game.play("play hot-air-balloon", "discover summit-a", "spend funding-car")
    assert game.me.resources == amount("1 coin, 1 arrowhead, 1 jewel")


def test_airdrop_takes_a_free_item_into_the_hand():
    game = arnak(hand=["airdrop"], has=NOTHING, items=["automobile"])
    game.play("play airdrop", "buy automobile", "play automobile")
    assert game.gained == amount("2 compasses")


def test_army_knife_gives_two_different_picks():
    game = arnak(hand=["army-knife", "fear"]).play("play army-knife")
    assert game.options("choose") == {"exile", "coins", "compasses", "tablets"}
    assert game.play("choose tablets").options("choose") == {"exile", "coins", "compasses"}
    game.play("choose exile", "exile hand fear")
    assert (game.gained, game.me.hand, game.is_resolved) == (amount("1 tablet"), [], True)
    game = arnak(hand=["army-knife"]).play("play army-knife", "choose coins", "choose compasses")
    assert game.gained == amount("1 coin, 1 compass")


def test_bear_trap_takes_a_guardian_wherever_no_other_player_stands():
    sites = GUARDED | {
        "lower-b": {"tile": "i-2", "guardian": "guardian-1"},
        "summit-a": {"tile": "ii-1", "guardian": "guardian-2"},
    }
    game = arnak(
        hand=["bear-trap"], spaces=["lower-a 1"], others=[{"spaces": ["lower-b 1"]}], sites=sites
    )
    assert game.play("play bear-trap").options("overcome") == {"lower-a", "summit-a"}
    game.play("overcome summit-a")
    assert game.me.guardians == [{"name": "guardian-2", "boon_used": False}]
    assert (game.site("summit-a").guardian, game.gained) == (None, NOTHING)


def test_bear_trap_leaves_the_rival_its_guardian():
    game = arnak(1, hand=["bear-trap"], sites=GUARDED, rival={"spaces": ["lower-a 1"]})
    assert game.play("play bear-trap").is_resolved and game.me.guardians == []


def test_binoculars_activate_any_discovered_level_1_site():
    sites = GUARDED | {"upper-a": {"tile": "i-2"}, "summit-a": {"tile": "ii-1"}}
    game = arnak(hand=["binoculars"], sites=sites, others=[{"spaces": ["lower-a 1"]}])
    assert game.play("play binoculars").options("activate") == {"lower-a", "upper-a"}
    assert game.play("activate lower-a").gained == amount("1 jewel") and game.me.at_home == 2


@pytest.mark.parametrize(("owned", "spaces", "count"), [(0, 0, 0), (1, 0, 1), (1, 1, 2), (3, 1, 3)])
def test_bow_and_arrows_counts_guardians_owned_and_met(owned, spaces, count):
    game = arnak(
        hand=["bow-and-arrows"],
        guardians=["guardian-1", "guardian-2", "guardian-3"][:owned],
        spaces=["lower-a 1"][:spaces],
        sites=GUARDED,
    )
    assert game.play("play bow-and-arrows").gained == amount(f"{count} compasses")


def test_bow_and_arrows_counts_a_guardian_once_for_two_archaeologists():
    game = arnak(
        hand=["bow-and-arrows"],
        spaces=["camp-coins 1", "camp-coins 2"],
        blocked=[],
        sites={"camp-coins": {"guardian": "guardian-1"}},
    )
    assert game.play("play bow-and-arrows").gained == amount("1 compass")


@pytest.mark.parametrize(("crates", "slots", "count"), [(0, 0, 0), (1, 1, 2), (2, 2, 3)])
def test_brush_counts_idols_in_crates_and_slots(crates, slots, count):
    game = arnak(hand=["brush"], idols=crates, filled_slots=slots).play("play brush")
    assert game.gained == amount(f"{count} compasses")


def test_dog_gives_a_compass_and_activates_an_unoccupied_camp():
    game = arnak(
        hand=["dog"],
        spaces=["camp-coins 1"],
        others=[{"spaces": ["camp-jewel 1"]}],
        sites={"camp-tablets": {"guardian": "guardian-1"}},
    ).play("play dog")
    assert game.options("activate") == {"camp-compasses", "camp-tablets", "camp-arrowhead"}
    assert game.play("activate camp-tablets").gained == amount("1 compass, 2 tablets")


ROW = ["horse", "hat", "axe", "rope", "dog", "tent", "whip"]


def test_fishing_rod_buys_from_the_row_three_coins_off_and_the_shown_card_stays_on_top():
    game = arnak(hand=["fishing-rod"], has="1 coin", items=ROW).play("play fishing-rod")
    assert game.view["items"]["shown"] == "tent" and game.options("buy") == set(ROW[:6])
    assert game.play("buy hat").gained == NOTHING and game.me.deck == ["hat"]
    assert game.play("end-turn").view["items"]["row"][-1] == "tent"


def test_fishing_rod_buys_the_shown_card(all_but):
    game = arnak(hand=["fishing-rod"], has="1 coin", items=ROW).play("play fishing-rod", "buy tent")
    assert (game.me.resources, game.me.deck) == (NOTHING, ["tent"])
    left = len(all_but("item", ["fishing-rod", *ROW[:6]]))
    assert game.view["items"] == {"row": ROW[:5], "deck_count": left, "shown": None}


def test_a_shown_card_is_for_sale_only_to_the_card_that_showed_it():
    game = arnak(hand=["fishing-rod"], has=RICH, items=ROW).play("play fishing-rod", "decline")
    assert game.skip_to_my_turn().view["items"]["shown"] == "tent"
    assert game.refuses("buy tent") == "not-for-sale"


def test_precision_compass_buys_the_shown_artifact_or_one_in_the_row_three_compasses_off():
    game = arnak(
        hand=["precision-compass"], has="1 compass", artifacts=["mortar", "hunting-arrows"]
    )
    assert game.play("play precision-compass").options("buy") == {"mortar", "hunting-arrows"}
    assert game.play("buy hunting-arrows", "accept").me.resources == amount("2 arrowheads")


def test_grappling_hook_discards_to_draw_and_then_exile():
    game = arnak(hand=["grappling-hook", "whip"], deck=["fear", "hat"])
    game.play("play grappling-hook", "discard whip", "exile hand fear")
    assert (game.me.hand, game.me.deck) == ([], ["hat"])
    game = arnak(hand=["grappling-hook"], deck=["fear"]).play("play grappling-hook")
    assert game.is_resolved and game.me.deck == ["fear"]


def test_journal_moves_the_notebook_for_nothing_but_not_past_the_glass():
    game = arnak(hand=["journal"], has=NOTHING, glass="1a").play("play journal")
    assert game.moves == {"research notebook 1a", "research notebook 1b", "decline"}
    assert game.play("research notebook 1b").pending == "recruit"
    assert arnak(hand=["journal"], has=RICH).play("play journal").is_resolved


@pytest.mark.parametrize("idols", [0, 1])
def test_journal_waives_the_idol_of_the_bridge(idols):
    game = arnak(side="snake", hand=["journal"], glass="4a", notebook="3a", idols=idols)
    game.play("play journal", "research notebook 4a")
    assert (game.me.notebook, game.me.idols) == ("4a", idols)


def test_lantern_activates_any_camp():
    game = arnak(hand=["lantern"], others=[{"spaces": ["camp-coins 1"]}], sites=GUARDED)
    assert game.play("play lantern").options("activate") == set(CAMPS)
    assert game.play("activate camp-coins").gained == amount("2 coins")


def test_large_backpack_gives_a_coin_and_the_bottom_card():
    game = arnak(hand=["large-backpack"], deck=DECK).play("play large-backpack")
    assert (game.gained, game.me.hand, game.me.deck) == (amount("1 coin"), DECK[-1:], DECK[:-1])


@pytest.mark.parametrize(
    ("item", "near", "far"),
    [("ostrich", "lower-a", "lower-c"), ("sea-turtle", "lower-c", "lower-a")],
)
def test_mounts_draw_and_then_send_for_one_icon_less(item, near, far):
    sites = {near: {"tile": "i-10"}, far: {"tile": "i-2"}}
    game = arnak(hand=[item], deck=["fear", "hat"], has=NOTHING, sites=sites).play(f"play {item}")
    assert game.me.hand == ["fear"] and game.refuses(f"dig {far} 1") == "cannot-travel"
    assert game.play(f"dig {near} 1").gained == amount("1 jewel") and game.is_resolved


def test_parrot_discards_for_a_jewel():
    game = arnak(hand=["parrot", "hat"]).play("play parrot", "discard hat")
    assert (game.gained, game.me.play_area) == (amount("1 jewel"), ["hat", "parrot"])
    assert arnak(hand=["parrot"]).play("play parrot").gained == NOTHING


def test_revolver_overcomes_for_a_compass():
    game = arnak(hand=["revolver"], has="1 compass", spaces=["lower-a 1"], sites=GUARDED)
    game.play("play revolver", "accept", "overcome lower-a")
    assert (game.me.resources, game.me.sheet["guardians"]) == (NOTHING, 5)


def test_rope_discards_to_draw_two():
    game = arnak(hand=["rope", "fear"], deck=DECK).play("play rope", "discard fear")
    assert game.me.hand == DECK[:2]


def test_sturdy_boots_give_a_compass_and_send_for_two_boots_less():
    game = arnak(hand=["sturdy-boots"], has=NOTHING, blocked=[], sites=GUARDED)
    assert game.play("play sturdy-boots").refuses("dig lower-a 1") == "cannot-travel"
    assert game.play("dig camp-coins 2").gained == amount("2 coins, 1 compass")


def test_tent_activates_an_own_site_and_level_2_costs_two_compasses():
    def tent(has):
        sites = GUARDED | {"summit-a": {"tile": "ii-3"}}
        game = arnak(hand=["tent"], has=has, spaces=["lower-a 1", "summit-a 1"], sites=sites)
        return game.play("play tent")

    assert tent(RICH).options("activate") == {"lower-a", "summit-a"}
    assert tent(RICH).play("activate lower-a").gained == amount("1 jewel")
    game = tent("2 compasses").play("activate summit-a", "accept")
    assert game.me.resources == amount("1 arrowhead, 1 jewel")
    assert tent("1 compass").play("activate summit-a").gained == NOTHING


@pytest.mark.parametrize("placed", [0, 1, 2])
def test_theodolite_gives_a_coin_and_a_compass_per_placed_archaeologist(placed):
    game = arnak(hand=["theodolite"], spaces=["camp-coins 1", "camp-jewel 1"][:placed])
    assert game.play("play theodolite").gained == amount(f"1 coin, {placed} compasses")


def test_whip_buys_an_artifact_four_compasses_off():
    game = arnak(hand=["whip"], has=NOTHING, artifacts=["hunting-arrows"]).play("play whip")
    assert game.moves == {"buy hunting-arrows", "decline"}
    assert game.play("buy hunting-arrows", "accept").gained == amount("2 arrowheads")
