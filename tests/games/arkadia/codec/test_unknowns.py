"""What a set-up leaves to chance, and where it says that a fault is."""

import pytest

import meeplehall

UNKNOWN = [None] * 10


def dealt(setup, seed=1, **options):
    return meeplehall.new_game("arkadia", 2, seed, setup, lot="g5", **options).full_view()


def test_cards_that_are_not_named_are_dealt():
    view = dealt({"display": [None, "mill red", None], "seats": [{"hand": [None, None]}]})
    assert view["display"][1] == {"building": "mill", "colour": "red"}
    assert (len(view["display"]), view["seats"][0]["cards"]) == (3, 2)


@pytest.mark.parametrize("castle_supply", ["pools", "heap"])
def test_covered_castle_pieces_are_dealt_so_that_those_above_can_be_there(castle_supply):
    floors = [UNKNOWN, ["black", *UNKNOWN[1:]], ["red", "red", "red", *UNKNOWN[3:]]]
    for seed in range(10):
        view = dealt({"castle": {"floors": floors}}, seed, castle_supply=castle_supply)
        towers = [square["pieces"] for square in view["castle"]["squares"]]
        assert [len(tower) for tower in towers] == [3] * 3 + [2] * 7
        assert towers[0][1:] == ["black", "red"]


@pytest.mark.parametrize(
    ("setup", "code", "at"),
    [
        ({"castle": {"floors": [["red"] * 4 + UNKNOWN[4:]]}}, "no-piece", "castle.floors[0][3]"),
        ({"display": ["mill red", "mill red"]}, "no-copy", "display[1]"),
        ({"workers": {"g5": 0}}, "square-taken", "workers"),
        ({"seats": [{}, {"workers": 9, "banners": 2}]}, "too-many-workers", "seats[1]"),
        (
            {"buildings": [{"card": "house red", "squares": "a1 b2"}]},
            "wrong-shape",
            "buildings[0].squares",
        ),
    ],
)
def test_a_fault_says_what_and_where_it_is(setup, code, at):
    with pytest.raises(meeplehall.BadSetup) as raised:
        dealt(setup)
    assert (raised.value.reason["code"], raised.value.reason["at"]) == (code, at)
