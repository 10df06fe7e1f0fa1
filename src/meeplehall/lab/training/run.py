"""A training run: generations of self-play and fitting, with a checkpoint to resume from."""

import time
from collections import deque
from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from operator import gt
from pathlib import Path
from typing import Any, Final

import numpy as np

from meeplehall.bots.focus import FOCUS
from meeplehall.bots.network import Network
from meeplehall.bots.planners import load_network, network_shape, new_planner
from meeplehall.core.chance import Rng
from meeplehall.core.errors import BadWeights
from meeplehall.games import new_game
from meeplehall.lab.jobs import Pool
from meeplehall.lab.training.checkpoint import Checkpoint, Progress
from meeplehall.lab.training.learner import Learner, td_targets
from meeplehall.lab.training.policy import POLICY_HIDDEN, fit_policy
from meeplehall.lab.training.self_play import Batch, Played, joined, play_batch

GAMES_PER_GENERATION: Final = 100
_GAMES_PER_JOB: Final = 25
_GENERATIONS_REMEMBERED: Final = 120
# Each generation is fitted together with this many drawn from those remembered.
_GENERATIONS_REPLAYED: Final = 4


@dataclass(frozen=True)
class Settings:
    game: str
    games: int
    seed: int = 0
    hidden: tuple[int, ...] = (128, 32)
    # The learning rate falls from this to a tenth of it over the run.
    rate: float = 0.001
    trace: float = 0.8
    solo: bool = False


def train(settings: Settings, weights: Path, pool: Pool) -> Iterator[Progress]:
    """Train up to `settings.games`, saving `weights` and a checkpoint after each generation."""
    checkpoint = weights.with_suffix(".checkpoint.npz")
    features = new_planner(settings.game, None).features()
    run = (
        Checkpoint.load(checkpoint, features) if checkpoint.exists() else _begin(settings, weights)
    )
    if (hidden := _hidden_sizes(run.network())) != list(settings.hidden):
        raise BadWeights(f"{checkpoint} has the --hidden sizes {hidden}")
    progress = run.progress
    remembered: deque[Played] = deque(maxlen=_GENERATIONS_REMEMBERED)
    yield progress
    while progress.games < settings.games:
        fresh = _play_generation(settings, run.network(), progress.games, pool)
        remembered.append(fresh)
        started = time.process_time()
        with FOCUS:
            _fit(run, settings, remembered)
        progress.games = min(progress.games + GAMES_PER_GENERATION, settings.games)
        progress.cpu_seconds += fresh.cpu_seconds + time.process_time() - started
        progress.scores.append(round(float(fresh.experience.finals[:, 0].mean()), 1))
        run.save(checkpoint, features)
        replace(run.network(), origin=_origin(settings, progress, features)).save(weights)
        yield progress


def _play_generation(settings: Settings, network: Network, first: int, pool: Pool) -> Played:
    stop = min(first + GAMES_PER_GENERATION, settings.games)
    game, seed, solo = settings.game, settings.seed, settings.solo
    batches = [
        Batch(game, network, seed, start, min(_GAMES_PER_JOB, stop - start), solo)
        for start in range(first, stop, _GAMES_PER_JOB)
    ]
    played = dict(pool.run(play_batch, batches))
    return joined([played[start] for start in sorted(played)])


def _fit(run: Checkpoint, settings: Settings, remembered: deque[Played]) -> None:
    games = run.progress.games
    random = np.random.default_rng(Rng(f"fit/{settings.seed}/{games}").seed())
    replayed = random.permutation(len(remembered) - 1)[:_GENERATIONS_REPLAYED]
    lesson = joined([remembered[-1], *(remembered[index] for index in replayed)])
    rate = settings.rate * 0.1 ** (games / settings.games)
    targets = td_targets(run.network(), lesson.experience, settings.trace)
    run.learners["value"].fit(lesson.experience.rows, targets, rate, random)
    if "policy" in run.learners:
        fit_policy(run.learners["policy"], run.network(), lesson.choices, rate, random)


def _begin(settings: Settings, weights: Path) -> Checkpoint:
    """Start afresh, or from finished weights such as the shipped ones, which may be narrower."""
    random = np.random.default_rng(Rng(f"weights/{settings.seed}").seed())
    inputs, outputs = network_shape(settings.game)
    network = load_network(settings.game, weights) if weights.exists() else Network([])
    hidden = _hidden_sizes(network)
    if hidden and (len(hidden) != len(settings.hidden) or any(map(gt, hidden, settings.hidden))):
        raise BadWeights(f"{weights} has the --hidden sizes {hidden}, which can only be widened")
    sizes = [inputs, *settings.hidden, outputs]
    learners = {"value": Learner.widening(network.parameters, sizes, random)}
    if topics := new_planner(settings.game, None).topics():
        sizes = [settings.hidden[0], POLICY_HIDDEN, topics]
        learners["policy"] = Learner.widening(network.policy, sizes, random)
    origin = network.origin
    return Checkpoint(learners, Progress(origin.get("games", 0), origin.get("cpu_seconds", 0.0)))


def _hidden_sizes(network: Network) -> list[int]:
    return [len(biases) for biases in network.parameters[1:-1:2]]


def _origin(settings: Settings, progress: Progress, features: str) -> dict[str, Any]:
    return {
        **asdict(settings),
        "features": features,
        "games": progress.games,
        "cpu_seconds": round(progress.cpu_seconds),
        "move_space_id": new_game(settings.game, seed=0).move_space_id,
    }
