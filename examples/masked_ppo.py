"""Learn two-player Arnak with sb3-contrib's masked PPO, and enter the result in the arena.

pip install ".[gymnasium]" sb3-contrib
python examples/masked_ppo.py
meeplehall arena arnak examples/masked_ppo.py:PpoBot random --games 200
"""

import argparse
import time
from functools import cache

import numpy as np
import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from meeplehall.lab.gymnasium import env

MODEL = "ppo-arnak.zip"

# The network is small, so a second thread gains little, and the arena runs a game on each core.
torch.set_num_threads(1)
torch.distributions.Distribution.set_default_validate_args(False)


def points_gained(before, after, seat):
    """As `reward="points"`, but scaled to suit PPO's defaults."""
    return (after.scores()[seat] - before.scores()[seat]) / 10


def train(steps, seed):
    tables = make_vec_env(lambda: env("arnak", ["random"], points_gained), n_envs=32, seed=seed)
    model = MaskablePPO(
        "MlpPolicy",
        tables,
        learning_rate=0.001,
        n_steps=128,
        batch_size=512,
        n_epochs=3,
        gamma=0.995,
        ent_coef=0.005,
        seed=seed,
        device="cpu",
    )
    while model.num_timesteps < steps:
        model.learn(20_000, reset_num_timesteps=False)
        gained = 10 * np.mean([game["r"] for game in model.ep_info_buffer])
        seconds = time.process_time()
        print(f"{model.num_timesteps:,} steps, {seconds:.0f} CPU s: {gained:+.1f} points a game")
        model.save(MODEL)


@cache
def trained_model():
    return MaskablePPO.load(MODEL, device="cpu")


class PpoBot:
    def choose(self, state):
        seen = np.frombuffer(state.observation_bytes(state.to_move), np.uint8)
        mask = np.zeros(state.move_count, bool)
        mask[state.legal_moves()] = True
        move, _ = trained_model().predict(seen, action_masks=mask, deterministic=True)
        return int(move)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--steps", type=int, default=200_000)
    parser.add_argument("--seed", type=int, default=0)
    train(**vars(parser.parse_args()))
