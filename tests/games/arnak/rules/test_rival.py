"""The solo rival: its stack, each action with its priorities and empty cases, and its score."""

import pytest

from meeplehall.games import start_game
from tests.games.arnak.table import BOX, CAMPS, NOTHING, PLACES, amount, arnak, dealt

DIGS = ["dig-coin", "dig-compass", "dig-tablet", "dig-arrowhead", "dig-jewel"]
PAIRS = ["discover", "research", "overcome", "item", "artifact"]
RIGHT = {"dig-coin", "dig-tablet", "dig-jewel", "research", "item"}
GREEN = DIGS + [f"{action}-green" for action in PAIRS]
ARROWS = pytest.mark.parametrize("arrow", ["left", "right"])
COLOURS = pytest.mark.parametrize("colour", ["green", "red"])
SUPPLY = [["banker"], ["scribe", "pilot"], ["scout"]]


def turn(tile, arrow="left", rival=None, **position):
    """The position just after the rival has played that tile, with that arrow showing."""
    showing = next(name for name in DIGS if (name in RIGHT) == (arrow == "right") and name != tile)
    red = [tile.split("-")[0]] if tile.endswith("red") else None
    rival = {"stack": [tile, showing]} | (rival or {})
    return arnak(1, red_tiles=red, to_move=None, rival=rival, **position)


def tiles_at(**tiles):
    return {place.replace("_", "-"): {"tile": tile} for place, tile in tiles.items()}


def test_the_rival_begins_every_round_and_the_player_starts_as_the_second():
    game = dealt(1)
    assert game.me.resources == amount("1 coin, 1 compass") and game.state.players == 1
    for _ in range(5):
        assert (len(game.rival.played), game.state.to_move) == (1, 0)
        game.finish_round()


def test_the_rival_plays_one_tile_a_turn_and_all_the_rest_once_the_player_has_passed():
    game = arnak(1, hand=["rough-map", "fear"], to_move=None).play("play rough-map", "end-turn")
    assert len(game.rival.played) == 2 and game.revealed
    game.play("pass", "end-turn")
    assert sorted(game.rival.played) == sorted(GREEN) and game.pending == "keep-cards"
    assert len(game.told("rival")) == 9 and len(game.told("frame")) >= 9


def test_the_player_goes_on_alone_after_the_tenth_tile():
    game = arnak(1, hand=["rough-map"], rival={"played": GREEN}).play("play rough-map", "end-turn")
    assert (game.view["round"], game.pending, game.told("rival")) == (1, "main-action", [])


def test_the_stack_is_shuffled_every_round_and_the_archaeologists_come_home():
    game, orders = dealt(1), set()
    for _ in range(5):
        assert game.rival.at_home >= 5
        orders.add((*game.rival.played, *game.saved["rival"]["stack"]))
        game.finish_round()
    assert len(orders) == 5 and all(sorted(order) == sorted(GREEN) for order in orders)


@pytest.mark.parametrize("difficulty", range(6))
def test_the_difficulty_is_the_number_of_red_tiles_chosen_at_random(difficulty):
    rivals = [dealt(1, seed, difficulty=difficulty).rival for seed in range(5)]
    reds = {frozenset(t for t in r.played + r.to_come if t.endswith("red")) for r in rivals}
    assert {len(red) for red in reds} == {difficulty}
    assert (len(reds) > 1) == (0 < difficulty < 5)


def test_red_tiles_may_be_named():
    game = dealt(1, red_tiles=["item", "research"])
    red = {tile for tile in game.rival.played + game.rival.to_come if tile.endswith("red")}
    assert red == {"item-red", "research-red"} and game.state.options["difficulty"] == 2


def test_the_arrow_is_on_the_back_of_the_next_tile():
    for tile in BOX["rival_tiles"]:
        action = tile if tile in DIGS else tile.split("-")[0]
        red = [action] if tile.endswith("red") else None
        game = arnak(1, red_tiles=red, rival={"stack": [tile]})
        assert game.rival.arrow == ("right" if action in RIGHT else "left")


