"""The components as data for the client."""

from typing import Any

from meeplehall.games.arkadia.content import components, layout_faults
from meeplehall.games.arkadia.content.layout import OUR_LAYOUT, OUR_LAYOUT_FILE, Layout
from meeplehall.games.arkadia.model.castle import HEAP, RESERVES_PER_FLOOR, new_castle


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


def catalogue(layout: Layout = OUR_LAYOUT, text: str | None = None) -> dict[str, Any]:
    return {
        "colours": list(components.COLOURS),
        "player_colours": list(components.PLAYER_COLOURS),
        "layout": layout.describe(),
        "layout_text": text or OUR_LAYOUT_FILE,
        "lots": layout.geometry.named(layout.corners),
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
