"""What Arnak's planner sees and does."""

import random

import pytest

import meeplehall
from meeplehall.bots.arnak.card_traits import traits_of
from meeplehall.bots.arnak.gains import gains_of
from meeplehall.bots.arnak.lines import Judge, Line
from meeplehall.bots.arnak.replies import Replies
from meeplehall.bots.arnak.round_search import RestOfRound
from meeplehall.bots.arnak.turn_search import Deals
from meeplehall.bots.planners import planner_for
from meeplehall.bots.planning import Budget
from meeplehall.bots.positions import Positions
from meeplehall.core.chance import Rng
from meeplehall.games.arnak.model.resources import COIN, COMPASS, JEWEL
from tests.bots.playing import play_turn

PLENTY = dict.fromkeys(["coins", "compasses", "tablets", "arrowheads", "jewels"], 6)


def written(state, seat):
    positions = Positions()
    planner_for("arnak").write_position(state, seat, positions)
    return positions


def rich_positions(players, side, **options):
    """Every decision of a game in which rich players choose at random and rarely pass."""
    setup = {"players": [{"resources": PLENTY}] * players}
    state = meeplehall.new_game(
        "arnak", players=players, seed=players, side=side, setup=setup, **options
    )
    chance, passing = random.Random(players), state.parse_move("pass")
    while state.to_move is not None:
        yield state
        state.apply(chance.choice([m for m in state.legal_moves() if m != passing] or [passing]))


@pytest.mark.parametrize(
    ("players", "side", "options"),
    [
        (1, "bird", {}),
        (2, "snake", {}),
        (1, "bird", {"difficulty": 8, "track": "monkey", "leaders": ["professor"]}),
        (3, "bird", {"track": "lizard", "leaders": "random", "expansion": True}),
    ],
)
def test_features_hold_no_secret_and_count_the_points_on_the_sheet(players, side, options):
    for state in rich_positions(players, side, **options):
        seat, positions = state.to_move, written(state, state.to_move)
        assert positions.words == written(state.resample(seat, 1), seat).words
        assert positions.points[1] == max(state.scores()[:seat] + state.scores()[seat + 1 :])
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
        judge = Judge(planner_for("arnak").network, 0, Budget(0))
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


def test_a_judge_notices_when_the_opponents_have_changed():
    network = planner_for("arnak").network
    for players in (1, 3):
        judge = Judge(network, 0, Budget(0))
        for state in rich_positions(players, "bird"):
            if state.to_move == 0:
                line = Line(state.position.clone(), [], None)
                judge.value([line])
                assert line.lead == pytest.approx(
                    planner_for("arnak").forecast(state, 0).lead, abs=0.01
                )


def test_in_a_look_ahead_the_others_play_until_they_pass_and_the_deal_stays_as_it_was():
    state = meeplehall.new_game("arnak", players=3, seed=1)
    before, budget = state.to_json(), Budget(0)
    judges = [Judge(planner_for("arnak").network, seat, budget) for seat in range(3)]
    replies = Replies(state.position, judges, 0.0)
    assert state.to_json() == before
    state.apply(state.parse_move("pass"))
    judged, end = budget.left, replies.until_all_pass(state.position).position
    assert end.round == 1
    assert all(player.passed and player.spaces for player in end.players[1:])
    # Nothing got in their way, so they had no need to think again.
    assert budget.left == judged


def test_cards_that_do_the_same_have_the_same_traits():
    rules = meeplehall.new_game("arnak", expansion=True).position.rules
    traits = {card.name: traits_of(card) for card in rules.cards}
    assert traits["automobile"] == traits["steam-boat"] == 2 * traits["exploration-car"] > 0
    assert traits["horse"] == traits["stone-jar"] + traits["hat"]
    assert 2 * traits["fountain-pen"] == traits["gold-pan"] + traits["carrier-pigeon"]


def test_the_reach_of_resources_counts_steps_and_points():
    position = last_round(glass="7a").position
    climb, glass = gains_of(position.rules).climb, position.me.glass
    reach = climb.reach(glass, 0, COIN + COMPASS + JEWEL, False)
    to_second_place = 21 - position.rules.track.spaces[glass].rewards.glass_points
    assert (reach.points, reach.glass_steps) == (to_second_place, 1)
    assert climb.reach(glass, 0, COIN + COMPASS, False).points == 0


@pytest.mark.parametrize("seed", range(3))
def test_a_beginner_never_passes_while_it_could_dig(seed):
    state, passes = meeplehall.new_game("arnak", seed=seed), 0
    bots = [meeplehall.new_bot("beginner", seed=seat) for seat in range(2)]
    while state.to_move is not None:
        move = bots[state.to_move].choose(state)
        if state.move_name(move) == "pass":
            passes += 1
            assert not [m for m in state.legal_moves() if state.move_name(m).startswith("dig")]
        state.apply(move)
    assert passes >= 8
