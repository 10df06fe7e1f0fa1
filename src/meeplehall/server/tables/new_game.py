"""Dealing a new table's game, and deciding who starts."""

import re
import secrets
import unicodedata
from collections.abc import Mapping
from typing import Any, Final

from meeplehall.core.errors import BadOption
from meeplehall.core.events import Event
from meeplehall.core.state import State
from meeplehall.games import start_game

SEED_BITS: Final = 96


def deal(
    game: str,
    players: int,
    options: Mapping[str, Any],
    seed: str | None = None,
    setup: Mapping[str, Any] | None = None,
    events: list[Event] | None = None,
) -> tuple[State, str]:
    """Return the opening state and its seed, and add to `events` what leads up to it."""
    number = secrets.randbits(SEED_BITS) if seed is None else _read_seed(seed)
    return start_game(game, players, number, setup, options, events), str(number)


def seating_order(state: State, first: int | None) -> list[int]:
    """For each of the game's seats, which entry sits there. The order round the table is kept."""
    players = state.players
    if first is not None and first >= players:
        raise BadOption(f"first must be from 0 to {players - 1}")
    shift = secrets.randbelow(players) if first is None else first - (state.to_move or 0)
    return [(seat + shift) % players for seat in range(players)]


def _read_seed(text: str) -> int:
    # A Chinese keyboard types full-width digits.
    plain = unicodedata.normalize("NFKC", text).strip()
    if not re.fullmatch(r"-?[0-9]{1,77}", plain):
        raise BadOption("a seed is a whole number of at most 77 digits")
    return int(plain)
