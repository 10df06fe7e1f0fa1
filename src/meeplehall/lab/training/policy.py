"""Fitting the policy, which guesses from a position which of its actions the search will like."""

from typing import Final

import numpy as np

from meeplehall.bots.network import Floats, Network, as_inputs
from meeplehall.lab.training.learner import Learner
from meeplehall.lab.training.self_play import Choices

POLICY_HIDDEN: Final = 64
# An action worth this many points less is wanted e times less often.
_TEMPERATURE: Final = 0.6
_BATCH_SIZE: Final = 128
# It starts from nothing, and sees few positions.
_RATE_FACTOR: Final = 4


def fit_policy(
    learner: Learner, network: Network, choices: Choices, rate: float, random: np.random.Generator
) -> None:
    """One pass. The policy reads `network`'s first layer, and leaves it as it is."""
    first_layer = Network(network.parameters[:2])
    order = random.permutation(len(choices.rows))
    for start in range(0, len(order), _BATCH_SIZE):
        chosen = order[start : start + _BATCH_SIZE]
        inputs = np.maximum(first_layer.layers(as_inputs(choices.rows[chosen]))[-1], 0)
        layers = Network(learner.latest).layers(inputs)
        topics, values = choices.topics[chosen], choices.values[chosen]
        odds = np.take_along_axis(layers[-1], topics, axis=1)
        odds[np.isinf(values)] = -np.inf
        miss = _shares(odds) - _shares(values / _TEMPERATURE)
        error = np.zeros_like(layers[-1])
        np.add.at(error, (np.arange(len(chosen))[:, None], topics), miss / len(chosen))
        learner.descend(layers, error, rate * _RATE_FACTOR)


def _shares(odds: Floats) -> Floats:
    shares: Floats = np.exp(odds - odds.max(axis=1, keepdims=True))
    shares /= shares.sum(axis=1, keepdims=True)
    return shares
