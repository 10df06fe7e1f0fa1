"""Laying a building, drawing, placing workers, and the payout."""

import pytest

from tests.games.arkadia.layouts import HAMLET
from tests.games.arkadia.table import HOUSE, arkadia, card_names

FARM = {"hand": ["farm red"]}
DISPLAY = ["mill red", "mill olive", "mill black"]


def laying(card="farm red", **setup):
    game = arkadia(me={"hand": [card]}, **setup)
    game.play(f"card {card}")
    return game


def test_a_turn_begins_with_a_card_or_a_worker_and_nothing_else():
    game = arkadia(me={"neutrals": 1})
    assert {name.split()[0] for name in game.offered()} == {"card", "worker", "neutral"}
    assert game.refusal("banner") == game.refusal("end-turn") == {"code": "action-first"}
    assert game.refusal("skip") == {"code": "can-act"}
    assert game.refusal("build f5 f6 f7") == {"code": "card-first"}
    assert game.refusal("build f5 g5") == {"code": "occupied", "square": "g5"}
    assert game.refusal("build a1 a2") == {"code": "touches-nothing"}


def test_a_turn_has_one_action_only():
    game = arkadia(me=FARM)
    game.play("worker f5")
    assert game.refusal("card farm red") == {"code": "done-first"}
    game.play("done")
    assert game.offered() == ["end-turn", "banner"]
    assert game.refusal("card farm red") == game.refusal("worker f6") == {"code": "action-done"}


def test_a_card_is_spent_on_its_building_which_bears_a_seal_of_its_colour():
    game = laying()
    assert game.refusal("worker f5") == {"code": "build-first"}
    game.play("build f5 f6 f7")
    (farm,) = game.view["buildings"]
    assert (farm["colour"], farm["squares"], farm["seal"]) == ("red", ["f5", "f6", "f7"], True)
    assert game.hand() == []


def test_only_a_card_in_hand_can_be_played_and_twins_are_one_move():
    game = arkadia(me={"hand": ["farm red", "farm red"]})
    assert game.offered("card") == ["card farm red"]
    assert game.refusal("card mill red")["code"] == "not-in-hand"


def test_a_card_whose_building_fits_nowhere_is_not_offered():
    hand = {"hand": ["yard red", "well red"]}
    game = arkadia(me=hand, options={"layout": HAMLET, "lot": "c2"})
    assert game.offered("card") == ["card well red"]
    assert game.refusal("card yard red") == {"code": "fits-nowhere", "building": "yard"}


@pytest.mark.parametrize(
    ("build", "taken"), [("e5 f5 g5", "g5"), ("h2 h3 h4", "h4"), ("k5 k6 k7", "k6")]
)
def test_a_building_cannot_cover_the_lot_a_building_or_a_worker(build, taken):
    game = laying(buildings=[HOUSE], workers={"k6": "neutral"})
    assert game.refusal(f"build {build}") == {"code": "occupied", "square": taken}


@pytest.mark.parametrize("build", ["k5 l5 m5", "g1 g2 g3", "a3 a4 a5", "n12 o12 p12"])
def test_a_building_may_touch_the_lot_a_building_or_any_worker(build):
    game = laying(buildings=[HOUSE], workers={"a2": 1, "p11": "neutral"})
    assert f"build {build}" in game.offered()


def test_touching_at_a_corner_is_not_enough():
    assert laying().refusal("build k8 l8 m8") == {"code": "touches-nothing"}


def test_a_building_keeps_its_shape():
    assert laying().refusal("build f5 f6") == {"code": "wrong-shape", "building": "farm"}


def test_a_tile_may_be_flipped_as_well_as_turned():
    offered = laying("smithy red").offered()
    assert {"build e5 f5 f6 f7", "build e7 f5 f6 f7", "build g8 h8 i8 i9"} <= set(offered)


def test_squares_in_a_name_are_sorted_by_column_then_by_row_number():
    assert "build g8 g9 g10" in laying().offered()
    assert "build g9 h8 h9" in laying("tavern red").offered()


def test_each_covered_camp_brings_a_neutral_worker():
    game = laying("mill red", workers={"f4": 1})
    game.play("build d3 d4 e3 e4")
    assert game.seat()["neutrals"] == 2
    assert game.told("build")[0]["camps"] == ["d4", "e3"]


def test_neutral_workers_never_run_out():
    game = arkadia(me={**FARM, "neutrals": 24})
    game.play("card farm red", "build g4 h4 i4")
    assert game.seat()["neutrals"] == 25


def test_a_face_up_card_is_replaced_at_once_from_the_deck():
    game = laying(display=DISPLAY, deck=["house black"])
    game.play("build f5 f6 f7")
    assert game.offered() == ["draw deck", *[f"draw {card}" for card in DISPLAY]]
    assert game.refusal("end-turn") == {"code": "draw-first"}
    assert game.refusal("draw house black")["code"] == "not-on-display"
    assert game.play("draw mill olive")
    assert game.hand() == ["mill olive"]
    assert card_names(game.view["display"]) == ["mill red", "house black", "mill black"]


