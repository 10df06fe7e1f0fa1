"""Digging, discovering and overcoming, with every camp, place, site tile, idol and guardian."""

import pytest

from tests.games.arnak.table import CAMPS, NOTHING, PLACES, RESOURCES, RICH, amount, arnak, silver

# The gain, and how many cards are drawn and how much Fear is taken.
SITE_TILES = {
    "i-2": ("1 coin, 1 arrowhead", 0, 0),
    "i-3": ("1 coin, 1 tablet", 1, 0),
    "i-4": ("1 compass, 1 arrowhead", 0, 0),
    "i-5": ("1 coin, 2 tablets", 0, 0),
    "i-6": ("1 tablet, 1 arrowhead", 0, 0),
    "i-7": ("1 arrowhead", 1, 0),
    "i-8": ("1 tablet, 1 jewel", 0, 1),
    "i-9": ("1 compass, 1 jewel", 0, 1),
    "i-10": ("1 jewel", 0, 0),
    "ii-1": ("2 compasses, 1 jewel", 0, 0),
    "ii-2": ("1 coin, 1 compass, 1 tablet, 1 arrowhead", 0, 0),
    "ii-3": ("1 arrowhead, 1 jewel", 0, 0),
    "ii-4": ("1 tablet, 1 jewel", 1, 0),
    "ii-5": ("2 tablets, 1 jewel", 0, 0),
    "ii-6": ("2 tablets, 2 arrowheads", 0, 1),
}
TRAVEL = {
    "bird": "car, car, ship, ship, car, car, ship, ship, car car, car car, ship ship, ship ship",
    "snake": "car, car, ship, ship, car, boot boot, plane, ship, "
    "car car, boot plane, car ship, ship ship",
}
# The resources, the rest of the cost, and the boon.
GUARDIANS = {
    1: ("1 coin, 1 compass, 1 arrowhead", "", "ship"),
    2: ("1 coin, 1 arrowhead", "discard", "exile"),
    3: ("1 coin, 1 arrowhead", "boot", "car"),
    4: ("2 coins, 1 arrowhead", "", "car"),
    5: ("1 tablet, 1 arrowhead", "boot", "exile"),
    6: ("1 arrowhead", "plane", "exile"),
    7: ("1 compass, 1 arrowhead", "discard", "draw"),
    8: ("4 coins", "", "upgrade"),
    9: ("1 arrowhead", "ship", "car"),
    10: ("1 arrowhead", "car", "ship"),
    11: ("1 compass", "boot boot", "exile"),
    12: ("1 jewel", "boot", "plane"),
    13: ("3 tablets", "", "plane"),
    14: ("1 arrowhead", "plane", "exile"),
    15: ("2 compasses, 1 arrowhead", "", "ship"),
}


@pytest.mark.parametrize(
    ("camp", "gain"),
    list(zip(CAMPS[:4], ["2 coins", "2 compasses", "2 tablets", "1 arrowhead"], strict=True)),
)
def test_camps(camp, gain):
    game = arnak(hand=["fear"]).play(f"dig {camp} 1", "spend fear")
    assert (game.gained, game.me.spaces, game.me.at_home) == (amount(gain), [f"{camp} 1"], 1)


def test_the_jewel_camp_takes_a_discard_and_may_be_dug_without_one():
    game = arnak(hand=["fear", "axe"]).play("dig camp-jewel 1", "spend fear", "discard axe")
    assert game.gained == amount("1 jewel")
    game = arnak(hand=["fear"]).play("dig camp-jewel 1", "spend fear")
    assert game.gained == NOTHING and game.is_resolved


def test_one_player_may_hold_both_spaces_of_a_camp_and_the_second_costs_two_boots():
    game = arnak(4, hand=["fear"] * 3).play("dig camp-coins 1", "spend fear").skip_to_my_turn()
    game.play("dig camp-coins 2", "spend fear", "spend fear")
    assert game.site("camp-coins").spaces == [0, 0]
    assert game.skip_to_my_turn().refuses("dig camp-tablets 1") == "no-archaeologist"


def test_a_dig_needs_a_free_unblocked_space_at_a_known_site():
    game = arnak(
        has=RICH, others=[{"spaces": ["camp-coins 1"]}], sites={"lower-a": {"tile": "i-2"}}
    )
    assert game.options("dig") == {f"{site} 1" for site in [*CAMPS[1:], "lower-a"]}
    assert game.refuses("dig camp-coins 1") == "space-taken"
    assert game.refuses("dig camp-coins 2") == "space-blocked"
    assert game.refuses("dig lower-b 1") == "not-discovered"
    assert game.refuses("discover lower-a") == "already-discovered"


@pytest.mark.parametrize("tile", SITE_TILES)
def test_site_tiles_can_be_dug_under_a_guardian(tile):
    gain, drawn, fear = SITE_TILES[tile]
    place = "summit-a" if tile.startswith("ii") else "lower-a"
    sites = {place: {"tile": tile, "guardian": "guardian-1"}}
    game = arnak(hand=["horse"], deck=["axe", "dog"], sites=sites)
    me = game.play(f"dig {place} 1", "spend horse").me
    assert (game.gained, len(me.hand), me.play_area.count("fear")) == (amount(gain), drawn, fear)
    assert game.is_resolved


def test_the_first_level_1_tile_gives_two_compasses_or_a_free_item():
    def dig():
        game = arnak(hand=["dog"], has=NOTHING, items=["tent"], sites={"lower-a": {"tile": "i-1"}})
        return game.play("dig lower-a 1", "spend dog")

    assert dig().play("choose compasses").gained == amount("2 compasses")
    game = dig().play("choose buy", "buy tent")
    assert (game.gained, game.me.deck) == (NOTHING, ["tent"])


