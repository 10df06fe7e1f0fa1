"""A training run: generations of self-play and fitting, with a checkpoint to resume from."""

import json
import time
from collections import deque
from collections.abc import Iterator
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Final
from zipfile import BadZipFile

import numpy as np

from meeplehall.bots.network import BadWeights, Network, as_inputs, as_rows
from meeplehall.bots.planners import check_features, load_network, new_planner
from meeplehall.bots.positions import Positions
from meeplehall.core.chance import Rng
from meeplehall.games import new_game
from meeplehall.lab.jobs import Pool
from meeplehall.lab.training.learner import Learner, td_targets
from meeplehall.lab.training.self_play import Batch, Experience, play_batch
from meeplehall.system.files import replacing

GAMES_PER_GENERATION: Final = 100
_GAMES_PER_JOB: Final = 25
_GENERATIONS_REMEMBERED: Final = 80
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
        learner, progress = _resume(settings.game, checkpoint)
    elif weights.exists():
        learner, progress = _take_up(settings.game, weights)
    else:
        learner, progress = _begin(settings)
    sizes = [len(each) for each in learner.latest[::2]]
    if sizes != [_input_count(settings.game), *settings.hidden]:
        raise BadWeights(f"{weights} was trained for another game or with other --hidden sizes")
    remembered: deque[Experience] = deque(maxlen=_GENERATIONS_REMEMBERED)
    yield progress
    while progress.games < settings.games:
        fresh = _play_generation(settings, learner.network(), progress.games, pool)
        remembered.append(fresh)
        started = time.process_time()
        random = np.random.default_rng(Rng(f"fit/{settings.seed}/{progress.games}").seed())
        replayed = random.permutation(len(remembered) - 1)[:_GENERATIONS_REPLAYED]
        lesson = _joined([fresh, *(remembered[index] for index in replayed)])
        rate = settings.rate * 0.1 ** (progress.games / settings.games)
        learner.fit(
            lesson.rows, td_targets(learner.network(), lesson, settings.trace), rate, random
        )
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
    return _joined([played[start] for start in sorted(played)])


def _joined(parts: list[Experience]) -> Experience:
    return Experience(
        np.concatenate([part.rows for part in parts]),
        np.concatenate([part.points for part in parts]),
        np.concatenate([part.lengths for part in parts]),
        np.concatenate([part.finals for part in parts]),
        sum(part.cpu_seconds for part in parts),
    )


def _input_count(game: str) -> int:
    positions = Positions()
    new_planner(game, None).write_position(new_game(game, seed=0), 0, positions)
    return int(as_inputs(as_rows(positions)).shape[1])


def _begin(settings: Settings) -> tuple[Learner, Progress]:
    random = np.random.default_rng(Rng(f"weights/{settings.seed}").seed())
    return Learner.fresh(_input_count(settings.game), settings.hidden, random), Progress()


def _take_up(game: str, weights: Path) -> tuple[Learner, Progress]:
    """Go on from finished weights, such as the shipped ones."""
    network = load_network(game, weights)
    progress = Progress(network.origin.get("games", 0), network.origin.get("cpu_seconds", 0.0))
    return Learner.starting_from(network.parameters), progress


def _resume(game: str, checkpoint: Path) -> tuple[Learner, Progress]:
    try:
        with np.load(checkpoint, allow_pickle=False) as saved:
            about = json.loads(str(saved["about"]))
            check_features(game, about, checkpoint)
            count = 2 * (len(about["hidden"]) + 1)
            moments = {name: [saved[f"{name}{i}"] for i in range(count)] for name in _MOMENTS}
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
