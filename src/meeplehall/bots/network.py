"""The learned evaluation: a small network that predicts the points still to come.

Its outputs are the seat's points to come, its best opponent's, the standard deviation of the
final lead, and then the seat's points to come by category.
"""

import json
from array import array
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path
from tokenize import TokenError
from typing import Any, BinaryIO, Final
from zipfile import BadZipFile

import numpy as np
from numpy.typing import NDArray

from meeplehall.bots.focus import FOCUS
from meeplehall.bots.positions import Positions
from meeplehall.core.errors import BadWeights
from meeplehall.system.files import replacing

Floats = NDArray[np.float32]
Words = NDArray[np.int64]

# The network works in tens of points, which keeps its weights near 1.
POINTS_SCALE: Final = np.float32(10)
SPREAD: Final = 2
FIRST_CATEGORY: Final = 3
_ZERO: Final = np.float32(0)
# NumPy reads an array's header as Python source, hence the last two.
_UNREADABLE: Final = (
    OSError, ValueError, KeyError, TypeError, EOFError, BadZipFile, SyntaxError, TokenError,
)  # fmt: skip


def as_rows(positions: Positions) -> Words:
    return np.array(positions.words, np.int64).reshape(len(positions), -1)


def _as_bits(rows: Words) -> NDArray[np.uint8]:
    little_endian = rows.astype("<i8", copy=False).view(np.uint8)
    return np.unpackbits(little_endian, axis=1, bitorder="little")


def as_inputs(rows: Words) -> Floats:
    return _as_bits(rows).astype(np.float32)


def _numbered(saved: Any, prefix: str) -> list[Floats]:
    count = sum(name.startswith(prefix) for name in saved.files)
    return [saved[f"{prefix}{index}"].astype(np.float32) for index in range(count)]


@dataclass
class Network:
    # The weights and the biases of each layer, in turn.
    parameters: list[Floats]
    # How the weights were made.
    origin: dict[str, Any] = field(default_factory=dict)
    # Two more layers, which read the first and give the odds of each action being the best.
    policy: list[Floats] = field(default_factory=list)

    def layers(self, inputs: Floats) -> list[Floats]:
        """The inputs, and then each layer's outputs."""
        outputs = [inputs]
        for index in range(0, len(self.parameters), 2):
            if index:
                np.maximum(outputs[-1], _ZERO, out=outputs[-1])
            output = outputs[-1].dot(self.parameters[index])
            output += self.parameters[index + 1]
            outputs.append(output)
        return outputs

    def outputs(self, rows: Words) -> Floats:
        """In points."""
        return self.layers(as_inputs(rows))[-1] * POINTS_SCALE

    def outputs_for(self, position: Positions) -> list[float]:
        with FOCUS:
            outputs: list[float] = self.outputs(as_rows(position))[0].tolist()
        return outputs

    def evaluator(self, foresight: float = 1.0) -> "Evaluator":
        """`foresight` is the share of the points to come that it counts."""
        return Evaluator(self, foresight)

    def focus(self) -> AbstractContextManager[None]:
        return FOCUS

    def fits_within(self, inputs: int, outputs: int) -> bool:
        """Whether the layers fit each other, with no more inputs and outputs than these."""
        sizes = [biases.size for biases in self.parameters[1::2]]
        if len(sizes) < 2 or self.parameters[0].ndim != 2:
            return False
        sizes.insert(0, len(self.parameters[0]))
        shapes = [shape for pair in pairwise(sizes) for shape in (pair, pair[1:])]
        is_whole = shapes == [each.shape for each in self.parameters]
        return is_whole and sizes[0] <= inputs and 2 <= sizes[-1] <= outputs

    def policy_fits(self, topics: int) -> bool:
        if not self.policy:
            return True
        hidden = self.policy[0].shape[-1:]
        shapes = [self.parameters[1].shape + hidden, hidden, (*hidden, topics), (topics,)]
        return shapes == [each.shape for each in self.policy]

    def padded(self, inputs: int, outputs: int) -> "Network":
        """The same judgement, blind to the further inputs and silent on the further outputs."""
        parameters = self.parameters.copy()
        parameters[0] = np.pad(parameters[0], ((0, inputs - len(parameters[0])), (0, 0)))
        known = len(parameters[-1])
        parameters[-2] = np.pad(parameters[-2], ((0, 0), (0, outputs - known)))
        parameters[-1] = np.pad(parameters[-1], (0, outputs - known))
        if known <= SPREAD:
            parameters[-1][SPREAD] = 1  # Ten points, which is usual in mid-game.
        return Network(parameters, self.origin, self.policy)

    def save(self, path: Path) -> None:
        arrays: dict[str, Any] = {
            f"{prefix}{index}": each.astype(np.float16)
            for prefix, layers in (("p", self.parameters), ("q", self.policy))
            for index, each in enumerate(layers)
        }
        with replacing(path) as draft, draft.open("wb") as file:
            np.savez_compressed(file, origin=json.dumps(self.origin), **arrays)

    @classmethod
    def load(cls, path: Path | BinaryIO) -> "Network":
        try:
            with np.load(path, allow_pickle=False) as saved:
                origin = json.loads(str(saved["origin"]))
                return cls(_numbered(saved, "p"), origin, _numbered(saved, "q"))
        except _UNREADABLE as error:
            raise BadWeights(f"cannot read weights from {path}: {error}") from None


class Evaluator:
    """Judges the positions of one search.

    They are much alike, so the first layer is worked out only for the inputs in which they
    differ from the position judged last.
    """

    def __init__(self, network: Network, foresight: float) -> None:
        parameters, self._policy = network.parameters, network.policy
        self._first = parameters[0]
        self._hidden = list(zip(parameters[2:-2:2], parameters[3:-2:2], strict=True))
        self._last = parameters[-2][:, :2] * POINTS_SCALE * foresight
        self._last_bias = parameters[-1][:2] * POINTS_SCALE * foresight
        self._words = [0] * (len(self._first) // 64)
        self._sums = parameters[1]

    def judge(self, positions: Positions) -> list[float]:
        """Expected final scores, laid out like `positions.points`."""
        if not positions.points:
            return []
        layer = self._first_layer(positions)
        for weights, biases in self._hidden:
            layer = layer.dot(weights)
            layer += biases
            np.maximum(layer, _ZERO, out=layer)
        layer = layer.dot(self._last)
        layer += self._last_bias
        scores: list[float] = (layer.ravel() + positions.points).tolist()
        return scores

    def odds(self, positions: Positions, owners: list[int], topics: list[int]) -> list[float]:
        """The policy's log-odds for each of `topics`, in the position that is its owner."""
        weights, biases, by_topic, topic_biases = self._policy
        layer = self._first_layer(positions).dot(weights)
        layer += biases
        np.maximum(layer, _ZERO, out=layer)
        every = layer.dot(by_topic)
        every += topic_biases
        odds: list[float] = every[owners, topics].tolist()
        return odds

    def _first_layer(self, positions: Positions) -> Floats:
        width = len(self._words)
        words = self._words + positions.words
        rows = np.frombuffer(array("q", words), np.int64).reshape(-1, width)
        changed = np.bitwise_or.reduce(rows ^ rows[0], keepdims=True)
        used = _as_bits(changed)[0].view(np.bool_).nonzero()[0]
        bits = _as_bits(rows).take(used, axis=1).view(np.int8)
        layer = (bits[1:] - bits[0]).astype(np.float32).dot(self._first.take(used, axis=0))
        layer += self._sums
        self._words, self._sums = words[-width:], layer[-1]
        active: Floats = np.maximum(layer, _ZERO)
        return active