@pytest.mark.parametrize("side", TRAVEL)
def test_the_price_and_travel_cost_of_each_place(side):
    for place, icons in zip(PLACES, TRAVEL[side].split(", "), strict=True):
        price = 6 if place.startswith("summit") else 3
        game = arnak(side=side, has=f"4 coins, {price - 1} compasses")
        assert game.why(f"discover {place}") == {"code": "cannot-afford", "needs": {"compasses": 1}}
        game = arnak(side=side, has=f"4 coins, {price} compasses").play(f"discover {place}")
        assert (game.view["pending"]["cost"], game.me.resources) == (
            icons.split(),
            amount("4 coins"),
        )


def test_a_discovery_goes_idol_then_crates_then_tile_then_guardian():
    game = arnak(
        hand=["dog", "fear"],
        has="3 compasses",
        sites={"lower-a": {"idol": "exile"}},
        level_1=["i-1"],
        guardian_stack=["guardian-4"],
    ).play("discover lower-a", "spend dog")
    assert (game.pending, game.me.idols, game.site("lower-a").tile) == ("exile", 0, None)
    site = game.play("exile hand fear").site("lower-a")
    assert (game.me.idols, site.idol, site.tile, site.guardian) == (1, None, "i-1", None)
    assert game.play("choose compasses").site("lower-a").guardian == "guardian-4"


def test_a_level_2_place_gives_two_idols_and_resolves_only_the_face_up_one():
    game = arnak(hand=["horse"], has="6 compasses", level_2=["ii-3"])
    assert game.site("summit-a").idol_count == 2
    game.play("discover summit-a", "spend horse")
    assert (game.me.idols, game.me.resources) == (2, amount("1 coin, 1 arrowhead, 1 jewel"))


@pytest.mark.parametrize(
    ("idol", "moves", "gain"),
    [
        ("coin", [], "1 coin"),
        ("compass", [], "1 compass"),
        ("tablet", [], "1 tablet"),
        ("exile", ["exile play dog"], ""),
        ("upgrade", ["upgrade tablet"], "-1 tablet, 1 arrowhead"),
        ("refresh", ["refresh banker", "assistant banker"], "2 coins"),
    ],
)
def test_idols(idol, moves, gain):
    game = arnak(
        hand=["dog"],
        has=RICH,
        assistants=[silver("banker", False)],
        sites={"lower-a": {"idol": idol}},
        level_1=["i-10"],
    ).play("discover lower-a", "spend dog", *moves)
    assert game.gained == amount(gain) + amount("-3 compasses, 1 jewel") and game.is_resolved


def facing(number, **position):
    sites = {"lower-a": {"tile": "i-2", "guardian": f"guardian-{number}"}}
    return arnak(spaces=["lower-a 1"], sites=sites, **position)


@pytest.mark.parametrize("number", GUARDIANS)
def test_a_guardian_is_overcome_for_exactly_its_cost(number):
    resources, more, _ = GUARDIANS[number]
    cost, hand = amount(resources), ["aeroplane", "fear"]
    for name in RESOURCES:
        if getattr(cost, name):
            game = facing(number, has=cost - amount(f"1 {name}"), hand=hand)
            assert game.why("overcome lower-a") == {"code": "cannot-afford", "needs": {name: 1}}
    assert ("overcome lower-a" in facing(number, has=cost).moves) == (not more)
    game = facing(number, has=cost, hand=hand).play("overcome lower-a")
    if more == "discard":
        game.play("discard fear")
    elif more:
        assert game.view["pending"]["cost"] == more.split()
        game.play("spend aeroplane")
    assert game.me.guardians == [{"name": f"guardian-{number}", "boon_used": False}]
    assert (game.me.resources, game.site("lower-a").guardian) == (NOTHING, None)
    assert game.is_resolved


@pytest.mark.parametrize("number", GUARDIANS)
def test_a_boon_works_once(number):
    name, boon = f"guardian-{number}", GUARDIANS[number][2]
    game = arnak(guardians=[name], has="1 tablet", deck=["axe"], play_area=["fear"])
    if boon == "exile":
        assert game.play(f"boon {name}", "exile play fear").me.play_area == []
    elif boon == "draw":
        assert game.play(f"boon {name}").me.hand == ["axe"]
    elif boon == "upgrade":
        assert game.play(f"boon {name}", "upgrade tablet").me.resources == amount("1 arrowhead")
    else:
        assert game.refuses(f"boon {name}") == "boon-is-travel"
        assert game.play("dig camp-coins 1", f"spend {name}").told("spend")[0]["icons"] == [boon]
    assert game.refuses(f"boon {name}") == "boon-used"
    assert game.finish_round().me.guardians == [{"name": name, "boon_used": True}]
    assert game.me.sheet["guardians"] == 5


def test_a_draw_boon_needs_a_card_in_the_deck():
    assert arnak(guardians=["guardian-7"]).refuses("boon guardian-7") == "deck-empty"


def test_a_guardian_is_overcome_only_where_the_player_stands():
    game = arnak(has=RICH, sites={"lower-a": {"tile": "i-2", "guardian": "guardian-8"}})
    assert game.refuses("overcome lower-a") == "not-there"
    assert game.refuses("overcome camp-coins") == "no-guardian"


def test_the_same_coins_cannot_pay_a_guardian_and_its_travel():
    assert facing(3, has="2 coins, 1 arrowhead").refuses("overcome lower-a") == "cannot-travel"
    game = facing(3, has="3 coins, 1 arrowhead").play("overcome lower-a", "spend coins")
    assert game.me.resources == NOTHING
