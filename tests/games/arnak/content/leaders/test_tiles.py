"""The expansion's site tiles, idols and assistants."""

import pytest

from tests.games.arnak.table import PLACES, amount, arnak, dealt, gold, silver

# The resources, Fear and cards drawn, and the decision that comes up.
SITES = {
    "i-11": ("1 coin, 1 tablet, 1 arrowhead", 1, 0, "end-turn"),
    "i-12": ("1 jewel", 1, 1, "end-turn"),
    "i-13": ("1 arrowhead", 0, 0, "upgrade"),
    "i-14": ("2 compasses, 1 tablet", 0, 0, "end-turn"),
    "i-15": ("2 tablets", 0, 0, "upgrade"),
    "ii-7": ("1 compass, 1 arrowhead, 1 jewel", 1, 0, "end-turn"),
    "ii-8": ("1 coin, 2 tablets", 0, 0, "activate"),
    "ii-9": ("1 coin, 1 arrowhead", 0, 0, "upgrade"),
}


def table(**given):
    return arnak(expansion=True, **{"has": ""} | given)


def dig(tile):
    site = "summit-a" if tile.startswith("ii") else "lower-a"
    game = table(hand=["ostrich"], deck=["rope"], sites={site: {"tile": tile}})
    return game.play(f"dig {site} 1", "spend ostrich")


@pytest.mark.parametrize("tile", SITES)
def test_a_site_tile(tile):
    gain, fear, drawn, pending = SITES[tile]
    game = dig(tile)
    assert (game.gained, game.me.play_area.count("fear")) == (amount(gain), fear)
    assert (len(game.me.hand), game.pending) == (drawn, pending)


def test_tile_ii_8_activates_any_camp_and_tile_ii_9_draws_after_its_upgrade():
    game = dig("ii-8")
    assert len(game.options("activate")) == 5
    assert game.play("activate camp-compasses").gained.compasses == 2
    game = dig("ii-9").play("upgrade arrowhead")
    assert (game.gained, game.me.hand) == (amount("1 coin, 1 jewel"), ["rope"])


def test_five_level_1_tiles_and_three_of_level_2_are_shuffled_in_and_no_guardian():
    view = dealt(expansion=True).view
    assert [stack["count"] for stack in view["site_stacks"]] == [15, 9]
    assert view["guardians_left"] == 15


def test_the_new_kind_of_idol_gives_a_fear_and_an_arrowhead():
    sites = {"lower-a": {"idol": "fear-arrowhead"}}
    game = table(has="3 compasses", hand=["funding-car"], sites=sites, level_1=["i-10"])
    game.play("discover lower-a", "spend funding-car")
    assert game.me.resources == amount("1 arrowhead, 1 jewel") and "fear" in game.me.play_area


def test_the_island_gets_16_of_the_20_idols_and_only_the_lizard_keeps_the_rest():
    games = [dealt(seed=seed, expansion=True) for seed in range(6)]
    assert {sum(game.site(place).idol_count for place in PLACES) for game in games} == {16}
    assert "fear-arrowhead" in {game.site(place).idol for game in games for place in PLACES}
    assert games[0].view["track"]["spare_idols"] == 0


@pytest.mark.parametrize(
    ("players", "side", "rescue", "stacks"),
    [(3, "bird", 0, [5, 5, 5]), (2, "snake", 2, [4, 4, 5]), (4, "snake", 4, [4, 4, 3])],
)
def test_the_fifteen_assistants_are_stacked(players, side, rescue, stacks):
    view = dealt(players, side=side, expansion=True).view
    assert (view["rescue"]["count"], [each["count"] for each in view["supply"]]) == (rescue, stacks)


@pytest.mark.parametrize(
    ("assistant", "gain", "fear"),
    [
        (silver("banker"), "1 coin", 0),
        (gold("banker"), "3 coins", 0),
        (silver("smuggler"), "1 coin", 0),
        (gold("smuggler"), "1 jewel", 1),
        (silver("prospector"), "1 compass", 0),
        (gold("prospector"), "1 arrowhead", 0),
    ],
)
def test_an_assistant_that_only_gives(assistant, gain, fear):
    game = table(assistants=[assistant]).play(f"assistant {assistant['name']}")
    assert (game.gained, len(game.me.play_area)) == (amount(gain), fear)
    assert game.pending == "main-action"


def test_the_new_miners_boot_comes_with_its_coin_and_lasts_the_turn():
    game = table(assistants=["banker"]).play("assistant banker", "dig camp-tablets 1")
    assert game.gained == amount("1 coin, 2 tablets") and game.is_resolved


def test_assistant_13_trades_a_boot_for_a_coin_and_a_tablet_and_in_gold_gives_a_tablet_to_upgrade():
    game = table(assistants=["guide"], hand=["fear"]).play("assistant guide", "spend fear")
    assert game.gained == amount("1 coin, 1 tablet")
    game = table(assistants=[gold("guide")]).play("assistant guide", "upgrade tablet")
    assert game.gained == amount("1 arrowhead")


def test_assistant_14_pays_two_boots_in_silver_and_none_in_gold():
    game = table(assistants=["smuggler"], blocked=[]).play("dig camp-coins 2", "spend smuggler")
    assert game.gained == amount("2 coins")
    assert table(assistants=[gold("smuggler")]).refuses("dig camp-coins 1") == "cannot-travel"
