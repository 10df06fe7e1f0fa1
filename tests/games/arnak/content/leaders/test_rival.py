"""The solo rival on the new tracks, and its purple tiles."""

import pytest

from tests.games.arnak.table import RICH, Game, arnak, dealt

ARROWS = pytest.mark.parametrize("arrow", ["left", "right"])
SHOWING = {"left": "dig-compass", "right": "dig-jewel"}
DIFFICULTY = {"green": 0, "red": 5, "purple": 10}
SUPPLY = [["banker", "pilot", "driver"], ["scribe"], ["scout"]]
GUARDED = {"lower-a": {"tile": "i-2", "guardian": "guardian-1"}}
FOUR_COINS = "guardian-8"


def turn(tile, arrow="left", rival=None, **position):
    """The position just after the rival has played that tile, with that arrow showing."""
    difficulty = DIFFICULTY.get(tile.split("-")[1], 0)
    rival = {"stack": [tile, SHOWING[arrow]]} | (rival or {})
    return arnak(1, difficulty=difficulty, to_move=None, rival=rival, **position)


def lizard(tile, rival, **position):
    return turn(tile, rival=rival, track="lizard", track_guardian=FOUR_COINS, **position)


def test_its_first_face_up_fear_and_arrowhead_idol_scores_3_and_gives_it_no_fear():
    sites = {"lower-a": {"idol": "fear-arrowhead"}}
    for held, points in [([], 3), (["fear-arrowhead"], 5)]:
        game = turn("discover-green", rival={"idols": held}, sites=sites, expansion=True)
        assert (game.view["sheet"][1]["idols"], game.view["sheet"][1]["fear"]) == (points, 0)


def test_a_new_site_offers_only_the_resources_printed_on_it():
    sites = {"lower-a": {"tile": "i-15"}, "summit-a": {"tile": "ii-8"}}
    for tile, target in [("dig-arrowhead", "camp-arrowhead"), ("dig-coin", "summit-a")]:
        assert turn(tile, sites=sites, expansion=True).rival.last["target"] == target


@ARROWS
@pytest.mark.parametrize("track", ["monkey", "lizard"])
def test_of_three_spaces_the_arrow_picks_the_outermost(track, arrow):
    game = turn("research-green", arrow, track=track)
    assert game.rival.glass == {"left": "1a", "right": "1c"}[arrow]


@ARROWS
def test_on_the_monkey_track_its_glass_goes_3a_4a_5a_and_ignores_the_artifact(arrow):
    for origin, target in [("2b", "3a"), ("3a", "4a"), ("4a", "5a")]:
        game = turn("research-green", arrow, {"glass": origin}, track="monkey")
        assert (game.rival.glass, game.rival.cards) == (target, [])
        assert game.view["track"]["artifact"] is not None


@ARROWS
def test_it_removes_the_top_tile_of_a_stack_unseen(arrow):
    tiles = {"3a": ["tablet", "coin"]}
    rival = {"glass": "2a", "stack": ["research-green", SHOWING[arrow]]}
    game = arnak(1, track="monkey", rival=rival, bonus_tiles=tiles, hand=["rough-map"])
    game.play("play rough-map", "end-turn")
    assert game.saved["bonus_tiles"] == {"3a": ["coin"]}
    assert game.told("rival-stack") == [{"type": "rival-stack", "where": "3a"}]
    assert not game.told("rival-bonus")


def test_a_player_who_has_looked_through_a_stack_knows_what_the_rival_leaves():
    rival = {"glass": "4a", "stack": ["research-green"]}
    tiles = {"5a": ["tablet", "coin", "draw"]}
    game = arnak(1, track="monkey", rival=rival, bonus_tiles=tiles, glass="4a", has=RICH)
    game.play("research glass 5a", "bonus coin", "end-turn")
    twins = [Game(game.state.resample(0, seed)) for seed in range(5)]
    assert all(twin.saved["bonus_tiles"]["5a"] == ["draw"] for twin in twins)


