"""Weights that a user brings. The file is read once, so training may go on writing it."""

import io
import os
import zlib
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Final
from zipfile import BadZipFile, ZipFile

import numpy as np

from meeplehall.bots.network import Network
from meeplehall.bots.planners import fitted, new_planner
from meeplehall.bots.planning import Planner
from meeplehall.core.errors import BadWeights
from meeplehall.games.registry import GAME_NAMES

MAX_MEGABYTES: Final = 64
_MAX_BYTES: Final = MAX_MEGABYTES * 2**20
_LARGEST: Final = float(np.finfo(np.float16).max)


@dataclass(frozen=True)
class OwnWeights:
    path: Path
    data: bytes = field(repr=False)

    @classmethod
    def read(cls, path: object) -> "OwnWeights":
        """Raise `BadWeights` unless they fit one of the games."""
        if not isinstance(path, str | os.PathLike):
            raise BadWeights(f"weights are given by their file's path, not as {path!r:.40}")
        try:
            with Path(path).expanduser().open("rb") as file:
                weights = cls(Path(path), file.read(_MAX_BYTES + 1))
        except (OSError, ValueError, RuntimeError) as error:
            cause = getattr(error, "strerror", error)
            raise BadWeights(f"cannot read weights from {path}: {cause}") from None
        _loaded(weights)
        return weights

    def planner(self, game: str) -> Planner:
        trained_for, planner = _loaded(self)
        if trained_for != game:
            raise BadWeights(f"{self.path} holds weights for {trained_for}, not for {game}")
        return planner


@lru_cache(maxsize=8)
def _loaded(weights: OwnWeights) -> tuple[str, Planner]:
    network = _network(weights)
    game = network.origin.get("game")
    if game not in GAME_NAMES:
        raise BadWeights(f"{weights.path} holds weights for no game of this release: {game!r:.40}")
    # They are saved in half precision, in which a larger number is infinite.
    if not all((abs(each) <= _LARGEST).all() for each in network.parameters + network.policy):
        raise BadWeights(f"{weights.path} holds numbers that are not finite; try a lower --rate")
    return game, new_planner(game, fitted(game, network, weights.path))


def _network(weights: OwnWeights) -> Network:
    too_large = BadWeights(f"{weights.path} is too large: weights have at most {MAX_MEGABYTES} MB")
    if len(weights.data) > _MAX_BYTES:
        raise too_large
    network = None
    try:
        with ZipFile(io.BytesIO(weights.data)) as archive:
            size = sum(each.file_size for each in archive.infolist())
        if size <= _MAX_BYTES:
            network = Network.load(io.BytesIO(weights.data))
    except (BadWeights, BadZipFile, zlib.error, AttributeError, MemoryError, RuntimeError):
        size = 0
    if size > _MAX_BYTES:
        raise too_large
    if network is None or not isinstance(network.origin, dict):
        raise BadWeights(
            f"{weights.path} is damaged, or is not the .npz file that `meeplehall train` writes"
        )
    return network
