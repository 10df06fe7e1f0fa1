"""Games that the planner plays against itself, recorded for the network to learn from."""

import time
from dataclasses import dataclass

import numpy as np

from meeplehall.bots.network import Floats, Network, Words, as_rows
from meeplehall.bots.planners import new_planner
from meeplehall.bots.planning import Budget, Planner
from meeplehall.bots.positions import Positions
from meeplehall.core.chance import Rng


@dataclass
class Experience:
    """The positions that some seats went through, one seat's game after another."""

    rows: Words
    # For each position, the seat's points so far and its best opponent's.
    points: Floats
    # For each seat's game, how many positions it has, and those two scores at the end.
    lengths: Words
    finals: Floats
    cpu_seconds: float = 0.0


@dataclass(frozen=True)
class Batch:
    game: str
    network: Network
    seed: int
    first_game: int
    games: int


def play_batch(batch: Batch) -> tuple[int, Experience]:
    started = time.process_time()
    planner = new_planner(batch.game, batch.network)
    seats: list[tuple[Positions, tuple[int, int]]] = []
    for number in range(batch.first_game, batch.first_game + batch.games):
        seats += _play_game(planner, Rng(f"training/{batch.seed}/{number}"))
    points = [each for positions, _ in seats for each in positions.points]
    return batch.first_game, Experience(
        np.concatenate([as_rows(positions) for positions, _ in seats]),
        np.array(points, np.float32).reshape(-1, 2),
        np.array([len(positions) for positions, _ in seats], np.int64),
        np.array([finals for _, finals in seats], np.float32),
        time.process_time() - started,
    )


def _play_game(planner: Planner, rng: Rng) -> list[tuple[Positions, tuple[int, int]]]:
    state = planner.training_game(rng)
    records = [Positions() for _ in range(state.players)]
    while (seat := state.to_move) is not None:
        moves = state.legal_moves()
        if len(moves) > 1:
            budget = Budget(planner.turn_budget("training"))
            moves = planner.plans(state.resample(seat, rng.seed()), "training", budget, rng)[
                0
            ].moves
        for move in moves:
            planner.record(state, move, records[seat])
            state.apply(move)
    scores = state.scores()
    return [
        (positions, (scores[seat], max(scores[:seat] + scores[seat + 1 :])))
        for seat, positions in enumerate(records)
        if len(positions)
    ]