@pytest.mark.parametrize(("arrow", "left"), [("left", "coin"), ("right", "tablet")])
def test_the_arrow_picks_among_face_up_tiles(arrow, left):
    tiles = {"5a": ["tablet", "coin"]}
    game = turn("research-green", arrow, {"glass": "4a"}, track="lizard", bonus_tiles=tiles)
    assert game.view["bonus_tiles"] == {"5a": [left]}


@pytest.mark.parametrize("track", ["monkey", "lizard"])
def test_it_pays_no_bridge_and_takes_temple_tiles_only_from_the_temple(track):
    for origin, target in [("5a", "6a"), ("6a", "7a"), ("7a", "temple")]:
        game = turn("research-green", rival={"glass": origin, "idols": ["coin"]}, track=track)
        assert (game.rival.glass, game.rival.temple_tiles) == (target, [])
        assert game.rival.idols == ["coin"]
    assert game.view["sheet"][1]["research"] == {"monkey": 23, "lizard": 28}[track]


def test_its_glass_does_not_turn_the_lizards_guardian_up():
    game = lizard("research-green", {"glass": "3a"})
    assert (game.rival.glass, game.view["track"]["guardian"]) == ("4a", None)


@pytest.mark.parametrize("own_glass", ["start", "4a"])
def test_from_that_row_it_overcomes_that_guardian_face_up_or_down_before_any_other(own_glass):
    rival = {"glass": "4a", "spaces": ["lower-a 1"]}
    game = lizard("overcome-green", rival, sites=GUARDED, glass=own_glass)
    assert game.rival.guardians == [FOUR_COINS] and not game.view["track"]["has_guardian"]
    assert (game.rival.last["target"], game.rival.last["why"]) == ("track", ["track-guardian"])
    game = lizard("overcome-green", rival | {"glass": "5a"}, sites=GUARDED, glass=own_glass)
    assert game.rival.guardians == ["guardian-1"]


def test_it_researches_past_the_guardian_which_still_blocks_the_player():
    game = lizard("research-green", {"glass": "4a"}, glass="4a", has=RICH)
    assert game.rival.glass == "5a"
    assert game.refuses("research glass 5a") == "guardian-in-the-way"


@pytest.mark.parametrize(("glass", "caught"), [("3a", True), ("4a", False), ("5a", True)])
def test_its_glass_stops_bear_trap_only_while_on_row_4(glass, caught):
    game = arnak(1, track="lizard", rival={"glass": glass}, glass="4a", hand=["bear-trap"])
    assert bool(game.play("play bear-trap").me.guardians) == caught


@pytest.mark.parametrize("difficulty", range(6, 11))
def test_from_difficulty_6_that_many_less_5_of_the_red_tiles_are_purple(difficulty):
    picks = set()
    for seed in range(5):
        rival = dealt(1, seed, difficulty=difficulty).rival
        tiles = [tile.split("-") for tile in rival.played + rival.to_come]
        paired = {action: colour for action, colour in tiles if action != "dig"}
        purple = frozenset(action for action in paired if paired[action] == "purple")
        assert (len(tiles), len(paired), len(purple)) == (10, 5, difficulty - 5)
        assert "green" not in paired.values()
        picks.add(purple)
    assert (len(picks) > 1) == (difficulty < 10)


def test_the_purple_tiles_need_no_other_part_and_have_the_arrows_of_their_pairs():
    box = dealt(1, difficulty=6).state.catalogue()
    assert "camera" not in box["cards"] and list(box["tracks"]) == ["bird", "snake"]
    arrows = {
        tile["action"]: tile["arrow"] for tile in box["rival_tiles"].values() if "purple" in tile
    }
    assert arrows == {
        **{"discover": "left", "research": "right", "overcome": "left"},
        **{"item": "right", "artifact": "left"},
    }


@pytest.mark.parametrize(
    ("number", "site", "guardian"),
    [
        (1, "lower-a", True),
        (2, "lower-a", False),
        (3, "lower-a", True),
        (4, "summit-a", False),
        (5, "summit-a", True),
    ],
)
def test_purple_discover_by_round(number, site, guardian):
    game = turn("discover-purple", round=number)
    assert game.rival.spaces == [f"{site} 1"] and (game.site(site).guardian is not None) == guardian