def test_a_blind_draw_takes_the_top_of_the_deck():
    game = laying(deck=["house black", "house red"])
    assert game.play("build f5 f6 f7", "draw deck")
    assert game.hand() == ["house black"]


def test_nothing_is_reshuffled_when_the_deck_is_empty():
    game = laying(display=DISPLAY, deck_size=0)
    game.play("build f5 f6 f7")
    assert game.refusal("draw deck") == {"code": "deck-empty"}
    assert not game.play("draw mill red")
    assert (card_names(game.view["display"]), game.view["deck"]) == (DISPLAY[1:], 0)


def test_with_no_card_to_draw_none_is_drawn():
    game = laying(display=[], deck_size=0)
    game.play("build f5 f6 f7")
    assert (game.offered(), game.hand()) == (["end-turn", "banner"], [])


def test_workers_go_on_empty_squares_along_a_building_or_the_lot():
    game = arkadia(buildings=[HOUSE], workers={"a1": 0, "g3": 1})
    squares = {name.split()[1] for name in game.offered("worker")}
    assert " ".join(sorted(squares)) == "f4 f5 f6 f7 g8 h3 h8 i4 i8 j4 j8 k5 k6 k7"
    assert game.refusal("worker a2") == {"code": "beside-no-building", "square": "a2"}
    assert game.refusal("worker g3") == {"code": "occupied", "square": "g3"}


def test_all_workers_of_a_turn_share_one_building():
    game = arkadia(buildings=[HOUSE])
    game.play("worker i4")
    assert game.view["around"] == [0, 1]
    assert {"worker g3", "worker k5"} <= set(game.offered())
    game.play("worker g3")
    assert game.offered() == ["done", "worker h3", "worker f4"]
    assert game.refusal("worker k5") == {"code": "other-building", "square": "k5"}


def test_own_and_neutral_workers_mix_and_done_is_always_needed():
    game = arkadia(me={"workers": 1, "neutrals": 1})
    assert game.refusal("done") == {"code": "worker-first"}
    game.play("neutral f5", "worker k7")
    assert game.offered() == ["done"]
    assert game.refusal("worker f6") == {"code": "no-workers"}
    assert game.refusal("neutral f6") == {"code": "no-neutrals"}
    assert game.view["workers"] == [{"square": "f5", "seat": None}, {"square": "k7", "seat": 0}]


def test_a_worker_on_a_camp_gets_nothing_for_it():
    game = arkadia()
    game.play("worker i4", "done")
    assert (game.seat()["neutrals"], game.seat()["workers"]) == (0, 2)


def test_a_completed_building_pays_each_own_worker_and_its_seal_to_the_mover():
    game = arkadia(3, buildings=[HOUSE], workers={"f4": 1, "g3": 1, "h3": "neutral", "f3": 2})
    game.play("worker i4")
    assert game.seals(1) == {}
    game.play("done")
    assert [game.seals(seat) for seat in range(3)] == [{"red": 2}, {"red": 2}, {}]
    assert (game.view["buildings"][0]["seal"], game.view["pieces_due"]) == (False, 1)
    assert len(game.view["workers"]) == 5


def test_one_open_edge_square_keeps_a_building_from_paying():
    game = arkadia(buildings=[HOUSE])
    game.play("worker f4", "worker g3", "worker h3", "done")
    assert (game.seals(), game.view["buildings"][0]["open"]) == ({}, ["i4"])


def test_a_building_completes_another_and_the_payout_follows_the_draw():
    game = laying(buildings=[HOUSE], workers={"f4": 1, "i4": 1})
    game.play("build f3 g3 h3")
    assert game.told("payout") == []
    game.play("draw deck")
    assert (game.seals(0), game.seals(1)) == ({"red": 1}, {"red": 2})


def test_a_building_can_be_complete_as_it_is_laid_with_the_edge_of_the_board_as_a_wall():
    game = laying("house black", workers={"a2": 0, "b2": "neutral", "c1": 1})
    game.play("build a1 b1", "draw deck")
    assert (game.seals(0), game.seals(1)) == ({"black": 2}, {"black": 1})


def test_one_worker_earns_from_several_buildings_completed_at_once():
    houses = [HOUSE, {"card": "house olive", "squares": "j4 k4"}]
    ring = dict.fromkeys(["f4", "g3", "h3", "j3", "k3", "l4", "k5"], "neutral")
    game = arkadia(buildings=houses, workers=ring)
    game.play("worker i4", "done")
    assert (game.seals(), game.view["pieces_due"]) == ({"red": 2, "olive": 2}, 2)


def test_a_building_pays_only_once():
    game = arkadia(buildings=[HOUSE], workers={"f4": 1, "g3": 1, "h3": 1})
    game.play("worker i4", "done", "castle red 1", "end-turn", "worker k5", "done")
    assert len(game.told("payout")) == 1


def test_the_lot_never_pays():
    ring = arkadia().view["lot"]["open"]
    game = arkadia(workers=dict.fromkeys(ring[1:], "neutral"))
    game.play(f"worker {ring[0]}", "done")
    assert (game.view["lot"]["open"], game.seals(), game.view["step"]) == ([], {}, "banner")
