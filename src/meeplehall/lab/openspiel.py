"""Importing this registers each game with OpenSpiel as `meeplehall_<game>`.

Needs the `openspiel` extra. A game's first node is a sampled chance node that deals it. The
information-state string is `State.knowledge`, which is not perfect recall: it holds facts, and
not the order of the moves that led to them.
"""

import secrets
from collections.abc import Callable
from typing import Any, ClassVar

import numpy as np

from meeplehall.core.chance import Rng
from meeplehall.core.errors import BadOption
from meeplehall.core.options import Choice, Option
from meeplehall.core.state import State, canonical_json
from meeplehall.games import GAME_NAMES, get_game, new_game
from meeplehall.lab.environments import observed
from meeplehall.lab.errors import needing_extra

with needing_extra("openspiel"):
    import pyspiel

# Several times the longest game that any player has made.
MOST_DECISIONS = 5_000
_UNSEEDED = -1


def _parameter_default(option: Option) -> Choice:
    """OpenSpiel has no `None`, so -1 or "" leaves an option to the game."""
    if option.default is not None:
        return option.default
    return -1 if option.kind == "one" and isinstance(option.values[0], int) else ""


def _game_type(name: str, solo: bool = False) -> Any:
    game, kinds = get_game(name), pyspiel.GameType
    options = {option.name: _parameter_default(option) for option in game.options}
    return pyspiel.GameType(
        short_name=f"meeplehall_{name}",
        long_name=f"Meeplehall {name.title()}",
        dynamics=kinds.Dynamics.SEQUENTIAL,
        chance_mode=kinds.ChanceMode.SAMPLED_STOCHASTIC,
        information=kinds.Information.IMPERFECT_INFORMATION,
        utility=kinds.Utility.GENERAL_SUM if solo else kinds.Utility.CONSTANT_SUM,
        reward_model=kinds.RewardModel.TERMINAL,
        max_num_players=game.max_players,
        min_num_players=game.min_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification={"players": 2, "rng_seed": _UNSEEDED, **options},
    )


class SpielGame(pyspiel.Game):  # type: ignore[misc]
    name: ClassVar[str]

    def __init__(self, params: dict[str, Any] | None = None) -> None:
        given = params or {}
        self._options: dict[str, Any] = {
            option.name: given[option.name]
            for option in get_game(self.name).options
            if given.get(option.name, _parameter_default(option)) != _parameter_default(option)
        }
        self.sample = new_game(self.name, given.get("players", 2), 0, **self._options)
        seed = given.get("rng_seed", _UNSEEDED)
        self._rng = Rng(f"openspiel/{secrets.randbits(96) if seed == _UNSEEDED else seed}")
        solo = self.sample.players == 1
        info = pyspiel.GameInfo(
            num_distinct_actions=self.sample.move_count,
            max_chance_outcomes=1,
            num_players=self.sample.players,
            min_utility=0.0,
            max_utility=1.0,
            utility_sum=None if solo else 1.0,
            max_game_length=MOST_DECISIONS,
        )
        super().__init__(_game_type(self.name, solo), info, given)

    def new_initial_state(self) -> "SpielState":
        return SpielState(self)

    def max_chance_nodes_in_history(self) -> int:
        return 1

    def make_py_observer(self, kind: Any = None, params: Any = None) -> "_Observer":
        if params:
            raise BadOption("the observers take no parameters")
        return _Observer(kind or pyspiel.IIGObservationType(perfect_recall=False), self.sample)

    def deal(self) -> State:
        return new_game(self.name, self.sample.players, self._rng.seed(), **self._options)


class SpielState(pyspiel.State):  # type: ignore[misc]
    """`engine` is the Meeplehall state, once dealt. Winners share a return of 1."""

    def __init__(self, game: SpielGame, engine: State | None = None) -> None:
        super().__init__(game)
        self.engine = engine

    def current_player(self) -> Any:
        if self.engine is None:
            return pyspiel.PlayerId.CHANCE
        seat = self.engine.to_move
        return pyspiel.PlayerId.TERMINAL if seat is None else seat

    def is_terminal(self) -> bool:
        return self.engine is not None and self.engine.to_move is None

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return [(0, 1.0)]

    def returns(self) -> list[float]:
        winners = self.engine.winners() if self.engine else []
        return [1 / len(winners) if seat in winners else 0.0 for seat in range(self.num_players())]

    def resample_from_infostate(self, seat: int, sampler: Callable[[], float]) -> "SpielState":
        """The new state has no `history()`, which would give secrets away."""
        seed = int(sampler() * 2**53)
        return SpielState(
            self.get_game(), self.engine.resample(seat, seed) if self.engine else None
        )

    def _legal_actions(self, seat: int) -> list[int]:
        return self.engine.legal_moves() if self.engine else [0]

    def _apply_action(self, action: int) -> None:
        if self.engine is None:
            self.engine = self.get_game().deal()
        else:
            self.engine.apply(action)

    def _action_to_string(self, seat: int, action: int) -> str:
        sample: State = self.get_game().sample
        return "deal" if seat == pyspiel.PlayerId.CHANCE else sample.move_name(action)

    def __str__(self) -> str:
        return self.engine.to_json() if self.engine else "not dealt"


class _Observer:
    def __init__(self, kind: Any, sample: State) -> None:
        self._private = kind.private_info != pyspiel.PrivateInfoType.NONE
        if not kind.public_info or kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            raise BadOption("an observer sees what is public, and at most one seat's secrets")
        self._remembers = kind.perfect_recall
        size = len(sample.observation(0)) if self._private and not self._remembers else 0
        self.tensor = np.zeros(size, np.float32) if size else None
        self.dict = {"observation": self.tensor} if size else {}

    def set_from(self, state: SpielState, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = observed(state.engine, player) if state.engine else 0

    def string_from(self, state: SpielState, player: int) -> str:
        if state.engine is None:
            return "not dealt"
        if self._private and self._remembers:
            return state.engine.knowledge(player)
        return canonical_json(state.engine.view(player if self._private else None))


def to_openspiel(state: State) -> SpielState:
    """A copy of a Meeplehall state as an OpenSpiel state, for OpenSpiel's algorithms to search."""
    options = {
        name: " ".join(map(str, value)) if isinstance(value, list) else value
        for name, value in state.options.items()
        if value is not None
    }
    game = pyspiel.load_game(f"meeplehall_{state.game}", {"players": state.players, **options})
    return SpielState(game, state.clone())


for _name in GAME_NAMES:
    pyspiel.register_game(_game_type(_name), type(_name.title(), (SpielGame,), {"name": _name}))
