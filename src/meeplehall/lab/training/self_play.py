"""Games that the planner plays against itself, recorded for the network to learn from."""

import time
from dataclasses import dataclass

import numpy as np

from meeplehall.bots.network import Floats, Network, Words, as_rows
from meeplehall.bots.planners import new_planner
from meeplehall.bots.planning import Budget, Planner
from meeplehall.bots.positions import Positions
from meeplehall.core.chance import Rng
from meeplehall.core.state import State


@dataclass
class Experience:
    """The positions that some seats went through, one seat's game after another."""

    rows: Words
    # For each position, the points so far, laid out like the network's outputs.
    points: Floats
    # For each seat's game, how many positions it has, and those points at the end.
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
    numbers = range(batch.first_game, batch.first_game + batch.games)
    rngs = [Rng(f"training/{batch.seed}/{number}") for number in numbers]
    played = joined([seat for rng in rngs for seat in _play_game(planner, rng)])
    played.cpu_seconds = time.process_time() - started
    return batch.first_game, played


def joined(parts: list[Experience]) -> Experience:
    return Experience(
        np.concatenate([part.rows for part in parts]),
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.lengths for part in parts]),
        np.concatenate([part.finals for part in parts]),
        sum(part.cpu_seconds for part in parts),
    )


def _play_game(planner: Planner, rng: Rng) -> list[Experience]:
    state = planner.training_game(rng)
    records = [Positions() for _ in range(state.players)]
    points: list[list[list[int]]] = [[] for _ in records]
    while (mover := state.to_move) is not None:
        moves = state.legal_moves()
        if len(moves) > 1:
            budget = Budget(planner.turn_budget("training"))
            seen = state.resample(mover, rng.seed())
            moves = planner.plans(seen, "training", budget, rng)[0].moves
        for move in moves:
            planner.record(state, move, records)
            for seat, record in enumerate(records):
                if len(record.points) > 2 * len(points[seat]):
                    categories = planner.points_by_category(state, seat)
                    points[seat].append([*record.points[-2:], 0, *categories])
            state.apply(move)
    return [
        Experience(
            as_rows(record),
            np.array(points[seat], np.float32),
            np.array([len(record)], np.int64),
            np.array([_final_points(planner, state, seat)], np.float32),
        )
        for seat, record in enumerate(records)
        if len(record)
    ]


def _final_points(planner: Planner, state: State, seat: int) -> list[int]:
    scores = state.scores()
    return [scores.pop(seat), max(scores), 0, *planner.points_by_category(state, seat)]
