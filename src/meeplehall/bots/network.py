"""The learned evaluation: a small network that predicts the points still to come."""

import json
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Final
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from meeplehall.bots.positions import Positions
from meeplehall.core.errors import MeeplehallError
from meeplehall.system.files import replacing

Floats = NDArray[np.float32]
Words = NDArray[np.int64]

# The network works in tens of points, which keeps its weights near 1.
POINTS_SCALE: Final = np.float32(10)
_ZERO: Final = np.float32(0)


class BadWeights(MeeplehallError):
    """The file does not hold weights for this evaluation."""


def as_rows(positions: Positions) -> Words:
    return np.array(positions.words, np.int64).reshape(len(positions), -1)


def _as_bits(rows: Words) -> NDArray[np.uint8]:
    little_endian = rows.astype("<i8", copy=False).view(np.uint8)
    return np.unpackbits(little_endian, axis=1, bitorder="little")


def as_inputs(rows: Words) -> Floats:
    return _as_bits(rows).astype(np.float32)


@dataclass
class Network:
    # The weights and the biases of each layer, in turn.
    parameters: list[Floats]
    # How the weights were made.
    origin: dict[str, Any] = field(default_factory=dict)

    def layers(self, inputs: Floats, first_weights: Floats) -> list[Floats]:
        """The inputs, and then each layer's outputs."""
        outputs = [inputs]
        for index in range(0, len(self.parameters), 2):
            if index:
                np.maximum(outputs[-1], _ZERO, out=outputs[-1])
            output = outputs[-1].dot(self.parameters[index] if index else first_weights)
            output += self.parameters[index + 1]
            outputs.append(output)
        return outputs

    def points_to_come(self, rows: Words) -> Floats:
        # Positions from one search are alike, so most inputs are off in all of them.
        bits = _as_bits(rows)
        used = np.bitwise_or.reduce(bits, axis=0).view(np.bool_).nonzero()[0]
        inputs = bits.take(used, axis=1).astype(np.float32)
        return self.layers(inputs, self.parameters[0].take(used, axis=0))[-1] * POINTS_SCALE

    def judge(self, positions: Positions) -> list[float]:
        """Expected final scores, laid out like `positions.points`."""
        if not positions.points:
            return []
        scores: list[float] = (
            self.points_to_come(as_rows(positions)).ravel() + positions.points
        ).tolist()
        return scores

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            f"p{index}": each.astype(np.float16) for index, each in enumerate(self.parameters)
        }
        with replacing(path) as draft, draft.open("wb") as file:
            np.savez_compressed(file, origin=json.dumps(self.origin), **arrays)

    @classmethod
    def load(cls, path: Path) -> "Network":
        try:
            with np.load(path, allow_pickle=False) as saved:
                count = len(saved.files) - 1
                parameters = [saved[f"p{index}"].astype(np.float32) for index in range(count)]
                return cls(parameters, json.loads(str(saved["origin"])))
        except (OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile) as error:
            raise BadWeights(f"cannot read weights from {path}: {error}") from None
