"""Bots with the faults that real ones have. The tests name them as `odd_bots.py:Class`."""

import os
import random
import re
import sys

import numpy as np


class First:
    def choose(self, state):
        return state.legal_moves()[0]


class Unseeded:
    def choose(self, state):
        print("thinking")
        moves = {state.move_name(move) for move in state.legal_moves()}
        names = random.choices(list(moves), k=2)
        return np.int64(state.parse_move(np.random.choice(names)))


class Meddler(First):
    def choose(self, state):
        move = super().choose(state)
        state.apply(move)
        return move


class Raises(First):
    def choose(self, state):
        return super().choose(state) if state.turn < 4 else self.fail(state)

    def fail(self, state):
        return 1 // 0


class Illegal(Raises):
    def fail(self, state):
        return next(move for move in range(state.move_count) if state.why_illegal(move))


class Silent(Raises):
    def fail(self, state):
        return None


class Exits(Raises):
    def fail(self, state):
        sys.exit(3)


class Dies(Raises):
    def fail(self, state):
        os._exit(7)


class Hangs(Raises):
    def fail(self, state):
        # This holds the interpreter's lock, so no thread of the same process could step in.
        re.match("(a+)+b", "a" * 99)


class Unborn(First):
    def __init__(self):
        raise OSError("no weights")


class Needy(First):
    def __init__(self, weights):
        self.weights = weights
