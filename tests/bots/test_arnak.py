"""What Arnak's planner sees and does."""

import random

import pytest

import meeplehall
from meeplehall.bots.arnak.lines import Judge
from meeplehall.bots.arnak.round_search import RestOfRound
from meeplehall.bots.arnak.turn_search import Deals
from meeplehall.bots.planners import planner_for
from meeplehall.bots.planning import Budget
from meeplehall.bots.positions import Positions
from meeplehall.core.chance import Rng
from tests.bots.playing import play_turn

PLENTY = dict.fromkeys(["coins", "compasses", "tablets", "arrowheads", "jewels"], 6)


def written(state, seat):
    positions = Positions()
    planner_for("arnak").write_position(state, seat, positions)
    return positions


def rich_positions(players, side):
    """Every decision of a game in which rich players choose at random and rarely pass."""
    setup = {"players": [{"resources": PLENTY}] * players}
    state = meeplehall.new_game("arnak", players=players, seed=players, side=side, setup=setup)
    chance, passing = random.Random(players), state.parse_move("pass")
    while state.to_move is not None:
        yield state
        state.apply(chance.choice([m for m in state.legal_moves() if m != passing] or [passing]))


@pytest.mark.parametrize(("players", "side"), [(1, "bird"), (2, "snake")])
def test_features_hold_no_secret_and_count_the_points_on_the_sheet(players, side):
    for state in rich_positions(players, side):
        seat, positions = state.to_move, written(state, state.to_move)
        assert positions.words == written(state.resample(seat, 1), seat).words
        if "pass" in state.previews():
            fear_due = state.previews()["pass"]["fear"]
            assert positions.points[0] == state.scores()[seat] - fear_due


@pytest.mark.parametrize(("players", "side"), [(1, "snake"), (2, "bird")])
def test_it_can_take_over_at_any_decision(players, side):
    for state in rich_positions(players, side):
        plan = planner_for("arnak").plans(state, "easy", Budget(0), Rng("anywhere"))[0]
        after = state.clone()
        reveals = [after.apply(move) for move in plan.moves]
        assert not any(reveals[:-1])
        assert reveals[-1] or after.turn > state.turn or after.to_move is None


def last_round(**board):
    holdings = {"hand": [], "deck": [], "resources": {}, **board}
    setup = {"round": 5, "players": [holdings, {"passed": True}]}
    return meeplehall.new_game("arnak", seed=1, setup=setup)


def test_it_funds_the_temple_with_free_actions_before_the_game_ends():
    state = last_round(glass="7a", hand=["funding-car", "exploration-car"], resources={"jewels": 1})
    bot, names = meeplehall.new_bot("hard", seed=1), []
    while state.to_move is not None:
        names += play_turn(state, bot)
    assert "research glass temple" in names


def test_a_reply_takes_the_temples_best_space_from_a_plan_that_puts_it_off():
    temple_cost = {"coins": 1, "compasses": 1, "jewels": 1}
    board = {"glass": "7a", "hand": ["fear"], "deck": [], "resources": temple_cost}
    setup = {"round": 5, "players": [board, {**board, "hand": []}]}
    state = meeplehall.new_game("arnak", seed=1, setup=setup)
    digging = [state.parse_move(name) for name in ("dig camp-coins 1", "spend fear")]

    def value(replies):
        judge = Judge(planner_for("arnak").network, state.position, Budget(0))
        return RestOfRound(judge, Deals(state.position, Rng("deals")), 4, replies).play_out(
            digging, 0
        )

    assert value(replies=True) < value(replies=False) - 1


def test_orders_of_free_actions_that_reach_one_position_are_judged_once():
    def positions_judged(hand):
        state = last_round(hand=hand, spaces=["camp-coins 1", "camp-tablets 1"])
        budget = Budget(0)
        planner_for("arnak").plans(state, "expert", budget, Rng("orders"))
        return -budget.left

    # Four cards can be played in 64 orders, counting the unfinished ones.
    four = ["funding-car", "funding-ship", "exploration-car", "exploration-ship"]
    assert positions_judged(four[:1]) < positions_judged(four) < 64
