"""The names of an observation's values, and the text boards."""

from random import Random

import pytest

import meeplehall
from tests.conformance.deals import profile_of
from tests.lab.tables import every_table


def states(game, options, every=9):
    state, rng = meeplehall.new_game(game, seed=2, **options), Random(2)
    while state.to_move is not None:
        if rng.randrange(every) == 0:
            yield state
        state.apply(profile_of(game).eager(state, rng))
    yield state


def named(state, seat):
    return dict(zip(state.observation_names(), state.observation(seat), strict=True))


def block(values, prefix):
    found = (name for name in values if name.startswith(f"{prefix}/"))
    return sorted(name[len(prefix) + 1 :] for name in found for _ in range(values[name]))


@every_table
def test_each_value_has_one_name_throughout_a_game(game, options):
    names = meeplehall.new_game(game, seed=0, **options).observation_names()
    assert len(set(names)) == len(names)
    for state in states(game, options, every=40):
        assert state.observation_names() == names
        assert len(state.observation(0)) == len(names)
        assert list(state.observation_bytes(0)) == state.observation(0)


def test_arnaks_names_say_what_the_view_says():
    for state in states("arnak", {"players": 3}):
        values, view = named(state, 1), state.view(1)
        assert block(values, "hand") == sorted(view["private"][1]["hand"])
        assert block(values, "pending") == ([view["pending"]["do"]] if view["pending"] else [])
        for offset, player in enumerate(view["players"][1:] + view["players"][:1]):
            seat = f"seat+{offset}"
            assert {x: values[f"{seat}/{x}"] for x in player["resources"]} == player["resources"]
            assert block(values, f"{seat}/glass") == [player["glass"]]
            assert block(values, f"{seat}/play_area") == sorted(player["play_area"])
            for count in ("idols", "filled_slots", "hand_count", "deck_count", "passed"):
                assert values[f"{seat}/{count}"] == player[count]
        for name, site in view["sites"].items():
            for piece in ("tile", "guardian", "idol"):
                assert block(values, f"{name}/{piece}") == [site[piece]] * bool(site[piece])


def test_arkadias_names_say_what_the_view_says():
    for state in states("arkadia", {}):
        values, view = named(state, 1), state.view(1)
        own = [each["square"] for each in view["workers"] if each["seat"] == 1]
        assert block(values, "worker/seat+0") == sorted(own)
        assert block(values, "lot") == sorted(view["lot"]["squares"])
        assert {colour: values[f"prices/{colour}"] for colour in view["prices"]} == view["prices"]
        assert values["seat+0/gold"] == view["seats"][1]["gold"]
        assert values["seat+1/screen_open"] == (state.to_move is None)


@every_table
def test_a_text_board_fits_a_terminal_and_shows_no_secret(game, options):
    for state in states(game, options):
        text = state.render(0)
        assert text == state.resample(0, 1).render(0)
        assert state.render() == state.resample(0, 1).render()
        assert max(map(len, text.splitlines())) <= 100
        assert not any(raw in text for raw in ("None", "{", "True", "'red'"))
    assert "game over, won by" in text.splitlines()[0]


def test_the_boards_show_the_pieces():
    arnak = meeplehall.new_game("arnak", seed=1)
    hand = ", ".join(arnak.view(0)["private"][0]["hand"])
    assert hand in arnak.render(0) and hand not in arnak.render()
    arkadia = meeplehall.new_game("arkadia", seed=7, lot="g5")
    arkadia.apply(arkadia.parse_move("worker g4"))
    rows = {line[:2].strip(): line for line in arkadia.render().splitlines()[2:15]}
    column = rows[""].index("g")
    assert (rows["4"][column], rows["5"][column - 1 : column + 2]) == ("0", "[r]")
    with pytest.raises(meeplehall.BadSeat):
        arkadia.render(2)
