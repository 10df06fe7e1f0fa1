"""The deal, the passing of rounds, scoring, and the house rules."""

from collections import Counter
from random import Random

import pytest

import meeplehall
from meeplehall import BadOption
from tests.games.arnak.profile import eager
from tests.games.arnak.table import CAMPS, PLACES, amount, arnak, dealt, gold, silver

STARTING_DECK = "exploration-car exploration-ship fear fear funding-car funding-ship"
GUARDED = {
    "lower-a": {"tile": "i-2", "guardian": "guardian-1"},
    "lower-b": {"tile": "i-3", "guardian": "guardian-2"},
    "lower-c": {"tile": "i-4"},
}


def blocked_camps(game):
    return [camp for camp in CAMPS if game.site(camp).spaces == [None, "blocked"]]


@pytest.mark.parametrize(("players", "blocked"), [(1, 5), (2, 5), (3, 3), (4, 0)])
def test_the_deal_depends_on_the_player_count(players, blocked):
    game = dealt(players)
    assert len(game.saved["blocked"]) == blocked
    assert all(space.endswith(" 2") for space in game.saved["blocked"])
    assert set(game.view["temple"]["stacks"].values()) == {max(players, 2)}
    assert game.view["fear_supply"] == 19 - 2 * players


def test_three_players_block_camps_at_random():
    assert len({tuple(blocked_camps(dealt(3, seed))) for seed in range(10)}) > 3


def test_each_player_starts_alike_but_for_resources():
    game = dealt(4)
    purses = ["2 coins", "1 coin, 1 compass", "2 coins, 1 compass", "1 coin, 2 compasses"]
    for seat, purse in enumerate(purses):
        player = game.seat(seat)
        assert (player.resources, player.at_home, len(player.hand)) == (amount(purse), 2, 5)
        assert sorted(player.hand + player.deck) == STARTING_DECK.split()
        assert player.glass == player.notebook == "start"
    assert game.state.to_move == 0 and game.view["options"]["side"] == "bird"


def test_the_island_starts_undiscovered_with_its_idols():
    game = dealt()
    assert [game.site(place).idol_count for place in PLACES] == [1] * 8 + [2] * 4
    assert [stack["count"] for stack in game.view["site_stacks"]] == [10, 6]
    assert game.view["guardians_left"] == 15


def test_idols_and_bonus_tiles_come_from_the_box():
    most_idols = Counter()
    for seed in range(25):
        saved = dealt(4, seed).saved
        most_idols |= Counter(saved["site_idols"].values())
        face_up = [tile for tiles in saved["bonus_tiles"].values() for tile in tiles]
        bonus = Counter(face_up + saved["temple_bonus"] + saved["unseen_bonus"])
        assert bonus == dict.fromkeys(["coin", "compass", "tablet", "draw", "exile", "upgrade"], 3)
    assert most_idols == Counter(coin=3, compass=3, tablet=3, exile=3, upgrade=2, refresh=2)


@pytest.mark.parametrize(
    ("side", "players", "rescue", "stacks"),
    [
        ("bird", 3, 0, [4, 4, 4]),
        ("snake", 1, 2, [3, 3, 4]),
        ("snake", 2, 2, [3, 3, 4]),
        ("snake", 3, 3, [3, 3, 3]),
        ("snake", 4, 4, [3, 3, 2]),
    ],
)
def test_assistant_stacks(side, players, rescue, stacks):
    view = arnak(players, side=side).view
    assert (view["rescue"]["count"], [each["count"] for each in view["supply"]]) == (rescue, stacks)


def test_over_five_rounds_the_staff_moves_right_and_the_start_passes_left():
    game = dealt(3)
    for number in range(1, 6):
        view = game.view
        assert (view["round"], view["to_move"]) == (number, (number - 1) % 3)
        assert (len(view["artifacts"]["row"]), len(view["items"]["row"])) == (number, 6 - number)
        game.finish_round()
    assert game.state.to_move is None


