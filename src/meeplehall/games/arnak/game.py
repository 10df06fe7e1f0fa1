"""What the rest of Meeplehall needs to know about Arnak."""

from typing import Any, Final

from meeplehall.core.events import Event
from meeplehall.core.fields import Field
from meeplehall.core.game import Game
from meeplehall.core.state import State
from meeplehall.games.arnak.codec.setup import set_up
from meeplehall.games.arnak.content.modules import boards_for, compose
from meeplehall.games.arnak.options import OPTIONS, settle_options
from meeplehall.games.arnak.rules.deal import deal, deal_from_decks
from meeplehall.games.arnak.rules.flow import settle
from meeplehall.games.arnak.rules.rounds import start_next_turn, start_turn
from meeplehall.games.arnak.state import ArnakState
from meeplehall.games.arnak.views.catalogue import catalogue
from meeplehall.games.arnak.views.view import show_frames


def start(
    players: int,
    seed: int,
    options: dict[str, Any],
    setup: Field | None,
    events: list[Event] | None,
) -> State:
    options = settle_options(options)
    rules, in_use = compose(options)
    boards = boards_for(rules, options, players, seed)
    position = deal(rules, in_use, seed, boards)
    to_move: int | None = None
    if setup is None:
        deal_from_decks(position)
    else:
        to_move = set_up(position, setup)
    # Only the rival plays before the first decision.
    position.events = None if position.rival is None else events
    if to_move is None:
        start_next_turn(position, position.first_seat)
    else:
        start_turn(position, to_move)
    legal = settle(position)
    position.events = None
    if events is not None:
        show_frames(events, 0)
    return ArnakState(position, legal)


def _base_catalogue() -> dict[str, Any]:
    return catalogue({})


GAME: Final = Game("arnak", 1, 4, OPTIONS, ArnakState, start, _base_catalogue)
