"""Fitting the network to TD(λ) returns with Adam."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

import numpy as np

from meeplehall.bots.network import POINTS_SCALE, Floats, Network, Words, as_inputs
from meeplehall.lab.training.self_play import Experience

_BATCH_SIZE: Final = 512
# Each step shrinks the weights by this share of the learning rate, against overfitting.
_WEIGHT_DECAY: Final = 0.02
# Play uses a running average of the weights, which is steadier than the latest ones.
_AVERAGING: Final = 0.01
# The opponent's score is far noisier than the seat's own, and matters less to its choices.
_OUTPUT_WEIGHTS: Final = np.array([1.0, 0.25], np.float32)
_CHUNK: Final = 4096


@dataclass
class Learner:
    latest: list[Floats]
    average: list[Floats]
    momentum: list[Floats]
    variance: list[Floats]
    steps: int = 0

    @classmethod
    def fresh(cls, inputs: int, hidden: Sequence[int], random: np.random.Generator) -> "Learner":
        parameters: list[Floats] = []
        for before, after in pairwise([inputs, *hidden, 2]):
            # The last layer starts near silent, so the first games are played for points alone.
            scale = (0.01 if after == 2 else 1.0) / np.sqrt(before)
            parameters.append(random.normal(0, scale, (before, after)).astype(np.float32))
            parameters.append(np.zeros(after, np.float32))
        return cls.starting_from(parameters)

    @classmethod
    def starting_from(cls, parameters: list[Floats]) -> "Learner":
        return cls(
            parameters,
            [each.copy() for each in parameters],
            [np.zeros_like(each) for each in parameters],
            [np.zeros_like(each) for each in parameters],
        )

    def network(self) -> Network:
        return Network(self.average)

    def fit(self, rows: Words, targets: Floats, rate: float, random: np.random.Generator) -> None:
        """One pass over the positions, in a random order."""
        order = random.permutation(len(rows))
        for start in range(0, len(order), _BATCH_SIZE):
            chosen = order[start : start + _BATCH_SIZE]
            self._step(self._gradients(rows[chosen], targets[chosen]), rate)

    def _gradients(self, rows: Words, targets: Floats) -> list[Floats]:
        outputs = Network(self.latest).layers(as_inputs(rows), self.latest[0])
        error: Floats = outputs[-1] - targets / POINTS_SCALE
        error *= _OUTPUT_WEIGHTS / len(rows)
        gradients: list[Floats] = []
        for layer in reversed(range(len(outputs) - 1)):
            gradients[:0] = [outputs[layer].T @ error, error.sum(axis=0)]
            if layer:
                error = (error @ self.latest[2 * layer].T) * (outputs[layer] > 0)
        return gradients

    def _step(self, gradients: list[Floats], rate: float) -> None:
        self.steps += 1
        size = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        for index, gradient in enumerate(gradients):
            # The tiny terms keep the moments of unused inputs from going subnormal, which is slow.
            self.momentum[index] += 0.1 * (gradient - self.momentum[index] + 1e-20)
            self.variance[index] += 0.001 * (gradient * gradient - self.variance[index] + 1e-20)
            self.latest[index] *= 1 - rate * _WEIGHT_DECAY
            self.latest[index] -= (
                size * self.momentum[index] / (np.sqrt(self.variance[index]) + 1e-6)
            )
            self.average[index] += _AVERAGING * (self.latest[index] - self.average[index])


def td_targets(network: Network, played: Experience, trace: float) -> Floats:
    """The points to come from each position: a blend of later estimates and the real result."""
    chunks = range(0, len(played.rows), _CHUNK)
    to_come = np.concatenate([network.points_to_come(played.rows[i : i + _CHUNK]) for i in chunks])
    estimates = played.points + to_come
    returns = np.empty_like(estimates)
    last = np.cumsum(played.lengths) - 1
    returns[last] = played.finals
    for back in range(1, int(played.lengths.max())):
        at = last[played.lengths > back] - back
        returns[at] = trace * returns[at + 1] + (1 - trace) * estimates[at + 1]
    return returns - played.points
