"""What Arkadia's planner sees and does."""

import pytest

import meeplehall
from meeplehall.bots.planners import planner_for
from meeplehall.bots.planning import Budget
from meeplehall.core.chance import Rng
from tests.games.arkadia.layouts import COURTYARD, HAMLET
from tests.games.arkadia.table import FLOOR, HOUSE, Table, arkadia, owing_pieces


def play_turn(game, level="normal", seed=1):
    bot, turn, names = meeplehall.new_bot(level, seed), game.state.turn, []
    while game.state.turn == turn and game.state.to_move is not None:
        names.append(game.state.move_name(bot.choose(game.state)))
        game.play(names[-1])
    return names


def plans(state, level="hard", positions=200, played=None):
    return planner_for("arkadia").plans(state, level, Budget(positions), Rng("test"), played)


def test_it_completes_a_building_that_its_workers_surround():
    workers = dict.fromkeys(["f4", "g3", "h3"], 0)
    game = arkadia(buildings=[HOUSE], workers=workers, castle=FLOOR + FLOOR, turns_left=0)
    play_turn(game)
    assert game.seals()["red"] >= 4


def test_it_raises_the_price_of_what_it_holds_and_then_sells():
    game = owing_pieces(1, me={"seals": {"black": 14}}, castle=["black 5", "black 10"])
    names = play_turn(game)
    assert names[0].startswith("castle black")
    assert game.told("sell")[0]["gold"] == 14 * 5


def test_it_keeps_seals_that_are_cheap():
    game = arkadia(me={"seals": {"red": 10}}, castle=["olive 1"])
    game.play("worker f5", "done")
    assert not [name for name in play_turn(game) if name.startswith("sell")]


def test_a_plan_stops_at_the_draw():
    game = arkadia(me={"workers": 0, "banners": 0})
    found = plans(game.state)
    verbs = {tuple(game.state.move_name(move).split()[0] for move in plan.moves) for plan in found}
    assert verbs == {("card", "build", "draw")}
    assert len({tuple(plan.moves[:2]) for plan in found}) == len(found) > 2


def test_a_played_blunder_is_judged_with_the_rest():
    game = arkadia(me={"seals": {"red": 12}}, castle=["olive 1", "olive 6"])
    names = ["worker f5", "done", "banner", "sell red 12", "end-turn"]
    played = [game.state.parse_move(name) for name in names]
    found = plans(game.state, played=played)
    (blunder,) = [plan for plan in found if plan.moves == played]
    assert found[0].value - blunder.value > max(10, 2 * blunder.noise)


@pytest.mark.parametrize(
    "options",
    [{"layout": HAMLET, "castle_supply": "heap"}, {"layout": COURTYARD}],
    ids=["hamlet", "courtyard"],
)
def test_it_can_take_over_at_any_decision(options):
    state, rng = meeplehall.new_game("arkadia", players=4, seed=3, **options), Rng("anywhere")
    while state.to_move is not None:
        twin = state.clone()
        reveals = [twin.apply(move) for move in plans(state, "normal")[0].moves]
        assert not any(reveals[:-1])
        assert reveals[-1] or twin.turn > state.turn or twin.to_move is None
        legal = state.legal_moves()
        state.apply(legal[rng.below(len(legal))])


def test_normal_scores_twice_as_much_as_random():
    scores = [0, 0]
    for seed in range(2):
        game = Table(meeplehall.new_game("arkadia", seed=seed))
        while (seat := game.state.to_move) is not None:
            play_turn(game, "normal" if seat == seed % 2 else "random", game.state.turn)
        scores[0] += game.state.scores()[seed % 2]
        scores[1] += game.state.scores()[1 - seed % 2]
    assert scores[0] > 2 * scores[1]
