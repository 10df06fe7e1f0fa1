"""A training run: generations of self-play and fitting, with a checkpoint to resume from."""

import json
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from operator import gt
from pathlib import Path
from typing import Any, Final
from zipfile import BadZipFile

import numpy as np

from meeplehall.bots.focus import FOCUS
from meeplehall.bots.network import Network
from meeplehall.bots.planners import load_network, network_shape, new_planner
from meeplehall.core.chance import Rng
from meeplehall.core.errors import BadWeights
from meeplehall.games import new_game
from meeplehall.lab.jobs import Pool
from meeplehall.lab.training.learner import Learner, td_targets
from meeplehall.lab.training.self_play import Batch, Experience, joined, play_batch
from meeplehall.system.files import replacing

GAMES_PER_GENERATION: Final = 100
_GAMES_PER_JOB: Final = 25
_GENERATIONS_REMEMBERED: Final = 120
# Each generation is fitted together with this many drawn from those remembered.
_GENERATIONS_REPLAYED: Final = 4
_MOMENTS: Final = ("latest", "average", "momentum", "variance")


@dataclass(frozen=True)
class Settings:
    game: str
    games: int
    seed: int = 0
    hidden: tuple[int, ...] = (128, 32)
    # The learning rate falls from this to a tenth of it over the run.
    rate: float = 0.001
    trace: float = 0.8


@dataclass
class Progress:
    games: int = 0
    cpu_seconds: float = 0.0
    # The mean final score of each generation's seats.
    scores: list[float] = field(default_factory=list)


def train(settings: Settings, weights: Path, pool: Pool) -> Iterator[Progress]:
    """Train up to `settings.games`, saving `weights` and a checkpoint after each generation."""
    checkpoint = weights.with_suffix(".checkpoint.npz")
    if checkpoint.exists():
        learner, progress = _resume(settings, checkpoint)
    else:
        learner, progress = _begin(settings, weights)
    remembered: deque[Experience] = deque(maxlen=_GENERATIONS_REMEMBERED)
    yield progress
    while progress.games < settings.games:
        fresh = _play_generation(settings, learner.network(), progress.games, pool)
        remembered.append(fresh)
        started = time.process_time()
        random = np.random.default_rng(Rng(f"fit/{settings.seed}/{progress.games}").seed())
        replayed = random.permutation(len(remembered) - 1)[:_GENERATIONS_REPLAYED]
        lesson = joined([fresh, *(remembered[index] for index in replayed)])
        rate = settings.rate * 0.1 ** (progress.games / settings.games)
        with FOCUS:
            targets = td_targets(learner.network(), lesson, settings.trace)
            learner.fit(lesson.rows, targets, rate, random)
        progress.games = min(progress.games + GAMES_PER_GENERATION, settings.games)
        progress.cpu_seconds += fresh.cpu_seconds + time.process_time() - started
        progress.scores.append(round(float(fresh.finals[:, 0].mean()), 1))
        _save(learner, settings, progress, weights, checkpoint)
        yield progress


def _play_generation(settings: Settings, network: Network, first: int, pool: Pool) -> Experience:
    stop = min(first + GAMES_PER_GENERATION, settings.games)
    batches = [
        Batch(settings.game, network, settings.seed, start, min(_GAMES_PER_JOB, stop - start))
        for start in range(first, stop, _GAMES_PER_JOB)
    ]
    played = dict(pool.run(play_batch, batches))
    return joined([played[start] for start in sorted(played)])


def _begin(settings: Settings, weights: Path) -> tuple[Learner, Progress]:
    """Start afresh, or from finished weights such as the shipped ones, which may be narrower."""
    random = np.random.default_rng(Rng(f"weights/{settings.seed}").seed())
    inputs, outputs = network_shape(settings.game)
    sizes = [inputs, *settings.hidden, outputs]
    if not weights.exists():
        return Learner.fresh(sizes, random), Progress()
    network = load_network(settings.game, weights)
    hidden = [len(biases) for biases in network.parameters[1:-1:2]]
    if len(hidden) != len(settings.hidden) or any(map(gt, hidden, settings.hidden)):
        raise BadWeights(f"{weights} has the --hidden sizes {hidden}, which can only be widened")
    progress = Progress(network.origin.get("games", 0), network.origin.get("cpu_seconds", 0.0))
    return Learner.widening(network, sizes, random), progress


def _resume(settings: Settings, checkpoint: Path) -> tuple[Learner, Progress]:
    try:
        with np.load(checkpoint, allow_pickle=False) as saved:
            about = json.loads(str(saved["about"]))
            if about.get("features") != new_planner(settings.game, None).features():
                raise BadWeights(
                    f"{checkpoint} is for another game or release; "
                    "remove it to go on from the weights beside it"
                )
            if tuple(about["hidden"]) != settings.hidden:
                raise BadWeights(f"{checkpoint} has the --hidden sizes {about['hidden']}")
            count = 2 * (len(about["hidden"]) + 1)
            moments = {name: [saved[f"{name}{i}"] for i in range(count)] for name in _MOMENTS}
        if moments["latest"][-1].size != network_shape(settings.game)[1]:
            raise BadWeights(
                f"{checkpoint} is an older release's; remove it to go on from the weights"
            )
        return Learner(**moments, steps=about["steps"]), Progress(**about["progress"])
    except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
        raise BadWeights(f"cannot resume from {checkpoint}: {error}") from None


def _save(
    learner: Learner, settings: Settings, progress: Progress, weights: Path, checkpoint: Path
) -> None:
    made = {**asdict(settings), "features": new_planner(settings.game, None).features()}
    about = {**made, "steps": learner.steps, "progress": asdict(progress)}
    arrays: dict[str, Any] = {
        f"{name}{index}": each
        for name in _MOMENTS
        for index, each in enumerate(getattr(learner, name))
    }
    with replacing(checkpoint) as draft, draft.open("wb") as file:
        np.savez(file, about=json.dumps(about), **arrays)
    origin = {
        **made,
        "games": progress.games,
        "cpu_seconds": round(progress.cpu_seconds),
        "move_space_id": new_game(settings.game, seed=0).move_space_id,
    }
    Network(learner.average, origin).save(weights)
