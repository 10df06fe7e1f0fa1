"""What every level promises, in both games."""

import copy
import pickle

import pytest

import meeplehall
from meeplehall.bots import planning_bot
from meeplehall.bots.planners import WEIGHTS, planner_at, planner_for
from meeplehall.bots.planning import Budget
from meeplehall.core.chance import Rng
from tests.bots.playing import (
    TABLE_IDS,
    TABLES,
    after_turns,
    final_scores,
    play_turn,
    twin_with_other_secrets,
)

each_table = pytest.mark.parametrize(("game", "options"), TABLES, ids=TABLE_IDS)


@each_table
@pytest.mark.parametrize("level", meeplehall.BOT_NAMES)
def test_fresh_bots_choose_alike_in_states_with_the_same_knowledge(game, options, level):
    state = after_turns(game, options, turns=4)
    twin = twin_with_other_secrets(state)
    assert meeplehall.new_bot(level, 3).choose(state) == meeplehall.new_bot(level, 3).choose(twin)


@each_table
def test_choosing_leaves_the_state_as_it_was(game, options):
    state = after_turns(game, options, turns=3)
    before = state.to_json()
    meeplehall.new_bot("hard", seed=1).choose(state)
    assert state.to_json() == before


@each_table
def test_a_copy_made_in_mid_plan_goes_on_like_the_original(game, options):
    state, bot = after_turns(game, options, turns=2), meeplehall.new_bot("normal", seed=1)
    state.apply(bot.choose(state))
    copies = [pickle.loads(pickle.dumps(bot)), copy.deepcopy(bot)]
    expected = play_turn(state.clone(), bot)
    assert [play_turn(state.clone(), each) for each in copies] == [expected, expected]


@each_table
def test_a_plan_ends_at_its_first_reveal_or_with_the_turn(game, options):
    state = after_turns(game, options, turns=5)
    plans = planner_for(game).plans(state, "hard", Budget(500), Rng("plans"))
    assert [plan.value for plan in plans] == sorted((plan.value for plan in plans), reverse=True)
    for plan in plans:
        after = state.clone()
        reveals = [after.apply(move) for move in plan.moves]
        assert not any(reveals[:-1])
        assert reveals[-1] or after.turn > state.turn


class CountingPlanner:
    """The real planner, with a note of the budget that each search was given."""

    def __init__(self, game):
        self.planner, self.budgets = planner_for(game), []

    def turn_budget(self, level):
        return self.planner.turn_budget(level)

    def plans(self, state, level, budget, rng):
        self.budgets.append(budget.left)
        return self.planner.plans(state, level, budget, rng)


@pytest.fixture
def searches(monkeypatch):
    counting = CountingPlanner("arnak")
    monkeypatch.setattr(planning_bot, "planner_at", lambda *_: counting)
    return counting.budgets


def digging_position(**holdings):
    """Nothing to buy or discover with, so a turn has several moves and no reveal."""
    board = {"hand": ["fear", "fear"], "deck": [], "resources": {}, **holdings}
    return meeplehall.new_game("arnak", seed=1, setup={"players": [board]})


def test_a_plan_is_kept_while_things_go_as_expected(searches):
    assert len(play_turn(digging_position(), meeplehall.new_bot("normal", seed=1))) > 2
    assert len(searches) == 1


def test_a_plan_is_dropped_after_an_undo(searches):
    state, bot = digging_position(), meeplehall.new_bot("normal", seed=1)
    bot.choose(state)
    assert bot.choose(state) in state.legal_moves()
    assert len(searches) == 2


def test_the_searches_of_one_turn_share_its_budget(searches):
    state, bot = digging_position(), meeplehall.new_bot("hard", seed=1)
    bot.choose(state)
    bot.choose(state)
    assert searches[1] < searches[0] < planner_for("arnak").turn_budget("hard")


@each_table
def test_a_deadline_that_has_passed_still_gives_a_legal_move(game, options):
    state = after_turns(game, options, turns=1)
    assert meeplehall.new_bot("expert", seed=1, deadline=0).choose(state) in state.legal_moves()


def test_a_finished_game_has_no_move_to_choose():
    state = meeplehall.new_game("arnak", seed=1)
    while state.to_move is not None:
        state.apply(state.legal_moves()[0])
    with pytest.raises(meeplehall.IllegalMove, match="over"):
        meeplehall.new_bot("normal").choose(state)


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_shipped_weights_are_small_and_made_for_these_moves(game):
    files = list(WEIGHTS.glob(f"{game}*.npz"))
    assert sum(file.stat().st_size for file in files) < 2_000_000
    made_for = {planner_for(game, file).network.origin["move_space_id"] for file in files}
    assert made_for == {meeplehall.new_game(game).move_space_id}


@pytest.mark.parametrize(
    ("options", "solo"),
    [
        ({"players": 1}, True),
        ({"players": 1, "side": "snake", "difficulty": 10}, True),
        ({"players": 2}, False),
        ({"players": 1, "leaders": "random"}, False),
        ({"players": 1, "track": "monkey"}, False),
        ({"players": 1, "expansion": True}, False),
        ({"players": 1, "red_staff": True}, False),
    ],
)
def test_the_solo_weights_judge_only_the_games_that_they_learned(options, solo):
    state = meeplehall.new_game("arnak", seed=1, **options)
    assert planner_at(state).network.origin.get("solo", False) is solo


def test_guard_match_normal_scores_well_at_arnak():
    scores = [each for seed in range(6) for each in final_scores("arnak", ["normal"] * 2, seed)]
    assert sum(scores) / len(scores) > 50
