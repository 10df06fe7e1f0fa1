"""What the rest of Meeplehall needs to know about Arkadia."""

from typing import Any, Final

from meeplehall.core.events import Event
from meeplehall.core.fields import Field
from meeplehall.core.game import Game
from meeplehall.core.state import State
from meeplehall.games.arkadia.codec.setup import set_up
from meeplehall.games.arkadia.content import components
from meeplehall.games.arkadia.options import OPTIONS, rule_set_for
from meeplehall.games.arkadia.rules.deal import deal
from meeplehall.games.arkadia.state import ArkadiaState
from meeplehall.games.arkadia.views.catalogue import catalogue


def start(
    players: int,
    seed: int,
    options: dict[str, Any],
    setup: Field | None,
    events: list[Event] | None,
) -> State:
    position = deal(rule_set_for(players, options), players, seed)
    if setup is not None:
        set_up(position, setup, seed)
    return ArkadiaState(position)


GAME: Final = Game(
    name="arkadia",
    min_players=components.MIN_PLAYERS,
    max_players=components.MAX_PLAYERS,
    options=OPTIONS,
    state_type=ArkadiaState,
    start=start,
    catalogue=catalogue,
)
