"""Hints and reviews, in both games."""

import json

import pytest

import meeplehall
from meeplehall.bots.planning import Plan
from meeplehall.core.chance import Rng
from meeplehall.review import review_stored_turn, review_turn, summarise
from meeplehall.review.hinting import as_hint
from tests.bots.playing import TABLE_IDS, TABLES, after_turns, play_turn, twin_with_other_secrets

each_table = pytest.mark.parametrize(("game", "options"), TABLES, ids=TABLE_IDS)


@each_table
def test_hints_are_legal_distinct_and_best_first(game, options):
    state = after_turns(game, options, turns=3)
    found = meeplehall.hints(state, seed=1)
    assert len({tuple(hint.moves) for hint in found}) == len(found) == 3
    scores = [hint.expected_score for hint in found]
    assert scores == sorted(scores, reverse=True)
    for hint in found:
        after = state.clone()
        assert not any([after.apply(move) for move in hint.moves][:-1])
        assert json.loads(json.dumps(hint.to_data()))["events"]
        assert hint.ends_turn == (after.turn != state.turn)
        assert_steps_are_what_happens(state.clone(), hint)


def assert_steps_are_what_happens(state, hint):
    for move, step in zip(hint.moves, hint.steps, strict=True):
        assert step["move"] == state.move_name(move)
        assert step["pending"] == state.view(state.to_move).get("pending")
        happened = []
        state.apply(move, happened)
        assert [event for event in happened if event in step["events"]] == step["events"]


@each_table
def test_states_with_the_same_knowledge_get_the_same_hints(game, options):
    state = after_turns(game, options, turns=4)
    twin = twin_with_other_secrets(state)
    assert meeplehall.hints(state, seed=1) == meeplehall.hints(twin, seed=1)


def test_a_hint_does_not_tell_what_its_reveal_will_show():
    board = {"hand": ["funding-car", "funding-ship"], "deck": [], "resources": {"compasses": 3}}
    state = meeplehall.new_game("arnak", seed=1, setup={"players": [board]})
    told = {event["type"] for hint in meeplehall.hints(state, count=20) for event in hint.events}
    assert "discover" in told
    assert not told & {"site-tile", "guardian", "refill"}


def test_a_hint_tells_what_is_sure_to_follow_its_reveal():
    board = {"hand": ["horse"], "deck": ["fear", "hat", "axe"], "resources": {}}
    state = meeplehall.new_game("arnak", seed=1, setup={"players": [board]})
    plan = Plan([state.parse_move("play horse")], 0, 0, 0)
    told = as_hint(state, 0, plan, Rng("deals")).events
    assert [event["type"] for event in told] == ["play", "draw", "gain"]


def test_a_better_plan_after_a_reveal_starts_with_what_was_played():
    board = {"hand": ["funding-car", "funding-ship"], "deck": ["hat"], "idols": 1}
    # In the last round, so that passing loses far more than the idol does.
    board["resources"] = dict.fromkeys(["coins", "compasses", "tablets", "arrowheads"], 4)
    state = meeplehall.new_game("arnak", seed=1, setup={"round": 5, "players": [board]})
    better = review_turn(state, ["idol draw", "pass", "end-turn"], seed=1)["better"]
    assert (better["as_played"], better["moves"][0]) == (1, "idol draw")
    assert [step["move"] for step in better["steps"]] == better["moves"]
    assert [step["move"] for step in better["instead_of"]] == ["pass", "end-turn"]
    assert [event["type"] for event in better["events"][:3]] == ["idol", "draw", "drew"]


@pytest.mark.parametrize(
    ("played", "skipped"),
    [
        (["pass", "end-turn"], False),
        (["discard fear", "pass", "end-turn"], True),
        (["a move of old"], True),
        (["pass"], True),
        (["pass", "end-turn", "pass", "end-turn"], True),
    ],
)
def test_a_stored_turn_that_no_longer_replays_is_skipped(played, skipped):
    state = meeplehall.new_game("arnak", seed=2)
    judged = review_stored_turn(state, played, seed=1)
    assert (judged["skipped"], judged["mistake"]) == (skipped, not skipped)
    assert summarise([judged], state)["rounds"] == [{"round": 1, "points": state.score_breakdown()}]


def test_a_bad_count_is_refused():
    with pytest.raises(meeplehall.BadOption, match="count"):
        meeplehall.hints(meeplehall.new_game("arnak"), count=0)


def test_passing_at_once_with_a_full_hand_is_found():
    state = meeplehall.new_game("arnak", seed=2)
    judged = review_turn(state, ["pass", "end-turn"], seed=1)
    assert judged["mistake"]
    assert judged["loss"] > 5
    assert "pass" not in judged["better"]["moves"]


@each_table
def test_a_turn_is_judged_on_what_was_known_not_on_what_was_hidden(game, options):
    state = after_turns(game, options, turns=2)
    played = meeplehall.hints(state, seed=5)[-1].move_names
    twin = twin_with_other_secrets(state)
    first, second = (review_turn(each, played, seed=1) for each in (state, twin))
    assert [first[key] for key in ("loss", "noise", "better")] == [
        second[key] for key in ("loss", "noise", "better")
    ]


@each_table
def test_a_difference_within_the_noise_is_not_a_mistake(game, options):
    state = after_turns(game, options, turns=1)
    judged = review_turn(state, play_turn(state.clone(), meeplehall.new_bot("expert", 1)), seed=1)
    assert not judged["mistake"]
    assert judged["better"] is None
    assert len(judged["expected"]) == len(state.scores())


def test_a_summary_keeps_each_seats_three_costliest_mistakes_and_the_points_by_round():
    final = meeplehall.new_game("arnak", seed=1)
    turns = [
        {"seat": 0, "round": 1 + index // 3, "points": [index], "loss": loss, "mistake": loss < 9}
        for index, loss in enumerate([2, 5, 9, 3, 4])
    ]
    summary = summarise(turns, final)
    assert summary["costliest"] == [[1, 4, 3], []]
    assert summary["rounds"] == [
        {"round": 1, "points": [3]},
        {"round": 2, "points": final.score_breakdown()},
    ]


def test_a_seat_with_no_turn_to_come_expects_exactly_its_score():
    rich = {"passed": True, "resources": {"coins": 9, "jewels": 9}}
    state = meeplehall.new_game("arnak", seed=1, setup={"round": 5, "players": [rich]})
    assert review_turn(state, [], seed=1)["expected"][0] == state.scores()[0]
