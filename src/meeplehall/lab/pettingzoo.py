"""The games as PettingZoo AEC environments. Needs the `pettingzoo` extra."""

import json
import secrets
from typing import Any, ClassVar, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from meeplehall.core.chance import Rng
from meeplehall.core.errors import BadOption
from meeplehall.core.integers import as_seed
from meeplehall.games import new_game
from meeplehall.lab.errors import needing_extra

with needing_extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper


def env(game: str, **options: Any) -> Any:
    """An environment for `game`. It takes `render_mode` and the keywords of `new_game`."""
    return OrderEnforcingWrapper(MeeplehallEnv(game, **options))


class MeeplehallEnv(AECEnv):  # type: ignore[misc]
    """Seat n is the agent `player_n`. At the end each winner gets 1 and everyone else -1."""

    metadata: dict[str, Any]
    render_modes: ClassVar = ["ansi", "human"]

    def __init__(
        self,
        game: str,
        render_mode: str | None = None,
        seed: SupportsIndex | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        if render_mode is not None and render_mode not in self.render_modes:
            raise BadOption(f"render_mode may be {' or '.join(self.render_modes)}")
        self.render_mode = render_mode
        self.metadata = {
            "name": f"meeplehall_{game}_v0",
            "render_modes": self.render_modes,
            "is_parallelizable": False,
        }
        self._options = options
        self._next_seed = secrets.randbits(96) if seed is None else as_seed(seed)
        # The real game, secrets and all. Give a bot `game_state.resample(seat, seed)`.
        self.game_state = new_game(game, seed=0, **options)
        self.possible_agents = [f"player_{seat}" for seat in range(self.game_state.players)]
        moves, size = self.game_state.move_count, len(self.game_state.observation(0))
        self.action_spaces: dict[str, Any] = {
            agent: spaces.Discrete(moves) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 255, (size,), np.uint8),
                action_mask=spaces.Box(0, 1, (moves,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: object = None) -> None:
        """Deal `new_game(game, seed=seed)`. Without a seed, each deal follows from the last."""
        deal = self._next_seed if seed is None else as_seed(seed)
        self._next_seed = Rng(f"pettingzoo/{deal}").seed()
        self.game_state = new_game(self.game_state.game, seed=deal, **self._options)
        self.agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = self.possible_agents[self.game_state.to_move or 0]

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        state, seat = self.game_state, self.possible_agents.index(agent)
        mask = np.zeros(state.move_count, np.int8)
        if seat == state.to_move:
            mask[state.legal_moves()] = 1
        seen = np.frombuffer(bytearray(state.observation(seat)), np.uint8)
        return {"observation": seen, "action_mask": mask}

    def step(self, action: Any) -> None:
        """An action that the mask rules out raises `IllegalMove`, and changes nothing."""
        state = self.game_state
        if state.to_move is None:
            self._was_dead_step(action)
            return
        state.apply(action)
        if state.to_move is None:
            self._finish()
        else:
            self.agent_selection = self.possible_agents[state.to_move]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """A spectator's view, as JSON."""
        text = json.dumps(self.game_state.view(None)) if self.render_mode else None
        if self.render_mode == "human":
            print(text)
            return None
        return text

    def close(self) -> None:
        """There is nothing to release."""

    def _finish(self) -> None:
        winners = self.game_state.winners()
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = 1 if seat in winners else -1
            self.terminations[agent] = True
            self.infos[agent] = {"scores": self.game_state.scores()}
        self._accumulate_rewards()
