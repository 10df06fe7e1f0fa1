"""Arnak's entry in the registry."""

from typing import Any, Final

from meeplehall.core.events import Event
from meeplehall.core.fields import Field
from meeplehall.core.game import Game
from meeplehall.core.state import State
from meeplehall.games.arnak.codec.setup import arrange
from meeplehall.games.arnak.content.catalogue import catalogue
from meeplehall.games.arnak.options import OPTIONS, with_difficulty
from meeplehall.games.arnak.rules.deal import deal
from meeplehall.games.arnak.rules.flow import settle
from meeplehall.games.arnak.rules.rounds import start_next_turn, start_turn
from meeplehall.games.arnak.state import ArnakState


def _start(
    players: int,
    seed: int,
    options: dict[str, Any],
    setup: Field | None,
    events: list[Event] | None,
) -> State:
    position = deal(players, seed, with_difficulty(options))
    to_move = None if setup is None else arrange(position, setup)
    # Only the rival plays before the first decision.
    position.events = None if position.rival is None else events
    if to_move is None:
        start_next_turn(position, position.first_seat)
    else:
        start_turn(position, to_move)
    legal = settle(position)
    position.events = None
    return ArnakState(position, legal)


GAME: Final = Game("arnak", 1, 4, OPTIONS, ArnakState, _start, catalogue)