def test_the_cards_beside_the_staff_are_exiled_between_rounds():
    items, artifacts = ["horse", "hat", "axe", "rope", "dog"], ["mortar", "sundial", "war-club"]
    view = arnak(items=items, artifacts=artifacts).finish_round().view
    assert view["exiled"] == ["horse", "mortar"]
    assert (view["items"]["row"], view["artifacts"]["row"]) == (items[1:], artifacts[1:])


def test_archaeologists_return_and_each_brings_fear_from_a_guardian():
    game = arnak(
        spaces=["lower-a 1", "lower-b 1"], others=[{"spaces": ["lower-c 1"]}], sites=GUARDED
    ).finish_round()
    assert (game.me.owned, game.me.at_home) == (["fear", "fear"], 2)
    assert game.seat(1).owned.count("fear") == 2 and game.site("lower-a").guardian == "guardian-1"


def test_a_short_fear_supply_goes_in_turn_order():
    game = arnak(
        first_seat=1,
        fear_supply=1,
        spaces=["lower-a 1"],
        others=[{"spaces": ["lower-b 1"]}],
        sites=GUARDED,
    ).finish_round()
    assert (game.me.fear_tiles, game.seat(1).fear_tiles) == (1, 0)


def test_after_round_5_fear_is_taken_and_the_game_goes_straight_to_scoring():
    game = arnak(round=5, hand=["axe"], spaces=["lower-a 1"], sites=GUARDED)
    game.play("pass", "end-turn", "pass", "end-turn")
    assert game.state.to_move is None and game.me.sheet["fear"] == -1


def test_each_card_in_hand_is_kept_or_discarded_and_the_hand_is_filled_to_five():
    deck = ["dog", "hat", "horse", "rope", "tent"]
    game = arnak(hand=["axe", "fear"], deck=deck, others=[{"hand": []}])
    game.play("pass", "end-turn", "pass", "end-turn")
    assert game.moves == {"discard axe", "discard fear", "keep-rest"}
    me = game.play("discard fear", "keep-rest").me
    assert (me.hand, me.deck) == (["axe", *deck[:4]], ["tent", "fear"])


def test_nobody_is_asked_what_to_keep_from_an_empty_hand():
    game = arnak(others=[{"hand": []}]).play("pass", "end-turn", "pass", "end-turn")
    assert (game.view["round"], game.pending) == (2, "main-action")


def test_a_hand_of_more_than_five_may_be_kept():
    assert len(arnak(hand=["fear"] * 6, deck=["axe"]).finish_round().me.hand) == 6


def test_the_play_area_is_shuffled_under_the_items_bought_this_round():
    played, orders = ["axe", "dog", "rope"], set()
    for seed in range(6):
        game = arnak(seed=seed, hand=["fear"] * 5, play_area=played, items=["hat"])
        deck = game.play("buy hat").finish_round().me.deck
        assert deck[0] == "hat" and sorted(deck[1:]) == played
        orders.add(tuple(deck))
    assert len(orders) > 1


def test_assistants_are_refreshed_between_rounds():
    game = arnak(assistants=[silver("banker", False), gold("scribe", False)]).finish_round()
    assert game.me.assistants == [silver("banker"), gold("scribe")]


def test_the_score_sheet():
    game = arnak(
        glass="6a",
        notebook="4b",
        temple_tiles=[2, 11],
        idols=2,
        filled_slots=1,
        guardians=["guardian-1", {"name": "guardian-2", "boon_used": True}],
        hand=["aeroplane", "fear"],
        deck=["treasure-chest", "funding-car"],
        play_area=["hat", "fear"],
        fear_tiles=1,
    )
    sheet = {"research": 12 + 4, "temple": 13, "idols": 9, "slots": 2 + 3 + 4, "guardians": 10}
    assert game.state.score_breakdown()[0] == sheet | {"cards": 3 + 3 + 1, "fear": -2 - 2}
    assert game.state.scores()[0] == 60