@pytest.mark.parametrize(("first", "space"), [("dig-compass", "1a"), ("dig-coin", "1b")])
def test_the_tenth_tile_follows_the_arrow_of_the_first(first, space):
    played = [first] + [tile for tile in GREEN if tile not in (first, "research-green")]
    assert arnak(1, to_move=None, rival={"played": played}).rival.glass == space


@pytest.mark.parametrize(("tile", "camp"), list(zip(DIGS, CAMPS, strict=True)))
def test_it_digs_at_the_camp_with_the_tiles_resource_and_takes_the_one_boot_space_first(tile, camp):
    assert turn(tile, "right", blocked=[]).rival.spaces == [f"{camp} 1"]
    assert turn(tile, blocked=[], spaces=[f"{camp} 1"]).rival.spaces == [f"{camp} 2"]


@ARROWS
def test_it_digs_in_the_highest_row_and_then_by_the_arrow(arrow):
    sites = tiles_at(lower_a="i-2", upper_b="i-3", upper_c="i-5", upper_d="i-6", summit_a="ii-1")
    last = turn("dig-coin", arrow, sites=sites).rival.last
    assert last["target"] == {"left": "upper-b", "right": "upper-c"}[arrow]
    assert (last["did"], last["why"], last["arrow"]) == ("dig", ["highest-row", "arrow"], arrow)


def test_level_1_tile_1_offers_compasses():
    assert turn("dig-compass", sites=tiles_at(lower_a="i-1")).rival.spaces == ["lower-a 1"]


def test_it_resolves_no_effect_and_takes_no_fear():
    sites = {"lower-a": {"tile": "i-8", "guardian": "guardian-1"}}
    game = turn("dig-jewel", sites=sites)
    assert game.rival.spaces == ["lower-a 1"] and game.me.resources == amount("1 coin, 1 compass")
    assert game.finish_round().view["fear_supply"] == 19


def test_with_no_site_free_it_does_not_dig():
    rival = turn("dig-coin", spaces=["camp-coins 1"]).rival
    assert (rival.spaces, rival.last["did"], rival.last["why"]) == ([], "nothing", ["no-site"])


@pytest.mark.parametrize(
    ("colour", "rounds"),
    {"green": "I+guardian I I+guardian II nothing", "red": "I I+guardian I II+guardian II"}.items(),
)
def test_what_it_discovers_depends_on_the_round(colour, rounds):
    for number, wanted in enumerate(rounds.split(), 1):
        game = turn(f"discover-{colour}", round=number)
        place = {"I": "lower-a", "II": "summit-a"}.get(wanted.split("+")[0])
        assert game.rival.spaces == ([f"{place} 1"] if place else [])
        if place:
            site = game.site(place)
            assert site.tile and not site.idol and bool(site.guardian) == ("+" in wanted)


@ARROWS
def test_it_discovers_in_the_lowest_row_with_a_place_left_and_then_by_the_arrow(arrow):
    game = turn("discover-green", arrow, sites=tiles_at(lower_a="i-1"))
    assert game.rival.last["target"] == {"left": "lower-b", "right": "lower-d"}[arrow]
    sites = {place: {"tile": f"i-{n}"} for n, place in enumerate(PLACES[:4], 1)}
    game = turn("discover-green", arrow, sites=sites)
    assert game.rival.last["target"] == {"left": "upper-a", "right": "upper-d"}[arrow]


def test_with_no_place_left_of_its_level_it_discovers_nothing():
    sites = {place: {"tile": f"i-{n}"} for n, place in enumerate(PLACES[:8], 1)}
    assert turn("discover-green", sites=sites).rival.last["did"] == "nothing"


@pytest.mark.parametrize(
    ("number", "owned", "points"),
    [(1, ["tablet"], 3 + 3), (1, ["coin"], 3 + 2), (4, [], 3 + 2), (4, ["coin"], 3 + 2 + 2)],
)
def test_its_first_idol_of_a_kind_scores_3_and_repeats_and_face_down_ones_2(number, owned, points):
    game = turn("discover-green", round=number, rival={"idols": owned})
    assert game.view["sheet"][1]["idols"] == points


