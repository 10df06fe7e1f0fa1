"""OpenSpiel's Python ISMCTS bot with random roll-outs, as an entrant for the arena.

    meeplehall arena arnak hard benchmarks/ismcts.py:Ismcts --games 40 --timing

`--timing` shows whether it had at least its opponent's time. If not, raise `SIMULATIONS`.
"""

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

from meeplehall import State
from meeplehall.lab.openspiel import to_openspiel

# For each decision with a choice in it; a turn has several.
SIMULATIONS = 50
# Returns lie between 0 and 1, for which this is UCB1's constant.
EXPLORATION = 2**0.5


class Ismcts:
    def __init__(self, seed: int, simulations: int = SIMULATIONS) -> None:
        self._random = np.random.RandomState(seed % 2**32)
        self._simulations = simulations

    def choose(self, state: State) -> int:
        root = to_openspiel(state)
        bot = ismcts.ISMCTSBot(
            root.get_game(),
            mcts.RandomRolloutEvaluator(random_state=self._random),
            EXPLORATION,
            self._simulations,
            random_state=self._random,
        )
        # Its own sampler cannot be seeded.
        bot.set_resampler(lambda node, seat: node.resample_from_infostate(seat, self._random.rand))
        return int(bot.step(root))
