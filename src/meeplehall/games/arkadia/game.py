"""What the rest of Meeplehall needs to know about Arkadia."""

from typing import Any, Final

from meeplehall.core.events import Event
from meeplehall.core.fields import Field
from meeplehall.core.game import Game
from meeplehall.core.state import State
from meeplehall.games.arkadia.codec.setup import set_up
from meeplehall.games.arkadia.content import components, layout_faults
from meeplehall.games.arkadia.content.layout import OUR_LAYOUT, OUR_LAYOUT_FILE
from meeplehall.games.arkadia.model.castle import HEAP, RESERVES_PER_FLOOR, new_castle
from meeplehall.games.arkadia.options import OPTIONS, settle_rules
from meeplehall.games.arkadia.rules.deal import deal
from meeplehall.games.arkadia.state import ArkadiaState


def start(
    players: int,
    seed: int,
    options: dict[str, Any],
    setup: Field | None,
    events: list[Event] | None,
) -> State:
    position = deal(settle_rules(players, options), players, seed)
    if setup is not None:
        set_up(position, setup, seed)
    return ArkadiaState(position)


def _castle_supply() -> dict[str, Any]:
    """The pools and the heap hold this many pieces of each colour."""
    plain, with_heap = new_castle(False), new_castle(True)
    return {
        "floor_size": components.FLOOR_SIZE,
        "pools": [plain.pool(floor)[0] for floor in range(HEAP)],
        "pools_with_heap": [with_heap.pool(floor)[0] for floor in range(HEAP)],
        "heap": with_heap.pool(HEAP)[0],
        "reserves": RESERVES_PER_FLOOR,
    }


def catalogue() -> dict[str, Any]:
    return {
        "colours": list(components.COLOURS),
        "player_colours": list(components.PLAYER_COLOURS),
        "layout": OUR_LAYOUT.describe(),
        "layout_text": OUR_LAYOUT_FILE,
        "lots": OUR_LAYOUT.geometry.named(OUR_LAYOUT.corners),
        "printed_seals": [components.colour_name(seal) for seal in components.PRINTED_SEALS],
        "start": {
            "workers": components.STARTING_WORKERS,
            "banners": components.BANNERS,
            "cards": components.HAND_SIZE,
        },
        "banner_workers": components.BANNER_WORKERS,
        "display_size": components.DISPLAY_SIZE,
        "castle": _castle_supply(),
        "limits": {
            "bytes": layout_faults.MAX_BYTES,
            "columns": layout_faults.MAX_COLUMNS,
            "rows": layout_faults.MAX_ROWS,
            "cards": layout_faults.MAX_CARDS,
            "shapes": layout_faults.MAX_SHAPES,
            "shape_squares": layout_faults.MAX_SHAPE_SQUARES,
        },
    }


GAME: Final = Game(
    name="arkadia",
    min_players=components.MIN_PLAYERS,
    max_players=components.MAX_PLAYERS,
    options=OPTIONS,
    state_type=ArkadiaState,
    start=start,
    catalogue=catalogue,
)
