"""How honest the coach's expected scores are: predictions against the results of fresh games.

python -m benchmarks.expected_scores arnak --players 2 --games 100
"""

import argparse
from collections import defaultdict
from functools import partial
from statistics import fmean, linear_regression

import meeplehall
from meeplehall.bots.planners import planner_for
from meeplehall.lab.jobs import Pool
from meeplehall.review.chart import chart_point


def predictions(game: str, players: int, level: str, seed: int) -> list[tuple[int, float, int]]:
    """The stage, the expected score and the real one, for each seat at the start of each turn."""
    planner = planner_for(game)
    state = meeplehall.new_game(game, players=players, seed=seed)
    bots = [meeplehall.new_bot(level, seed * players + seat) for seat in range(players)]
    expected: dict[int, tuple[int, list[float]]] = {}
    while (seat := state.to_move) is not None:
        if state.turn not in expected:
            expected[state.turn] = planner.stage(state), chart_point(state)["expected"]
        state.apply(bots[seat].choose(state.resample(seat, seed)))
    final = state.scores()
    return [
        (stage, scores[seat], final[seat])
        for stage, scores in expected.values()
        for seat in range(players)
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=meeplehall.GAME_NAMES)
    parser.add_argument("--players", type=int, default=2)
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--bot", choices=meeplehall.BOT_NAMES, default="normal")
    parser.add_argument("--workers", type=int)
    given = parser.parse_args()
    by_stage: dict[int, list[tuple[float, int]]] = defaultdict(list)
    play = partial(predictions, given.game, given.players, given.bot)
    with Pool(given.workers) as pool:
        for game in pool.run(play, range(1, given.games + 1)):
            for stage, predicted, actual in game:
                by_stage[stage].append((predicted, actual))
    print("| Round | Predicted | Actual | Mean absolute error | Slope |\n|---|---|---|---|---|")
    for stage, pairs in sorted(by_stage.items()):
        guesses, results = zip(*pairs, strict=True)
        error = fmean(abs(guess - result) for guess, result in pairs)
        slope = linear_regression(guesses, results).slope
        print(
            f"| {stage} | {fmean(guesses):.1f} | {fmean(results):.1f} | {error:.1f} | {slope:.2f} |"
        )


if __name__ == "__main__":
    main()
