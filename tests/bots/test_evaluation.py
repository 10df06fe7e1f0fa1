from random import Random

import pytest

import meeplehall
from meeplehall.bots.planners import planner_for
from tests.conformance.deals import profile_of
from tests.lab.tables import every_table


@every_table
def test_any_decision_is_evaluated_from_the_seats_knowledge_alone(game, options):
    state, rng = meeplehall.new_game(game, seed=3, **options), Random(3)
    while state.to_move is not None:
        if rng.randrange(4) == 0:
            seat, saved = rng.randrange(state.players), state.to_json()
            found = meeplehall.evaluate(state, seat)
            assert found == meeplehall.evaluate(state.resample(seat, 5), seat)
            assert 0 <= found.win_chance <= 1 and state.to_json() == saved
        state.apply(profile_of(game).eager(state, rng))
    for seat in range(state.players):
        share = (seat in state.winners()) / len(state.winners())
        assert meeplehall.evaluate(state, seat) == meeplehall.Evaluation(
            state.scores()[seat], share
        )


def test_between_actions_it_is_the_networks_forecast():
    state = meeplehall.new_game("arnak", seed=1)
    forecast, found = planner_for("arnak").forecast(state, 1), meeplehall.evaluate(state, 1)
    assert (found.expected_score, found.win_chance) == (
        forecast.expected_score,
        forecast.win_chance,
    )


def test_a_half_paid_action_is_worth_one_of_its_endings():
    state = meeplehall.new_game("arnak", seed=1)
    state.apply(state.parse_move("dig camp-tablets 1"))
    assert state.proposal()
    endings = []
    for move in state.legal_moves():
        paid = state.clone()
        paid.apply(move)
        endings.append(meeplehall.evaluate(paid, 0).expected_score)
    found = meeplehall.evaluate(state, 0).expected_score
    assert found in [pytest.approx(each, abs=0.001) for each in endings]
    assert found != pytest.approx(planner_for("arnak").forecast(state, 0).expected_score, abs=0.001)


def test_a_seat_that_the_game_lacks_is_refused():
    with pytest.raises(meeplehall.BadSeat, match="no seat 2"):
        meeplehall.evaluate(meeplehall.new_game("arkadia"), 2)
