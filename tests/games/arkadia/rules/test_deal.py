"""The box, the deal, the options that shape it, and `setup`."""

import json
from collections import Counter
from pathlib import Path

import pytest

import meeplehall
from meeplehall.games import get_game
from tests.games.arkadia.layouts import STRIP
from tests.games.arkadia.table import COLOURS, FLOOR, HOUSE, Table, arkadia, card_names, colours

CAMPS = "a1 d1 i2 e3 m3 d4 i4 b5 l5 e6 n6 p6 b7 l8 c9 g9 k9 o9 e11 i11 n11 a12 d12 k12"
BUILDINGS = {
    "house": (2, ["##"]),
    "farm": (2, ["###"]),
    "tavern": (2, ["##", "#."]),
    "mill": (1, ["##", "##"]),
    "smithy": (1, ["###", "#.."]),
    "trade-centre": (1, ["###", ".#."]),
    "monastery": (1, ["##.", ".##"]),
}


def dealt(**keywords):
    return Table(meeplehall.new_game("arkadia", **{"seed": 1, **keywords}))


def test_the_board_has_16_by_12_squares_and_24_camps():
    layout = dealt().view["layout"]
    assert (layout["width"], layout["height"], layout["camps"]) == (16, 12, CAMPS.split())


def test_the_forty_buildings_have_these_shapes_and_colours():
    assert get_game("arkadia").catalogue()["layout"]["buildings"] == {
        name: {"shape": shape, "cards": dict.fromkeys(COLOURS, copies)}
        for name, (copies, shape) in BUILDINGS.items()
    }


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_starts_with_3_workers_4_banners_and_4_cards(players):
    game = dealt(players=players)
    for seat in map(game.seat, range(players)):
        assert (seat["workers"], seat["banners"], len(seat["hand"])) == (3, 4, 4)
        assert (seat["neutrals"], seat["seals"], seat["gold"]) == (0, colours(), 0)
    assert (len(game.view["display"]), game.view["deck"]) == (3, 37 - 4 * players)


def test_seat_0_starts_and_play_goes_clockwise():
    game, order = dealt(players=3), []
    for _ in range(4):
        order.append(game.state.to_move)
        game.play(game.offered("worker")[0], "done", "end-turn")
    assert order == [0, 1, 2, 0]


def test_the_lot_falls_on_any_of_the_six_places_without_a_camp():
    corners = {dealt(seed=seed).view["lot"]["corner"] for seed in range(60)}
    assert corners == {"f5", "g5", "h5", "f6", "g6", "h6"}


def test_choosing_the_lot_leaves_the_cards_as_they_were():
    chosen = dealt(lot=" H6 ")
    assert chosen.view["lot"]["corner"] == "h6"
    assert chosen.hand() == dealt().hand()


def test_a_lot_on_a_camp_is_refused_with_the_places_of_that_layout():
    with pytest.raises(meeplehall.BadOption, match="allowed values: random, f5, g5, h5, f6, g6"):
        dealt(lot="a1")
    with pytest.raises(meeplehall.BadOption, match=r"allowed values: random, a1$"):
        dealt(lot="g5", layout=STRIP)


def test_castle_squares_run_clockwise_and_show_the_printed_seals():
    squares = arkadia().view["castle"]["squares"]
    assert " ".join(s["square"] for s in squares) == "g5 h5 i5 j5 j6 j7 i7 h7 g7 g6"
    assert [s["printed"] for s in squares] == [*COLOURS, None, *COLOURS, None]


def test_setup_fixes_the_piles_and_deals_the_rest():
    game = arkadia(me={"hand": ["mill red"]}, display=["farm red"], deck=["farm red", "mill olive"])
    saved = json.loads(game.state.to_json())
    assert game.hand() == ["mill red"]
    assert card_names(game.view["display"]) == ["farm red"]
    assert saved["deck"][:2] == ["farm red", "mill olive"]
    cards = Counter(saved["deck"] + saved["display"] + game.hand(0) + game.hand(1))
    assert (cards.total(), cards["farm red"], cards["mill red"]) == (40, 2, 1)


def test_setup_leaves_no_seal_on_an_enclosed_building():
    ring = dict.fromkeys(["f4", "g3", "h3", "i4"], 1)
    game = arkadia(buildings=[HOUSE], workers=ring, to_move=1)
    assert not game.view["buildings"][0]["seal"]
    assert (game.seat(1)["workers"], game.seat(1)["banners"], game.state.to_move) == (3, 2, 1)


@pytest.mark.parametrize(
    ("setup", "cause"),
    [
        ({"hands": []}, "unknown key 'hands'"),
        ({"me": {"hand": ["mill red", "mill red"]}}, r"hand\[1\]: the game has only 1"),
        ({"me": {"hand": ["castle red"]}}, "no card called"),
        ({"me": {"workers": 4, "banners": 4}}, "a player has 11 workers"),
        ({"me": {"seals": {"blue": 1}}}, "unknown key 'blue'"),
        ({"buildings": [{"card": "farm red", "squares": "a1 a2 b2"}]}, "the shape of 'farm red'"),
        ({"buildings": [{"card": "house red", "squares": "f5 g5"}]}, "g5 is taken"),
        ({"workers": {"z9": 0}}, "no square called 'z9'"),
        ({"workers": {"a1": 2}}, "from 0 to 1"),
        ({"castle": ["red 1", "olive 1"]}, "square 1 of floor 1 is built"),
        ({"castle": ["red 1", "red 2", "red 3", "red 4"]}, "no red piece is left"),
        ({"castle": FLOOR, "options": {"castle_supply": "heap"}}, "followed by two"),
        ({"turns_left": 1}, "only once floor 2 is full"),
        ({"deck_size": 30}, "from 0 to 29"),
    ],
)
def test_an_impossible_setup_is_refused_with_its_cause(setup, cause):
    with pytest.raises(meeplehall.BadSetup, match=cause):
        arkadia(**setup)


def test_the_setup_in_the_manual_plays_as_it_says():
    page = (Path(__file__).parents[4] / "docs" / "arkadia-reference.md").read_text(encoding="utf-8")
    section, names = page.split("## Setting up a position")[1], {}
    exec(section.split("```python\n")[1].split("```")[0], names)
    assert names["state"].view(0)["seats"][0]["gold"] == 12
