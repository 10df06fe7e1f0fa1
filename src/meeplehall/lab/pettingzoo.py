"""The games as PettingZoo AEC environments. Needs the `pettingzoo` extra."""

import secrets
from typing import Any, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from meeplehall.core.chance import Rng
from meeplehall.core.integers import as_seed
from meeplehall.games import new_game
from meeplehall.lab.environments import (
    RENDER_MODES,
    action_mask,
    checked_render_mode,
    observed,
    rendered,
)
from meeplehall.lab.errors import needing_extra

with needing_extra("pettingzoo"):
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils import OrderEnforcingWrapper


def env(game: str, **options: Any) -> Any:
    """An environment for `game`. It takes `render_mode` and the keywords of `new_game`."""
    return _InOrder(MeeplehallEnv(game, **options))


class _InOrder(OrderEnforcingWrapper):  # type: ignore[misc]
    """The same checks. The library's way to an attribute costs more than a move of the game."""

    @property
    def agents(self) -> Any:
        return self.env.agents

    @property
    def agent_selection(self) -> Any:
        return self.env.agent_selection

    def last(self, observe: bool = True) -> Any:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


class MeeplehallEnv(AECEnv):  # type: ignore[misc]
    """Seat n is the agent `player_n`. At the end each winner gets 1 and everyone else -1."""

    metadata: dict[str, Any]
    render_modes = RENDER_MODES

    def __init__(
        self,
        game: str,
        render_mode: str | None = None,
        seed: SupportsIndex | None = None,
        **options: Any,
    ) -> None:
        super().__init__()
        self.render_mode = checked_render_mode(render_mode)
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
        self.observation_names = self.game_state.observation_names()
        moves, size = self.game_state.move_count, len(self.observation_names)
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
        return {"observation": observed(state, seat), "action_mask": action_mask(state, seat)}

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
        """A spectator's view, as a text board."""
        return rendered(self.game_state, None, self.render_mode)

    def close(self) -> None:
        """There is nothing to release."""

    def _finish(self) -> None:
        winners = self.game_state.winners()
        for seat, agent in enumerate(self.possible_agents):
            self.rewards[agent] = 1 if seat in winners else -1
            self.terminations[agent] = True
            self.infos[agent] = {"scores": self.game_state.scores()}
        self._accumulate_rewards()
