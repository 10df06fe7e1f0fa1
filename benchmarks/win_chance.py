"""Whether the chance of winning is true: a few positions from each game, sorted into tenths."""

import argparse
import random
from collections import defaultdict
from statistics import fmean

import meeplehall
from meeplehall.bots.planners import planner_for

_PLAYER_COUNTS = (2, 2, 2, 3, 4)


def _predicted_and_actual(game: str, bot: str, seed: int, count: int) -> list[tuple[float, float]]:
    state = meeplehall.new_game(game, _PLAYER_COUNTS[seed % len(_PLAYER_COUNTS)], seed)
    bots = [meeplehall.new_bot(bot, 4 * seed + seat) for seat in range(state.players)]
    chances, turn = [], None
    while (seat := state.to_move) is not None:
        if state.turn != turn:
            turn = state.turn
            chances.append((seat, planner_for(game).forecast(state, seat).win_chance))
        state.apply(bots[seat].choose(state))
    winners = state.winners()
    chosen = random.Random(seed).sample(chances, count)
    return [(chance, (seat in winners) / len(winners)) for seat, chance in chosen]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=meeplehall.GAME_NAMES)
    parser.add_argument("--bot", default="normal", choices=meeplehall.BOT_NAMES)
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--positions", type=int, default=8, help="from each game")
    parser.add_argument("--seed", type=int, default=50_000)
    asked = parser.parse_args()
    tenths = defaultdict(list)
    for seed in range(asked.seed, asked.seed + asked.games):
        for chance, won in _predicted_and_actual(asked.game, asked.bot, seed, asked.positions):
            tenths[min(int(10 * chance), 9)].append((chance, won))
    print("Tenth  Positions  Predicted  Won")
    for tenth, pairs in sorted(tenths.items()):
        predicted, won = (fmean(column) for column in zip(*pairs, strict=True))
        print(f"{tenth + 1:5}  {len(pairs):9}  {predicted:9.1%}  {won:.1%}")


if __name__ == "__main__":
    main()