@ARROWS
@COLOURS
def test_its_glass_follows_a_link_by_the_arrow_and_removes_the_bonus_tile(arrow, colour):
    tiles = {"4a": ["coin"], "4b": ["coin"], "4c": ["coin"]}
    game = turn(f"research-{colour}", arrow, {"glass": "3a"}, bonus_tiles=tiles)
    assert game.rival.glass == {"left": "4a", "right": "4c"}[arrow]
    assert set(game.view["bonus_tiles"]) == set(tiles) - {game.rival.glass}
    assert turn(f"research-{colour}", arrow, {"glass": "1b"}).rival.glass == "2b"


@pytest.mark.parametrize(("mine", "points"), [("start", 23), ("temple", 21)])
def test_at_the_temple_it_takes_the_best_place_left_and_removes_the_top_tile(mine, points):
    game = turn("research-green", rival={"glass": "7a"}, glass=mine, temple_bonus=["coin", "draw"])
    assert (game.view["sheet"][1]["research"], game.saved["temple_bonus"]) == (points, ["draw"])


@pytest.mark.parametrize(
    ("arrow", "stacks", "taken"),
    [
        ("left", {}, "6-left"),
        ("right", {}, "6-right"),
        ("left", {"6-left": 0}, "6-right"),
        ("right", {"6-left": 0, "6-right": 0}, ""),
    ],
)
def test_from_the_temple_it_takes_a_6_point_tile_and_still_an_assistant(arrow, stacks, taken):
    game = turn("research-green", arrow, {"glass": "temple"}, temple_stacks=stacks, supply=SUPPLY)
    assert (game.rival.last["target"], game.rival.temple_tiles) == (taken, [6] if taken else [])
    assert not taken or game.view["temple"]["stacks"][taken] == 1
    assert game.saved["supply"] == [["banker"], ["pilot"], ["scout"]]


@ARROWS
def test_research_removes_the_top_of_the_tallest_supply_stack_and_the_arrow_breaks_ties(arrow):
    supply = [["banker"], ["scribe", "pilot"], ["scout", "porter"]]
    tops = [stack["top"] for stack in turn("research-green", arrow, supply=supply).view["supply"]]
    assert tops == ["banker", *{"left": ["pilot", "scout"], "right": ["scribe", "porter"]}[arrow]]


def test_with_no_assistant_left_it_still_researches():
    assert turn("research-green", supply=[[], [], []]).rival.glass == "1a"


@pytest.mark.parametrize("tile", ["research-green", "overcome-green"])
@pytest.mark.parametrize("rescue", [["porter", "dealer"], []])
def test_it_crosses_the_snake_bridge_unpaid_and_removes_the_top_of_the_rescue_stack(tile, rescue):
    game = turn(tile, side="snake", rival={"glass": "3a", "idols": ["coin"]}, rescue=rescue)
    assert (game.rival.glass, game.rival.idols) == ("4a", ["coin"])
    assert game.saved["rescue"] == rescue[1:]


@ARROWS
def test_on_snake_row_7_the_arrow_picks_the_tile(arrow):
    tiles = {"7a": ["coin", "draw"]}
    game = turn("research-green", arrow, {"glass": "6a"}, side="snake", bonus_tiles=tiles)
    assert game.view["bonus_tiles"] == {"7a": ["draw" if arrow == "left" else "coin"]}


@pytest.mark.parametrize(
    ("row", "arrow", "site"),
    [
        ("highest", "left", "upper-a"),
        ("highest", "right", "upper-c"),
        ("lowest", "left", "lower-b"),
        ("lowest", "right", "lower-d"),
    ],
)
def test_it_overcomes_where_it_stands_by_row_and_then_by_the_arrow(row, arrow, site):
    places = ["lower-b", "lower-d", "upper-a", "upper-c", "lower-a", "upper-d"]
    sites = {p: {"tile": f"i-{n}", "guardian": f"guardian-{n}"} for n, p in enumerate(places, 1)}
    spaces = [f"{place} 1" for place in places[:4]]
    game = turn("overcome-green", arrow, {"spaces": spaces}, sites=sites, rival_guardian_row=row)
    assert game.rival.guardians == [sites[site]["guardian"]] and game.site(site).guardian is None
    assert (game.rival.glass, game.rival.last["why"]) == ("start", [f"{row}-row", "arrow"])


