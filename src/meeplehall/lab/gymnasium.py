"""One learner against bots or the solo rival, for Gymnasium. Needs the `gymnasium` extra."""

import warnings
from collections.abc import Callable, Sequence
from typing import Any, Final, SupportsIndex

import numpy as np
from numpy.typing import NDArray

from meeplehall.bots import Bot
from meeplehall.core.errors import BadOption, IllegalMove
from meeplehall.core.state import State
from meeplehall.games import new_game
from meeplehall.lab.entrants import Entrant
from meeplehall.lab.environments import (
    RENDER_MODES,
    action_mask,
    checked_render_mode,
    observed,
    rendered,
)
from meeplehall.lab.errors import needing_extra

with needing_extra("gymnasium"):
    from gymnasium import Env, spaces
    from gymnasium.envs.registration import EnvSpec
    from gymnasium.error import ResetNeeded

Observation = NDArray[np.uint8]
Info = dict[str, Any]
# Takes the states before a step and after it, and the learner's seat.
Reward = Callable[[State, State, int], float]

# So many illegal actions in a row cut an episode short.
MOST_ILLEGAL: Final = 100


def _for_the_win(before: State, after: State, seat: int) -> float:
    return 0 if after.to_move is not None else 1 if seat in after.winners() else -1


def _for_points(before: State, after: State, seat: int) -> float:
    return after.scores()[seat] - before.scores()[seat]


_REWARDS: Final[dict[str, Reward]] = {"win": _for_the_win, "points": _for_points}


def env(
    game: str,
    opponents: Sequence[str] | None = None,
    reward: str | Reward = "win",
    **options: Any,
) -> "MeeplehallEnv":
    """An environment for `game`. It takes `seat`, `render_mode` and the keywords of `new_game`.

    `opponents` are named as in the arena, and with none Arnak is played against its rival.
    """
    keywords = {"game": game, "opponents": opponents, "reward": reward, **options}
    made = MeeplehallEnv(**keywords)
    made.spec = EnvSpec(f"meeplehall/{game}-v0", f"{__name__}:MeeplehallEnv", kwargs=keywords)
    return made


class MeeplehallEnv(Env[Observation, SupportsIndex]):
    """A step is one decision of the learner, and all that the others do until the next."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012 - as `Env` has it

    def __init__(
        self,
        game: str,
        opponents: Sequence[str] | None = None,
        reward: str | Reward = "win",
        seat: SupportsIndex | None = None,
        render_mode: str | None = None,
        seed: int | None = None,
        **options: Any,
    ) -> None:
        self.render_mode = checked_render_mode(render_mode)
        self._reward = _reward_function(reward)
        names = [opponents] if isinstance(opponents, str) else opponents
        self._options = {"players": 2 if names is None else len(names) + 1, **options}
        # The real game, secrets and all.
        self.game_state = new_game(game, seed=0, **self._options)
        self._opponents = _seated(names, self.game_state)
        if seat is not None:
            self.game_state.view(seat)  # Raises `BadSeat`.
        self._fixed_seat = None if seat is None else int(seat)
        self.seat = self._fixed_seat or 0
        self.observation_names = self.game_state.observation_names()
        self.observation_space = spaces.Box(0, 255, (len(self.observation_names),), np.uint8)
        self.action_space = spaces.Discrete(self.game_state.move_count)
        self._first_seed = seed
        self._bots: dict[int, Bot] = {}
        self._illegal = 0
        self._needs_reset = True

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, Info]:
        """Deal `new_game(game, seed=seed)`. Without a seed, each deal follows from the last."""
        seed, self._first_seed = self._first_seed if seed is None else seed, None
        super().reset(seed=seed)
        deal = self._draw() if seed is None else seed
        self.game_state = new_game(self.game_state.game, seed=deal, **self._options)
        players = self.game_state.players
        self.seat = self._draw() % players if self._fixed_seat is None else self._fixed_seat
        self._bots = {
            (self.seat + offset) % players: entrant.new_bot(self._draw())
            for offset, entrant in enumerate(self._opponents, 1)
        }
        self._illegal, self._needs_reset = 0, False
        self._let_others_play()
        return observed(self.game_state, self.seat), self._info()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, Info]:
        """An action that the mask rules out changes nothing, and `info["illegal"]` says why."""
        if self._needs_reset:
            raise ResetNeeded("call reset() before the first step, and after an episode's last")
        state, before = self.game_state, self.game_state.clone()
        try:
            state.apply(action)
        except IllegalMove as error:
            warnings.warn("an illegal action was ignored; see action_masks()", stacklevel=2)
            self._illegal += 1
            self._needs_reset = self._illegal >= MOST_ILLEGAL
            info = self._info() | {"illegal": error.reason}
            return observed(state, self.seat), 0.0, False, self._needs_reset, info
        self._let_others_play()
        self._illegal, self._needs_reset = 0, state.to_move is None
        reward = float(self._reward(before, state.clone(), self.seat))
        return observed(state, self.seat), reward, self._needs_reset, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Which actions are legal, under the name that sb3-contrib looks for."""
        return action_mask(self.game_state, self.seat).view(np.bool_)

    def render(self) -> Any:
        """The learner's view, as a text board."""
        return rendered(self.game_state, self.seat, self.render_mode)

    def _let_others_play(self) -> None:
        state = self.game_state
        while (seat := state.to_move) is not None and seat != self.seat:
            state.apply(self._bots[seat].choose(state.resample(seat, self._draw())))
        if self.render_mode == "human":
            self.render()

    def _info(self) -> Info:
        state = self.game_state
        info: Info = {"action_mask": action_mask(state, self.seat), "seat": self.seat}
        if state.to_move is None:
            info |= {"scores": state.scores(), "winners": state.winners()}
        return info

    def _draw(self) -> int:
        return int(self.np_random.bit_generator.random_raw()) >> 4


def _reward_function(reward: str | Reward) -> Reward:
    if callable(reward):
        return reward
    if not isinstance(reward, str) or reward not in _REWARDS:
        raise BadOption(
            f"reward is 'win', 'points' or a function(before, after, seat), not {reward!r:.40}"
        )
    return _REWARDS[reward]


def _seated(names: Sequence[str] | None, state: State) -> list[Entrant]:
    """One for each seat after the learner's. With more seats than names, they repeat in turn."""
    seats = state.players - 1
    if names is None:
        names = ["random"] * seats
    if not all(isinstance(name, str) for name in names):
        raise BadOption("an opponent is a name, such as 'easy' or 'my_bot.py:MyBot'")
    if len(names) > seats or (seats and not names):
        raise BadOption(f"{len(names)} opponents cannot fill the {seats} other seats")
    entrants = [Entrant.named(name, state.game) for name in names]
    return [entrants[index % len(entrants)] for index in range(seats)]
