"""Finding a game by name. A game is a package here whose `game` module defines `GAME`."""

import json
import secrets
from collections.abc import Mapping
from importlib import import_module
from typing import Any, Final, SupportsIndex

from meeplehall.core.errors import BadOption, BadSavedState, BadSetup, UnknownGame
from meeplehall.core.events import Event
from meeplehall.core.fields import Field
from meeplehall.core.game import Game
from meeplehall.core.integers import as_int, as_seed
from meeplehall.core.options import read_options
from meeplehall.core.state import State

GAME_NAMES: Final = ("arnak", "arkadia")
MAX_SAVED_CHARACTERS: Final = 1_000_000

_loaded: Final[dict[str, Game]] = {}


def get_game(name: object) -> Game:
    if not isinstance(name, str) or name not in GAME_NAMES:
        raise UnknownGame(f"there is no game {name!r:.40}; the games are {', '.join(GAME_NAMES)}")
    if name not in _loaded:
        _loaded[name] = import_module(f"meeplehall.games.{name}.game").GAME
    return _loaded[name]


def new_game(
    game: str,
    /,
    players: SupportsIndex = 2,
    seed: SupportsIndex | None = None,
    setup: Mapping[str, Any] | None = None,
    **options: object,
) -> State:
    """Deal a game. Without a seed the deal is unpredictable."""
    return start_game(game, players, seed, setup, options, None)


def start_game(
    game: str,
    players: SupportsIndex,
    seed: SupportsIndex | None,
    setup: Mapping[str, Any] | None,
    options: Mapping[str, object],
    events: list[Event] | None,
) -> State:
    """As `new_game`, and add to `events` what is played before the first decision."""
    found = get_game(game)
    count = as_int(players)
    if count is None or not found.min_players <= count <= found.max_players:
        raise BadOption(f"{game} takes {found.min_players} to {found.max_players} players")
    return found.start(
        count,
        secrets.randbits(96) if seed is None else as_seed(seed),
        read_options(game, found.options, options, count),
        None if setup is None else Field(setup, "setup", BadSetup),
        events,
    )


def catalogue(game: str) -> dict[str, Any]:
    """That game's components, with every cost and effect, ready for JSON."""
    return get_game(game).catalogue()


def from_json(text: str | bytes) -> State:
    """Restore the state that `State.to_json` saved."""
    return _restore(text, trusted=False)


def for_storage(state: State) -> dict[str, object]:
    """What `to_json` would encode, for a caller who has a quicker encoder."""
    return {"game": state.game, **state._save()}


def from_storage(text: str | bytes) -> State:
    """Restore a state that some release saved and nobody has touched since.

    Its position is not checked against the present rules, so correcting one strands no game.
    """
    return _restore(text, trusted=True)


def _restore(text: str | bytes, trusted: bool) -> State:
    saved = Field(_parse(text), "state", BadSavedState)
    saved["format"]  # what most marks a saved state, so its lack is named first
    try:
        return get_game(saved["game"].text()).state_type._load(saved, trusted)
    except (BadOption, UnknownGame) as error:
        raise BadSavedState(f"state: {error}") from None


def _parse(text: object) -> Any:
    if not isinstance(text, str | bytes):
        raise BadSavedState(f"a saved state is text, not {type(text).__name__}")
    if len(text) > MAX_SAVED_CHARACTERS:
        raise BadSavedState(f"a saved state has at most {MAX_SAVED_CHARACTERS:,} characters")
    try:
        return json.loads(text.removeprefix("\ufeff") if isinstance(text, str) else text)
    except RecursionError:
        raise BadSavedState("the saved state is nested too deeply") from None
    except ValueError as error:
        raise BadSavedState(f"the saved state is not JSON: {error}") from None
