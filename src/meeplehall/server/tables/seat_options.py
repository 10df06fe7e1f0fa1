"""Options that have a value for each seat, which follows its player round the table."""

from collections.abc import Mapping, Sequence
from typing import Any

from meeplehall.core.errors import BadOption
from meeplehall.core.events import Event
from meeplehall.core.options import RANDOM
from meeplehall.core.state import State
from meeplehall.games import get_game
from meeplehall.server.tables.new_game import deal
from meeplehall.store.draft import Draft
from meeplehall.store.errors import Refusal


def follow_seating(state: State, seed: str, order: Sequence[int], events: list[Event]) -> State:
    """Deal again if need be, so that each entry keeps its value in the seat that `order` gives."""
    turned = {
        name: [values[entry] for entry in order]
        for name, values in _by_seat(state.game, state.players, state.options).items()
        if state.options[name] != RANDOM
    }
    options = {**state.options, **turned}
    if options == state.options:
        return state
    events.clear()
    return deal(state.game, state.players, options, seed, events=events)[0]


def choose(draft: Draft, seat: int, wanted: Mapping[str, str]) -> None:
    """Give one seat other values, and deal the waiting table again from its seed."""
    table = draft.table
    players = len(table.seats)
    by_seat = _by_seat(table.game, players, table.options)
    for name, value in wanted.items():
        if name not in by_seat:
            raise BadOption(f"this table has no option {name!r:.40} with a value for each seat")
        if by_seat[name][seat] == value:
            continue
        # Whoever has seen the deal could otherwise trade it for another.
        if table.status != "waiting" or table.position or table.exposed or table.origin != "new":
            raise Refusal("already-dealt", f"{name} can be chosen only before the deal is seen")
        by_seat[name][seat] = value
        events: list[Event] = []
        options = {**draft.table.options, name: by_seat[name]}
        state = deal(table.game, players, options, table.seed, events=events)[0]
        draft.deal_again(state, events)
        draft.note("choose", seat, option=name)


def _by_seat(game: str, players: int, options: Mapping[str, Any]) -> dict[str, list[Any]]:
    values = {each.name: options.get(each.name) for each in get_game(game).options if each.per_seat}
    return {
        name: [RANDOM] * players if value == RANDOM else list(value)
        for name, value in values.items()
        if value is not None
    }
