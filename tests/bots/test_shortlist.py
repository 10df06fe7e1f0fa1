"""The learned choice of the Arnak actions that a search tries."""

from dataclasses import replace

import pytest

import meeplehall
from meeplehall.bots.arnak.candidates import actions
from meeplehall.bots.arnak.gains import gains_of
from meeplehall.bots.arnak.lines import Judge, Line
from meeplehall.bots.arnak.shortlist import action_values, has_a_choice, shortlist
from meeplehall.bots.arnak.topics import TOPICS, topic_of
from meeplehall.bots.planners import planner_for
from meeplehall.bots.planning import Budget

NETWORK = planner_for("arnak").network


def choices(**options):
    state, bot = meeplehall.new_game("arnak", 2, seed=3, **options), meeplehall.new_bot("normal", 1)
    while state.to_move is not None:
        if has_a_choice(state.position, state.legal_moves()):
            yield state.clone()
        state.apply(bot.choose(state))


def shortlisted(state, margin, network=NETWORK):
    line = Line(state.position, state.legal_moves(), None)
    shortlist([line], Judge(network, state.to_move, Budget(0)), margin)
    return line.shortlist


def topic(state, move):
    position = state.position
    return topic_of(position, position.decode(move), gains_of(position.rules))


@pytest.mark.parametrize("options", [{}, {"leaders": "random", "expansion": True}])
def test_it_drops_many_actions_and_little_value_but_never_the_pass(options):
    offered = kept = lost = count = 0
    for state in choices(**options):
        every, short = actions(state.position, state.legal_moves()), shortlisted(state, 1.4)
        assert state.parse_move("pass") in short
        assert sorted(shortlisted(state, 1e6)) == every
        assert all(topic(state, move) < TOPICS for move in every)
        root = Line(state.position, state.legal_moves(), None)
        values = action_values(root, Judge(NETWORK, state.to_move, Budget(0)))
        lost += max(values.values()) - max(values.get(topic(state, move), -99) for move in short)
        offered, kept, count = offered + len(every), kept + len(short), count + 1
    assert kept < 0.7 * offered
    assert lost < 0.3 * count


def test_weights_with_no_policy_leave_every_action():
    assert shortlisted(next(choices()), 1.0, replace(NETWORK, policy=[])) == []


def test_a_card_has_one_topic_in_every_rule_set():
    rule_sets = [{"expansion": True}, {"expansion": True, "leaders": "random", "track": "monkey"}]
    states = [meeplehall.new_game("arnak", seed=1, **options) for options in rule_sets]
    names = [f"buy {card.name}" for card in states[0].position.rules.cards]
    plain, led = ([topic(state, state.parse_move(name)) for name in names] for state in states)
    assert plain == led
    assert len(set(plain)) == len(names)