def test_with_no_guardian_to_take_it_researches_and_removes_no_assistant():
    game = turn("overcome-green", supply=SUPPLY)
    assert (game.rival.glass, game.saved["supply"]) == ("1a", SUPPLY)
    assert game.rival.last["why"][0] == "no-guardian"
    assert turn("overcome-green", rival={"glass": "temple"}).rival.temple_tiles == [6]


@COLOURS
@pytest.mark.parametrize("action", ["research", "overcome"])
def test_green_research_and_overcome_do_nothing_in_round_5(action, colour):
    game = turn(f"{action}-{colour}", round=5, supply=SUPPLY)
    assert game.rival.glass == ("start" if colour == "green" else "1a")
    assert (game.saved["supply"] == SUPPLY) == ((action, colour) != ("research", "red"))


@pytest.mark.parametrize(
    ("tile", "arrow", "card"),
    [
        ("item-green", "left", "hat"),
        ("item-green", "right", "dog"),
        ("item-red", "left", "brush"),
        ("item-red", "right", "aeroplane"),
    ],
)
def test_it_takes_the_item_with_the_fewest_or_most_points_and_refills(tile, arrow, card):
    row = ["axe", "hat", "brush", "dog", "aeroplane", "tent"]
    game = turn(tile, arrow, items=row)
    assert game.rival.cards == [card]
    assert game.view["items"]["row"] == [each for each in row if each != card]


@pytest.mark.parametrize(
    ("tile", "arrow", "card"),
    [
        ("artifact-green", "left", "sundial"),
        ("artifact-green", "right", "mortar"),
        ("artifact-red", "left", "star-charts"),
        ("artifact-red", "right", "stone-key"),
    ],
)
def test_among_artifacts_left_is_away_from_the_staff(tile, arrow, card):
    game = turn(tile, arrow, round=4, artifacts=["mortar", "stone-key", "sundial", "star-charts"])
    assert game.rival.cards == [card] and None not in game.view["artifacts"]["row"]


@pytest.mark.parametrize("kind", ["item", "artifact"])
def test_it_takes_nothing_from_an_empty_side_of_the_row(kind, all_but):
    rival = turn(f"{kind}-green", exiled=all_but(kind)).rival
    assert (rival.cards, rival.last["why"]) == ([], ["no-card"])


def test_it_scores_its_glass_temple_tiles_guardians_cards_and_idols():
    rival = {"glass": "6a", "temple_tiles": [6], "guardians": ["guardian-1", "guardian-2"]}
    rival |= {"cards": ["brush", "mortar"], "idols": ["coin", "exile"], "lesser_idols": 3}
    assert arnak(1, rival=rival).state.scores() == [10, 12 + 6 + 10 + 4 + 12]
    assert arnak(1, side="snake", rival={"glass": "6a"}).state.scores()[1] == 10


@pytest.mark.parametrize(
    ("me", "rival", "winners"),
    [
        ({}, {"guardians": ["guardian-1", "guardian-2"]}, [0, 1]),
        ({}, {"glass": "3a", "temple_tiles": [6]}, [1]),
        ({"glass": "temple"}, {"glass": "temple", "temple_tiles": [6, 6]}, [0]),
    ],
)
def test_ties_with_the_rival_break_as_in_any_game(me, rival, winners):
    game = arnak(1, round=5, has=NOTHING, rival=rival | {"played": GREEN}, **me).finish_round()
    assert len(set(game.state.scores())) == 1 and game.state.winners() == winners


def test_the_rivals_opening_turn_is_told_by_the_deal():
    events = []
    state = start_game("arnak", 1, 5, None, {}, events)
    assert state.to_json() == dealt(1, seed=5).state.to_json()
    assert events[0]["view"]["rival"]["played"] == []
    assert events[1] == {"type": "rival", **state.view(0)["rival"]["last"]}
    assert events[-1] == {"type": "turn", "seat": 0}
