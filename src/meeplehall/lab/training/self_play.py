"""Games that the planner plays against itself, recorded for the network to learn from."""

import time
from dataclasses import dataclass
from typing import Final, TypeVar

import numpy as np

from meeplehall.bots.focus import FOCUS
from meeplehall.bots.network import Floats, Network, Words, as_rows
from meeplehall.bots.planners import new_planner
from meeplehall.bots.planning import Budget, Planner
from meeplehall.bots.positions import Positions
from meeplehall.core.chance import Rng
from meeplehall.core.state import State

# The policy learns from one decision in so many, and from no more of its actions than this.
_DECISIONS_PER_CHOICE: Final = 6
_MOST_ACTIONS: Final = 32


@dataclass
class Choices:
    """Positions, and what each of their actions was worth. An unused place is worth -inf."""

    rows: Words
    topics: Words
    values: Floats


@dataclass
class Experience:
    """The positions that some seats went through, one seat's game after another."""

    rows: Words
    # For each position, the points so far, laid out like the network's outputs.
    points: Floats
    # For each seat's game, how many positions it has, and those points at the end.
    lengths: Words
    finals: Floats


_Arrays = TypeVar("_Arrays", Experience, Choices)


@dataclass
class Played:
    experience: Experience
    choices: Choices
    cpu_seconds: float = 0.0


@dataclass(frozen=True)
class Batch:
    game: str
    network: Network
    seed: int
    first_game: int
    games: int
    solo: bool


def play_batch(batch: Batch) -> tuple[int, Played]:
    started = time.process_time()
    planner = new_planner(batch.game, batch.network)
    numbers = range(batch.first_game, batch.first_game + batch.games)
    rngs = [Rng(f"training/{batch.seed}/{number}") for number in numbers]
    asked, answers = Positions(), list[dict[int, float]]()
    deal = planner.solo_training_game if batch.solo else planner.training_game
    with FOCUS:
        seats = [
            seat for rng in rngs for seat in _play_game(planner, deal(rng), rng, asked, answers)
        ]
    choices = _as_choices(asked, answers, seats[0].rows.shape[1])
    return batch.first_game, Played(_stacked(seats), choices, time.process_time() - started)


def joined(parts: list[Played]) -> Played:
    return Played(
        _stacked([part.experience for part in parts]),
        _stacked([part.choices for part in parts]),
        sum(part.cpu_seconds for part in parts),
    )


def _stacked(parts: list[_Arrays]) -> _Arrays:
    columns = zip(*(vars(part).values() for part in parts), strict=True)
    return type(parts[0])(*map(np.concatenate, columns))


def _as_choices(asked: Positions, answers: list[dict[int, float]], width: int) -> Choices:
    topics = np.zeros((len(answers), _MOST_ACTIONS), np.int64)
    values = np.full(topics.shape, -np.inf, np.float32)
    for row, answer in enumerate(answers):
        best = sorted(answer, key=answer.__getitem__, reverse=True)[:_MOST_ACTIONS]
        topics[row, : len(best)] = best
        values[row, : len(best)] = [answer[topic] for topic in best]
    return Choices(np.array(asked.words, np.int64).reshape(-1, width), topics, values)


def _play_game(
    planner: Planner, state: State, rng: Rng, asked: Positions, answers: list[dict[int, float]]
) -> list[Experience]:
    """Along the way, add some positions to `asked`, and their actions' values to `answers`."""
    records = [Positions() for _ in range(state.players)]
    points: list[list[list[int]]] = [[] for _ in records]
    while (mover := state.to_move) is not None:
        moves = state.legal_moves()
        if len(moves) > 1:
            budget = Budget(planner.turn_budget("training"))
            seen = state.resample(mover, rng.seed())
            moves = planner.plans(seen, "training", budget, rng)[0].moves
        for move in moves:
            if rng.below(_DECISIONS_PER_CHOICE) == 0 and (values := planner.action_values(state)):
                planner.write_position(state, mover, asked)
                answers.append(values)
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