def test_with_purple_discover_each_idol_scores_one_more():
    for difficulty, points in [(5, 3 + 3 + 2), (10, 4 + 4 + 3)]:
        game = arnak(
            1, difficulty=difficulty, rival={"idols": ["coin", "exile"], "lesser_idols": 1}
        )
        assert game.view["sheet"][1]["idols"] == points


@pytest.mark.parametrize(("number", "glass"), [(4, "1a"), (5, "2a")])
def test_purple_research_moves_twice_in_round_5_and_removes_one_assistant(number, glass):
    game = turn("research-purple", round=number, supply=SUPPLY)
    assert game.rival.glass == glass
    assert [stack["count"] for stack in game.view["supply"]] == [2, 1, 1]


def test_its_second_move_from_the_temple_takes_a_6_point_tile():
    rival = turn("research-purple", round=5, rival={"glass": "7a"}).rival
    assert (rival.glass, rival.temple_tiles, rival.last["also"]["did"]) == (
        *("temple", [6], "temple-tile"),
    )


def test_purple_overcome_is_as_red_and_then_the_notebook_moves_up_either_way():
    rival = {"glass": "3a", "spaces": ["lower-a 1"]}
    game = turn("overcome-purple", "right", rival, sites=GUARDED, round=5)
    assert (game.rival.guardians, game.rival.glass) == (["guardian-1"], "3a")
    assert (game.rival.notebook, game.rival.last["also"]["did"]) == ("1b", "notebook")
    game = turn("overcome-purple")
    assert (game.rival.glass, game.rival.notebook) == ("1a", "1a")


def test_the_notebook_never_passes_the_glass():
    game = turn("overcome-purple", rival={"spaces": ["lower-a 1"]}, sites=GUARDED)
    assert game.rival.notebook == "start"
    assert game.rival.last["also"]["why"] == ["notebook-behind-glass"]


def test_the_notebook_scores_as_usual_and_removes_bonus_tiles_but_no_assistants():
    rival = {"glass": "5a", "notebook": "3a", "spaces": ["lower-a 1"]}
    given = {"sites": GUARDED, "supply": SUPPLY, "bonus_tiles": {"4a": ["coin"]}, "side": "snake"}
    game = turn("overcome-purple", rival=rival, **given)
    assert (game.view["bonus_tiles"], game.view["sheet"][1]["research"]) == ({}, 5 + 5)
    assert game.saved["supply"] == SUPPLY and game.view["rescue"]["count"] == 2


def test_on_the_monkey_track_the_notebook_takes_both_spaces_of_row_4():
    for origin, target in [("3a", "4b"), ("4b", "4c"), ("4c", "4c")]:
        rival = {"glass": "4a", "notebook": origin, "spaces": ["lower-a 1"]}
        game = turn("overcome-purple", rival=rival, sites=GUARDED, track="monkey")
        assert game.rival.notebook == target


def test_with_its_notebook_in_the_last_row_it_takes_a_6_point_tile():
    rival = {"glass": "7a", "notebook": "7a", "spaces": ["lower-a 1"]}
    game = turn("overcome-purple", rival=rival, sites=GUARDED)
    assert (game.rival.notebook, game.rival.temple_tiles) == ("7a", [6])


@pytest.mark.parametrize(
    ("tile", "taken"),
    [("item-purple", ["brush", "mortar"]), ("artifact-purple", ["treasure-chest", "hat"])],
)
def test_purple_item_and_artifact_take_the_best_of_their_kind_then_the_worst_of_the_other(
    tile, taken
):
    row = {"items": ["axe", "brush", "hat"], "artifacts": ["stone-key", "mortar", "treasure-chest"]}
    game = turn(tile, round=3, **row)
    assert [game.rival.last["target"], game.rival.last["also"]["target"]] == taken
    assert sorted(game.rival.cards) == sorted(taken)
    assert None not in game.view["items"]["row"] + game.view["artifacts"]["row"]
