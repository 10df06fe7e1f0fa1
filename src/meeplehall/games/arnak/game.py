"""Arnak's entry in the registry."""

from typing import Any, Final

from meeplehall.core.fields import Field
from meeplehall.core.game import Game
from meeplehall.core.state import State
from meeplehall.games.arnak.codec.setup import arrange
from meeplehall.games.arnak.content.catalogue import catalogue
from meeplehall.games.arnak.options import OPTIONS, with_difficulty
from meeplehall.games.arnak.rules.deal import deal
from meeplehall.games.arnak.rules.flow import settle
from meeplehall.games.arnak.rules.rounds import start_next_turn
from meeplehall.games.arnak.state import ArnakState


def _start(players: int, seed: int, options: dict[str, Any], setup: Field | None) -> State:
    table = deal(players, seed, with_difficulty(options))
    if setup is None:
        start_next_turn(table, table.first_seat)
    else:
        arrange(table, setup)
    return ArnakState(table, settle(table))


GAME: Final = Game("arnak", 1, 4, OPTIONS, ArnakState, _start, catalogue)
