"""The chance of winning, and the points expected by category."""

import pytest

import meeplehall
from meeplehall.bots.forecast import chance_of_winning
from meeplehall.bots.planners import planner_for
from meeplehall.bots.planning import Budget
from meeplehall.core.chance import Rng
from tests.bots.playing import TABLE_IDS, TABLES, after_turns, twin_with_other_secrets

each_table = pytest.mark.parametrize(("game", "options"), TABLES, ids=TABLE_IDS)


def test_a_lead_of_one_spread_wins_five_times_in_six():
    assert [round(chance_of_winning(lead, 8), 2) for lead in (-8, 0, 8)] == [0.16, 0.5, 0.84]


@each_table
def test_a_forecast_adds_up_and_rests_on_knowledge_alone(game, options):
    state, planner = after_turns(game, options, turns=6), planner_for(game)
    forecast = planner.forecast(state, state.to_move)
    assert list(forecast.points) == planner.categories()
    assert sum(forecast.points.values()) == pytest.approx(forecast.expected_score)
    assert forecast == planner.forecast(twin_with_other_secrets(state), state.to_move)


@each_table
def test_a_plan_leads_by_about_what_the_forecast_says(game, options):
    state, planner = after_turns(game, options, turns=6), planner_for(game)
    plans = planner.plans(state, "hard", Budget(500), Rng("lead"))
    assert plans[0].lead == pytest.approx(planner.forecast(state, state.to_move).lead, abs=5)
    assert plans[0].lead > plans[-1].lead


def test_the_chances_follow_the_table():
    def forecasts(**setup):
        state = meeplehall.new_game("arnak", seed=1, setup=setup or None)
        return [planner_for("arnak").forecast(state, seat) for seat in range(2)]

    even = forecasts()
    assert all(0.35 < each.win_chance < 0.65 for each in even)
    assert even[0].points["research"] > 15
    ahead, behind = forecasts(round=5, players=[{"glass": "7a", "notebook": "6a"}, {}])
    assert ahead.win_chance > 0.95
    assert behind.win_chance < 0.05
    assert ahead.spread < even[0].spread


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_a_finished_game_is_forecast_as_it_ended(game):
    state, bot = meeplehall.new_game(game, seed=1), meeplehall.new_bot("random", seed=1)
    while state.to_move is not None:
        state.apply(bot.choose(state))
    forecasts = [planner_for(game).forecast(state, seat) for seat in range(2)]
    assert [each.expected_score for each in forecasts] == state.scores()
    assert [seat for seat in range(2) if forecasts[seat].win_chance] == state.winners()
