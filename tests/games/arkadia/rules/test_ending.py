"""The last round, skipping, and the final score."""

import pytest

from tests.games.arkadia.table import FLOOR, arkadia, owing_pieces

ALMOST_BUILT = FLOOR + FLOOR[:9]
STUCK = {"hand": [], "workers": 0}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_after_floor_2_everyone_has_one_more_turn_and_its_builder_is_last(players):
    game = owing_pieces(1, players=players, castle=ALMOST_BUILT)
    game.play("castle olive 10", "banner", "end-turn")
    order = []
    while game.state.to_move is not None:
        order.append(game.state.to_move)
        game.play(game.offered("worker")[0], "done", "end-turn")
    assert order == [*range(1, players), 0]
    assert (game.view["ending"], game.offered()) == ("castle", [])


def test_floor_1_does_not_start_the_last_round():
    game = owing_pieces(1, castle=FLOOR[:9])
    game.play("castle olive 10")
    assert game.view["turns_left"] is None


def test_without_the_last_round_the_game_ends_with_the_turn_that_fills_floor_2():
    game = owing_pieces(2, castle=ALMOST_BUILT, options={"last_round": False})
    game.play("castle olive 10", "castle red 2", "banner")
    assert game.state.winners() == []
    game.play("end-turn")
    assert (game.state.to_move, game.state.scores()) == (None, [2 * 4 + 2 * 2, 0])


def test_remaining_seals_are_sold_at_the_closing_prices_and_most_gold_wins():
    me = {"seals": {"red": 2, "black": 1}, "gold": 5}
    game = arkadia(me=me, others=[{"gold": 12}], castle=FLOOR + FLOOR, turns_left=0)
    game.play("worker f5", "done", "end-turn")
    assert (game.state.scores(), game.state.winners()) == ([13, 12], [0])
    sheet = {"sales": 5, "red": 6, "olive": 0, "black": 2, "silver": 0}
    assert game.state.score_breakdown()[0] == game.view["sheet"][0] == sheet
    assert [(sale["gold"], sale["total"]) for sale in game.told("final-sale")] == [(8, 13), (0, 12)]


def test_a_tie_is_shared():
    others = [{"gold": 5}, {"seals": {"red": 2}}]
    game = arkadia(3, me={"gold": 6}, others=others, castle=FLOOR + FLOOR, turns_left=0)
    game.play("worker f5", "done", "end-turn")
    assert game.state.winners() == [0, 2]


def test_a_player_who_can_do_neither_action_skips_and_may_still_use_a_banner():
    game = arkadia(me=STUCK)
    assert game.offered() == ["skip"]
    game.play("skip")
    assert game.offered() == ["end-turn", "banner"]


def test_a_neutral_worker_is_enough_to_forbid_a_skip():
    assert arkadia(me={**STUCK, "neutrals": 1}).refusal("skip") == {"code": "can-act"}


def test_workers_with_nowhere_to_stand_do_not_prevent_a_skip():
    ring = dict.fromkeys(arkadia().view["lot"]["open"], "neutral")
    assert arkadia(me={"hand": []}, workers=ring).offered() == ["skip"]


def test_the_game_ends_and_is_scored_when_everyone_skips_without_a_banner():
    game = arkadia(3, me={**STUCK, "gold": 3}, others=[{**STUCK, "seals": {"red": 2}}, STUCK])
    game.play(*["skip", "end-turn"] * 2, "skip")
    assert game.state.previews()["end-turn"] == {"ends_game": True}
    game.play("end-turn")
    assert game.events[-1] == {
        "type": "game-over",
        "ending": "stalled",
        "scores": [3, 4, 0],
        "winners": [1],
    }


def test_a_banner_starts_the_count_of_skips_again():
    ring = dict.fromkeys(arkadia().view["lot"]["open"], "neutral")
    game = arkadia(me=STUCK, others=[STUCK], workers=ring)
    game.play("skip", "end-turn", "skip", "banner", "end-turn", "skip", "end-turn")
    assert game.state.to_move == 1
    game.play("skip", "end-turn")
    assert game.state.to_move is None


@pytest.mark.parametrize("action", [["worker f5", "done"], ["card house red", "build f5 f6"]])
def test_an_action_starts_the_count_of_skips_again(action):
    other = {"hand": ["house red"], "workers": 1}
    game = arkadia(me=STUCK, others=[other], display=[], deck_size=0)
    game.play("skip", "end-turn", *action, "end-turn", "skip", "end-turn")
    assert game.state.to_move == 1


def test_skipped_turns_count_in_the_last_round():
    game = owing_pieces(1, castle=ALMOST_BUILT, others=[STUCK])
    game.play("castle olive 10", "end-turn", "skip", "end-turn", "worker f5", "done", "end-turn")
    assert game.view["ending"] == "castle"