@pytest.mark.parametrize(
    ("me", "other", "arrivals", "winners"),
    [
        ({"glass": "temple"}, {"temple_tiles": [2, 11, 11]}, [0], [1]),
        ({"glass": "temple", "temple_tiles": [2]}, {"glass": "temple"}, [1, 0], [1]),
        (
            {"glass": "temple", "idols": 1},
            {"glass": "7a", "notebook": "7a"},
            [0],
            [0],
        ),
        ({"glass": "3a", "temple_tiles": [2]}, {"glass": "4a"}, [], [1]),
        ({"glass": "2a", "notebook": "2a", "idols": 1}, {"glass": "3a", "hand": ["axe"]}, [], [1]),
        ({"glass": "3a", "notebook": "3a"}, {"glass": "4a"}, [], [0, 1]),
    ],
)
def test_most_points_win_then_the_first_at_the_temple_then_research(me, other, arrivals, winners):
    game = arnak(round=5, others=[{"hand": []} | other], arrivals=arrivals, **me).finish_round()
    assert game.state.winners() == winners


@pytest.mark.parametrize("arrowheads", [1, 2])
def test_the_arrowhead_camp_house_rule(arrowheads):
    game = arnak(arrowhead_camp=arrowheads, hand=["fear"]).play(
        "dig camp-arrowhead 1", "spend fear"
    )
    assert game.gained == amount(f"{arrowheads} arrowheads")


@pytest.mark.parametrize("players", [1, 4])
@pytest.mark.parametrize("count", range(6))
def test_the_blocked_camps_house_rule(players, count):
    assert len(dealt(players, blocked_camps=count).saved["blocked"]) == count


@pytest.mark.parametrize(
    ("players", "options", "cause"),
    [
        (2, {"side": "fish"}, "allowed values: bird, snake"),
        (1, {"difficulty": 11}, "allowed values: 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10"),
        (2, {"arrowhead_camp": 3}, "allowed values: 1, 2"),
        (1, {"rival_guardian_row": "middle"}, "allowed values: highest, lowest"),
        (1, {"red_tiles": ["dig"]}, "discover, research, overcome, item, artifact"),
        (1, {"red_tiles": ["item"], "difficulty": 3}, "give only one"),
        (2, {"difficulty": 1}, "needs players=1"),
    ],
)
def test_a_wrong_option_is_refused_with_the_allowed_values(players, options, cause):
    with pytest.raises(BadOption, match=cause):
        dealt(players, **options)


def what_came_up(seed, style):
    """The order in which each shared pile gave up its pieces."""
    state, events = meeplehall.new_game("arnak", 1, seed, difficulty=3), []
    while state.to_move is not None:
        move = eager(state, style)
        # These two rightly change the order of a stack.
        if "guiding" not in state.move_name(move):
            state.apply(move, events)
    piles = {"item": [], "artifact": [], "i": [], "ii": [], "guardian": [], "rival": []}
    cards = meeplehall.games.get_game("arnak").catalogue()["cards"]
    for event in events:
        if event["type"] in ("refill", "show"):
            pile = piles[cards[event["card"]]["kind"]]
            pile += [event["card"]] * (event["card"] not in pile)
        elif event["type"] == "site-tile":
            piles[event["what"].split("-")[0]].append(event["what"])
        elif event["type"] in ("guardian", "rival"):
            piles[event["type"]].append(event.get("guardian") or event["tile"])
    return piles


@pytest.mark.parametrize("seed", range(3))
def test_one_seed_gives_one_market_island_and_rival_whatever_is_played(seed):
    one, other = what_came_up(seed, Random(1)), what_came_up(seed, Random(2))
    assert one != other and len(one["rival"]) == 49
    for name, pile in one.items():
        shared = min(len(pile), len(other[name]))
        assert shared > 0 and pile[:shared] == other[name][:shared], name
