"""All that a training run needs in order to resume."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Final
from zipfile import BadZipFile

import numpy as np

from meeplehall.bots.network import Network
from meeplehall.core.errors import BadWeights
from meeplehall.lab.training.learner import Learner
from meeplehall.system.files import replacing

_MOMENTS: Final = ("latest", "average", "momentum", "variance")
# Raised whenever an earlier checkpoint could be misread.
_LAYOUT: Final = 2


@dataclass
class Progress:
    games: int = 0
    cpu_seconds: float = 0.0
    # The mean final score of each generation's seats.
    scores: list[float] = field(default_factory=list)


@dataclass
class Checkpoint:
    # The `value`'s, and the `policy`'s if the game's search has one.
    learners: dict[str, Learner]
    progress: Progress

    def network(self) -> Network:
        policy = self.learners.get("policy")
        return Network(self.learners["value"].average, policy=policy.average if policy else [])

    def save(self, path: Path, features: str) -> None:
        about = {
            "layout": _LAYOUT,
            "features": features,
            "progress": asdict(self.progress),
            "learners": {
                name: {"steps": learner.steps, "arrays": len(learner.latest)}
                for name, learner in self.learners.items()
            },
        }
        arrays: dict[str, Any] = {
            f"{name}-{moment}{index}": each
            for name, learner in self.learners.items()
            for moment in _MOMENTS
            for index, each in enumerate(getattr(learner, moment))
        }
        with replacing(path) as draft, draft.open("wb") as file:
            np.savez(file, about=json.dumps(about), **arrays)

    @classmethod
    def load(cls, path: Path, features: str) -> "Checkpoint":
        try:
            with np.load(path, allow_pickle=False) as saved:
                about = json.loads(str(saved["about"]))
                if (about.get("layout"), about.get("features")) != (_LAYOUT, features):
                    raise BadWeights(
                        f"{path} is for another game or release; "
                        "remove it to go on from the weights beside it"
                    )
                learners = {
                    name: _learner(saved, name, **sizes)
                    for name, sizes in about["learners"].items()
                }
            return cls(learners, Progress(**about["progress"]))
        except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
            raise BadWeights(f"cannot resume from {path}: {error}") from None


def _learner(saved: Any, name: str, steps: int, arrays: int) -> Learner:
    moments = [[saved[f"{name}-{moment}{i}"] for i in range(arrays)] for moment in _MOMENTS]
    latest, average, momentum, variance = moments
    return Learner(latest, average, momentum, variance, steps)
