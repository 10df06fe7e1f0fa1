"""Screens, what a seat remembers, and the observation."""

import json

from meeplehall import visible_events
from tests.games.arkadia.table import FLOOR, Table, arkadia, colours

RICH = {"hand": ["farm red"], "seals": {"red": 2}, "gold": 7, "neutrals": 1}
BEHIND = ("workers", "neutrals", "seals", "gold")


def test_a_screen_hides_cards_workers_seals_and_gold_but_not_banners():
    state = arkadia(me=RICH).state
    for view in (state.view(1), state.view(None)):
        assert view["seats"][0] == {"banners": 4, "cards": 1, "hand": None, **dict.fromkeys(BEHIND)}
        assert view["sheet"][0] is None


def test_open_screens_show_all_but_the_cards():
    view = arkadia(me=RICH, options={"open_screens": True}).state.view(1)
    assert [view["seats"][0][key] for key in BEHIND] == [3, 1, colours(red=2), 7]
    assert (view["seats"][0]["hand"], view["sheet"][0]["red"]) == (None, 4)


def test_screens_are_lifted_at_the_end_and_the_full_view_adds_the_cards():
    game = arkadia(me=RICH, castle=FLOOR + FLOOR, turns_left=0)
    game.play("worker f5", "done", "end-turn")
    assert (game.view["seats"][0]["gold"], game.view["seats"][0]["hand"]) == (7, None)
    assert game.state.full_view()["seats"][0]["hand"] == [{"building": "farm", "colour": "red"}]


def test_only_its_owner_is_told_a_blind_card():
    game = arkadia(me=RICH, deck=["monastery black"])
    game.play("card farm red", "build f5 f6 f7", "draw deck")
    assert "monastery" in json.dumps(visible_events(game.events, 0))
    assert "monastery" not in json.dumps(visible_events(game.events, 1))


def resampled_hands(game):
    return [Table(game.state.resample(1, seed)).hand(0) for seed in range(20)]


def test_a_face_up_card_is_remembered_until_it_is_played():
    game = arkadia(me=RICH, display=["house black"])
    game.play("card farm red", "build f5 f6 f7", "draw house black", "end-turn")
    assert resampled_hands(game) == [["house black"]] * 20
    game.play("worker k5", "done", "end-turn", "card house black", "build g8 h8", "draw deck")
    assert len({hand[0] for hand in resampled_hands(game)}) > 5


def test_workers_seals_and_gold_behind_a_screen_are_remembered():
    game = arkadia(me=RICH)
    assert Table(game.state.resample(1, 5)).seat(0)["seals"] == colours(red=2)
    assert game.state.knowledge(1) != arkadia(me={**RICH, "gold": 8}).state.knowledge(1)


def test_a_resample_deals_no_card_that_is_in_sight():
    built = [{"card": "mill red", "squares": "a1 a2 b1 b2"}]
    others = [{"hand": ["mill olive"]}]
    game = arkadia(
        me={"hand": ["mill silver"]}, others=others, display=["mill black"], buildings=built
    )
    game.play("card mill silver")
    deck = json.loads(game.state.resample(1, 3).to_json())["deck"]
    assert len(deck) == 36
    assert not [card for card in deck if card.startswith("mill")]


def test_the_observation_is_as_documented():
    game = arkadia(
        me=RICH, workers={"a2": 1}, buildings=[{"card": "house black", "squares": "a1 b1"}]
    )
    values = game.state.observation(1)
    planes = [values[at : at + 192] for at in range(0, 11 * 192, 192)]
    assert [sum(plane) for plane in planes] == [23, 12, 2, 0, 0, 2, 0, 0, 0, 1, 0]
    assert (planes[9][16], len(values)) == (1, 2333)
    assert values[-22:] == [3, 4, 1, 3, 0, 0, 0, 0, 0, 0, 0, 4, 1, *[0] * 9]
