"""What a set-up leaves to chance, and where it says that a fault is."""

import pytest

import meeplehall

STARTING = ["fear", "fear", "funding-car", "funding-ship", "exploration-car", "exploration-ship"]
CARDS = meeplehall.catalogue("arnak")["cards"]


def dealt(setup, seed=1, players=2, **options):
    return meeplehall.new_game("arnak", players, seed, setup, **options).full_view()


def test_a_place_in_the_row_that_is_not_named_is_dealt():
    rows = [
        dealt({"round": 3, "items": [None, "ostrich"]}, seed)["items"]["row"] for seed in (1, 2)
    ]
    assert [row[1] for row in rows] == ["ostrich", "ostrich"]
    assert rows[0][0] != rows[1][0]
    assert all(len(set(row) - {None}) == 3 for row in rows)


def test_owned_cards_with_no_place_fill_the_hand_and_then_the_deck():
    board = {"owned": [*STARTING, "ostrich"], "play_area": ["fear", "dog"], "hand_size": 2}
    views = [dealt({"players": [board]}, seed) for seed in range(6)]
    for view in views:
        player = view["players"][0]
        assert sorted(player["owned"]) == sorted([*STARTING, "ostrich", "dog"])
        assert (player["hand_count"], player["deck_count"]) == (2, 4)
    assert len({tuple(view["private"][0]["hand"]) for view in views}) > 1


def test_a_hand_is_what_is_named_or_else_five_less_what_was_played():
    named = {"owned": STARTING, "hand": ["fear"]}
    played = {"owned": STARTING, "play_area": ["fear", "fear"]}
    assert [each["hand_count"] for each in dealt({"players": [named, played]})["players"]] == [1, 3]


def test_unknown_cards_and_guardians_leave_their_piles():
    unknown = {"items": 2, "artifacts": 1, "guardians": 2}
    view = dealt({"players": [{"unknown": unknown}], "rival": {"unknown": {"items": 1}}}, players=1)
    fresh, player = dealt({}, players=1), view["players"][0]
    kinds = [CARDS[card]["kind"] for card in player["owned"]]
    assert [kinds.count(kind) for kind in ("starting", "item", "artifact")] == [6, 2, 1]
    assert [each["boon_used"] for each in player["guardians"]] == [True, True]
    assert view["guardians_left"] == fresh["guardians_left"] - 2
    assert view["items"]["deck_count"] == fresh["items"]["deck_count"] - 3


def test_special_delivery_is_never_dealt_into_the_deck():
    for seed in range(5):
        view = dealt({"players": [{"hand_size": 1}]}, seed, leaders=["baroness", "captain"])
        assert view["private"][0]["hand"] == ["special-delivery"]


def test_the_supply_shares_the_assistants_that_are_left():
    first, second, third, top = list(meeplehall.catalogue("arnak")["assistants"])[:4]
    players = [{"assistants": [first, second]}, {"assistants": [third]}]
    supply = dealt({"players": players, "supply": [{}, {"top": top}, {}]})["supply"]
    assert (supply[1]["top"], [stack["count"] for stack in supply]) == (top, [3, 3, 3])
    supply = dealt({"players": players, "supply": [{"count": 1}, {}, {}]})["supply"]
    assert [stack["count"] for stack in supply] == [1, 4, 4]


def test_the_tracks_guardian_and_artifact_can_be_gone():
    assert not dealt({"track_guardian": False}, track="lizard")["track"]["has_guardian"]
    assert dealt({"track_artifact": False}, track="monkey")["track"]["artifact"] is None


@pytest.mark.parametrize(
    ("setup", "code", "at"),
    [
        ({"players": [{}, {"notebook": "1a"}]}, "notebook-ahead", "players[1].notebook"),
        ({"players": [{"spaces": ["lower-b 1"]}]}, "not-discovered", "sites.lower-b"),
        ({"players": [{"spaces": ["a", "b", "c"]}]}, "too-many-out", "players[0].spaces"),
        ({"players": [{"hand": ["dog"]}], "items": ["dog"]}, "used-twice", "items[0]"),
        ({"players": [{"hand_size": 7}]}, "hand-too-large", "players[0].hand_size"),
        ({"players": [{"hand": ["fear"] * 20}]}, "too-much-fear", "players[0].hand[19]"),
        ({"players": [{"passed": True}], "to_move": 0}, "mover-passed", "players[0].passed"),
        ({"players": [{"unknown": {"items": 99}}]}, "too-few-left", "players[0].unknown.items"),
        ({"round": 6}, "invalid", "round"),
    ],
)
def test_a_fault_says_what_and_where_it_is(setup, code, at):
    with pytest.raises(meeplehall.BadSetup) as raised:
        dealt(setup)
    assert (raised.value.reason["code"], raised.value.reason["at"]) == (code, at)
