"""Ranking every action, and judging one plan."""

import pytest

import meeplehall
from meeplehall.bots.planning import Plan
from meeplehall.core.chance import Rng
from meeplehall.review import judge, rank, review_turn
from meeplehall.review.coach import coach_for
from tests.bots.playing import after_turns, twin_with_other_secrets
from tests.review.test_reasons import LAST_TURN, ONE_GAP, house_with_one_gap, last_round


def by_action(state):
    actions = rank(state).actions
    behind = [each["behind"] for each in actions]
    assert behind == sorted(behind) and behind[0] == 0
    for each in actions:
        after = state.clone()
        revealed = [after.apply(after.parse_move(name)) for name in each["moves"]]
        assert not any(revealed[:-1]) and each["action"] in each["moves"]
        assert revealed[-1] or after.turn != state.turn or after.to_move is None
    return {each["action"]: each for each in actions}


def test_arnak_ranks_every_main_action_and_those_that_free_actions_pay_for():
    state = last_round({"hand": ["exploration-car", "funding-car"], "resources": {"compasses": 2}})
    legal = set(map(state.move_name, state.legal_moves()))

    ranked = by_action(state)

    assert set(ranked) >= {name for name in legal if not name.startswith("play")}
    discoveries = [name for name in ranked if name.startswith("discover")]
    assert discoveries and not legal.intersection(discoveries)
    assert {ranked[name]["moves"][0] for name in discoveries} == {"play exploration-car"}


def test_arkadia_ranks_every_card_and_square_and_then_every_place_for_the_card():
    state = house_with_one_gap({"hand": ["mill red"]}, **LAST_TURN)
    for move in ("card mill red", None):
        ranked = by_action(state)
        assert set(ranked) == set(map(state.move_name, state.legal_moves()))
        if move:
            state.apply(state.parse_move(move))


def test_a_plans_workers_rank_alike_whichever_is_placed_first():
    setup = {"buildings": ONE_GAP["buildings"], "seats": [{"hand": [], "workers": 6}]}
    state = meeplehall.new_game("arkadia", seed=1, lot="g5", setup=setup)
    plan = Plan(
        list(map(state.parse_move, ["worker f4", "worker g3", "done", "end-turn"])), 7, 1, 2
    )

    others = coach_for(state).other_plans(state, [plan], Rng("deals"))

    (twin,) = (each for each in others if state.move_name(each.moves[0]) == "worker g3")
    assert (sorted(twin.moves), twin.value, twin.lead) == (sorted(plan.moves), 7, 2)
    for move in twin.moves:
        state.apply(move)
    assert state.to_move == 1


def test_on_the_last_turn_scores_are_exact_and_a_sure_win_is_sure():
    state = house_with_one_gap({"hand": [], "gold": 50}, **LAST_TURN)
    for each in by_action(state).values():
        after = state.clone()
        for name in each["moves"]:
            after.apply(after.parse_move(name))
        assert (each["expected_score"], each["win_chance"]) == (after.scores()[0], 1)


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_the_same_knowledge_gets_the_same_ranking(game):
    state = after_turns(game, {"players": 2}, turns=5)
    assert rank(state) == rank(twin_with_other_secrets(state))


def test_a_plan_is_finished_if_it_is_short_and_accepted_only_if_it_loses_little():
    state = house_with_one_gap({"hand": [], "seals": {"red": 9}}, **LAST_TURN)
    good = judge(state, ["worker i4"])
    bad = judge(state, ["worker i4", "done", "castle olive 1", "end-turn"])

    assert (good.accepted, good.plan.move_names[-1]) == (True, "end-turn")
    # Eleven red seals against two, at a price of 1 in place of 3.
    assert (bad.accepted, bad.cost["points"], bad.cost["lead"]) == (False, 22, 18)
    assert bad.best.expected_score - bad.plan.expected_score == 22
    assert (bad.best.reasons[0]["kind"], bad.best.reasons[0]["favours"]) == ("price", "plan")
    assert bad.plan.reasons[0] == bad.best.reasons[0] | {"favours": "alternative"}


def test_the_board_gives_a_mistake_the_reviews_cost_and_a_retry_accepts_its_answer():
    state = meeplehall.new_game("arnak", seed=2)
    (mistake,) = review_turn(state, ["pass", "end-turn"], seed=1)["findings"]

    again, answer = (
        judge(state, mistake[plan]["moves"], 1, mistake) for plan in ("played", "better")
    )

    assert judge(state, ["pass", "end-turn"], seed=1).cost == again.cost == mistake["cost"]
    assert (again.accepted, answer.accepted, answer.cost["lead"]) == (False, True, 0)
