import json

import pytest

import meeplehall
from meeplehall import BadOption, BadSetup
from tests.games.arnak.content.leaders.leading import LEADERS, dealt_to, led_by
from tests.games.arnak.table import amount, dealt

DECKS = {
    "captain": "funding-car:car piloting:plane transmission:ship hidden-fear:boot",
    "falconer": "funding-car:car falconry:car animal-bond:ship tracking:ship",
    "baroness": "connections:ship research-notes:car resourcefulness:plane special-delivery:plane",
    "professor": "funding-ship:ship preservation:ship arnakology:car linguistics:car",
    "explorer": "funding-ship:ship hike:ship cartography:car scouting:car",
    "mystic": "divine-guidance:car meditation:ship worldly-goods:car blindsight:ship",
}


def boards(game):
    return [player["board"] for player in game.view["players"]]


@pytest.mark.parametrize("leader", LEADERS)
def test_the_deck_is_the_leaders_four_cards_and_two_fear(leader):
    game = dealt_to(leader)
    cards = game.state.catalogue()["cards"]
    own = [name for name in game.me.owned if name != "fear"]
    assert {f"{name}:{'+'.join(cards[name]['travel'])}" for name in own} == set(
        DECKS[leader].split()
    )
    assert game.me.owned.count("fear") == (3 if leader == "mystic" else 2)
    assert game.me.sheet["cards"] == (-2 if leader == "captain" else 0)


def test_starting_resources_go_by_turn_order():
    game = dealt(4, leaders=["mystic", "baroness", "professor", "captain"])
    assert [game.seat(seat).resources for seat in range(4)] == [
        amount("2 coins"),
        amount("1 coin, 1 compass"),
        amount("2 coins, 1 compass"),
        amount("1 coin, 2 compasses"),
    ]


@pytest.mark.parametrize("given", ["Captain, MYSTIC", "captain mystic", ("captain", "mystic")])
def test_leaders_are_named_in_seat_order(given):
    game = dealt(leaders=given)
    assert boards(game) == game.state.options["leaders"] == ["captain", "mystic"]


def test_leaders_at_random_differ_and_follow_from_the_seed():
    draws = [boards(dealt(4, seed, leaders="random")) for seed in range(30)]
    assert all(len(set(draw)) == 4 for draw in draws)
    assert {draw[0] for draw in draws} == set(LEADERS)
    assert boards(dealt(4, 0, leaders="random")) == draws[0]
    assert dealt(leaders="random").state.options["leaders"] == "random"


def test_a_seat_left_to_chance_never_gets_a_leader_that_is_named():
    draws = [boards(dealt(2, seed, leaders=["random", "mystic"])) for seed in range(40)]
    assert {tuple(draw) for draw in draws} == {(other, "mystic") for other in LEADERS[:-1]}


def test_the_move_numbers_do_not_depend_on_who_is_drawn():
    games = [dealt(2, seed, leaders="random").state for seed in range(8)]
    assert len({(state.move_space_id, len(state.observation(0))) for state in games}) == 1


@pytest.mark.parametrize(
    ("given", "message", "reason"),
    [
        (["captain", "pirate"], "cannot be 'pirate'; allowed values: captain, falc", None),
        (["mystic", "mystic"], "names mystic twice", {"code": "repeated", "value": "mystic"}),
        ("captain", "each seat, so 2, but has 1", {"code": "seat-count", "named": 1, "players": 2}),
        (["captain", None], "cannot be None", None),
        ({"captain", "mystic"}, "in seat order", None),
        (True, "must be a list", None),
    ],
)
def test_wrong_leaders_are_refused_with_the_cause(given, message, reason):
    with pytest.raises(BadOption, match=message) as caught:
        meeplehall.new_game("arnak", leaders=given)
    assert reason is None or caught.value.reason == reason


@pytest.mark.parametrize("none", [None, [], "", "none"])
def test_with_no_leaders_the_game_is_the_base_game(none):
    state = meeplehall.new_game("arnak", seed=1, leaders=none, red_staff=False)
    assert state.to_json() == meeplehall.new_game("arnak", seed=1).to_json()
    assert json.loads(state.to_json())["format"] == 1


@pytest.mark.parametrize(
    ("leader", "given", "cause"),
    [
        ("captain", {"hand": ["hike"]}, "hike belongs to another player board"),
        ("captain", {"pieces": {"eagle": 1}}, "eagle"),
        ("falconer", {"pieces": {"eagle": 5}}, "eagle"),
        ("falconer", {"pieces": {"guardians": ["guardian-1"]}}, "no discovery"),
        ("professor", {"pieces": {"archive": ["whip"]}}, "only artifacts"),
        ("professor", {"pieces": {"suitcase": {"coins": 1}}}, "coins"),
        ("explorer", {"spaces": ["camp-coins 1", "camp-jewel 1"]}, "spaces"),
    ],
)
def test_a_setup_that_does_not_fit_the_leader_is_refused(leader, given, cause):
    with pytest.raises(BadSetup, match=cause):
        led_by(leader, **given)


def test_the_catalogue_says_what_is_unverified():
    catalogue = dealt(leaders="random").state.catalogue()
    assert catalogue["unverified"]["cards"] == ["research-notes"]
    blue = {
        each["name"] for board in catalogue["boards"].values() for each in board["blue_effects"]
    }
    assert blue - set(catalogue["unverified"]["blue_effects"]) == {"falconer", "mystic"}
