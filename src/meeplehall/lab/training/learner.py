"""Fitting the network to TD(λ) returns with Adam."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Final

import numpy as np

from meeplehall.bots.network import (
    FIRST_CATEGORY,
    POINTS_SCALE,
    SPREAD,
    Floats,
    Network,
    Words,
    as_inputs,
)
from meeplehall.lab.training.self_play import Experience

_BATCH_SIZE: Final = 512
# Each step shrinks the weights by this share of the learning rate, against overfitting.
_WEIGHT_DECAY: Final = 0.02
# Play uses a running average of the weights, which is steadier than the latest ones.
_AVERAGING: Final = 0.002
# The seat's own score decides its choices. The other outputs are noisier, and weigh less.
_OUTPUT_WEIGHTS: Final = (1.0, 0.4, 0.005)
_CATEGORY_WEIGHT: Final = 0.015
# The categories lean less on later estimates, so that they are soon learned from scratch.
_CATEGORY_BOOTSTRAP: Final = 0.25
# A normal variable's standard deviation, over its mean distance from its mean.
_DEVIATION_PER_MISS: Final = 1.2533
_CHUNK: Final = 4096


@dataclass
class Learner:
    latest: list[Floats]
    average: list[Floats]
    momentum: list[Floats]
    variance: list[Floats]
    steps: int = 0

    @classmethod
    def fresh(cls, sizes: Sequence[int], random: np.random.Generator) -> "Learner":
        """`sizes` runs from the inputs to the outputs."""
        parameters: list[Floats] = []
        for before, after in pairwise(sizes):
            parameters.append(random.normal(0, before**-0.5, (before, after)).astype(np.float32))
            parameters.append(np.zeros(after, np.float32))
        # The last layer starts near silent, so the first games are played for points alone.
        parameters[-2] *= 0.01
        return cls.starting_from(parameters)

    @classmethod
    def widening(
        cls, known: list[Floats], sizes: Sequence[int], random: np.random.Generator
    ) -> "Learner":
        """Judges as the `known` layers do, if any: new units feed no old one, nor the outputs."""
        parameters = cls.fresh(sizes, random).latest
        for new, old in zip(parameters, known, strict=False):
            new[..., : old.shape[-1]] = 0
            new[tuple(slice(size) for size in old.shape)] = old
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
        categories = targets.shape[1] - len(_OUTPUT_WEIGHTS)
        weights = [*_OUTPUT_WEIGHTS, *[_CATEGORY_WEIGHT] * categories]
        order = random.permutation(len(rows))
        for start in range(0, len(order), _BATCH_SIZE):
            chosen = order[start : start + _BATCH_SIZE]
            layers = Network(self.latest).layers(as_inputs(rows[chosen]))
            error: Floats = layers[-1] - targets[chosen] / POINTS_SCALE
            error *= np.array(weights, np.float32) / len(chosen)
            self.descend(layers, error, rate)

    def descend(self, layers: list[Floats], error: Floats, rate: float) -> None:
        """One step, given what `latest` made of a batch and the loss's slope at its outputs."""
        gradients: list[Floats] = []
        for layer in reversed(range(len(layers) - 1)):
            gradients[:0] = [layers[layer].T @ error, error.sum(axis=0)]
            if layer:
                error = (error @ self.latest[2 * layer].T) * (layers[layer] > 0)
        self._step(gradients, rate)

    def _step(self, gradients: list[Floats], rate: float) -> None:
        self.steps += 1
        size = rate * (1 - 0.999**self.steps) ** 0.5 / (1 - 0.9**self.steps)
        averaging = max(_AVERAGING, 10 / (self.steps + 10))
        for index, gradient in enumerate(gradients):
            # The tiny terms keep the moments of unused inputs from going subnormal, which is slow.
            self.momentum[index] += 0.1 * (gradient - self.momentum[index] + 1e-20)
            self.variance[index] += 0.001 * (gradient * gradient - self.variance[index] + 1e-20)
            self.latest[index] *= 1 - rate * _WEIGHT_DECAY
            self.latest[index] -= (
                size * self.momentum[index] / (np.sqrt(self.variance[index]) + 1e-6)
            )
            self.average[index] += averaging * (self.latest[index] - self.average[index])


def td_targets(network: Network, played: Experience, trace: float) -> Floats:
    """The points to come from each position: a blend of later estimates and the real result.

    The spread is fitted to how far the expected lead really missed.
    """
    chunks = range(0, len(played.rows), _CHUNK)
    to_come = np.concatenate([network.outputs(played.rows[i : i + _CHUNK]) for i in chunks])
    estimates = played.points + to_come
    returns = np.empty_like(estimates)
    last = np.cumsum(played.lengths) - 1
    returns[last] = played.finals
    traces = np.full(returns.shape[1], trace, np.float32)
    traces[FIRST_CATEGORY:] = 1 - (1 - trace) * _CATEGORY_BOOTSTRAP
    for back in range(1, int(played.lengths.max())):
        at = last[played.lengths > back] - back
        returns[at] = traces * returns[at + 1] + (1 - traces) * estimates[at + 1]
    finals = np.repeat(played.finals, played.lengths, axis=0)
    miss = finals[:, 0] - finals[:, 1] - (estimates[:, 0] - estimates[:, 1])
    returns[:, SPREAD] = _DEVIATION_PER_MISS * np.abs(miss)
    return returns - played.points
