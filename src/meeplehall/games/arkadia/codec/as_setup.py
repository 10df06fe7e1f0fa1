"""A position as the options and the `setup` that deal it again. The deck's order is left out."""

from typing import Any

from meeplehall.games.arkadia.codec.save import save
from meeplehall.games.arkadia.content.components import COLOURS, FLOOR_SIZE
from meeplehall.games.arkadia.model.castle import HEAP, TOP_FLOOR, Castle, new_castle
from meeplehall.games.arkadia.model.position import ACTION_STEP, Position


def as_setup(position: Position) -> dict[str, Any] | None:
    if not position.pending or position.pending[-1] != ACTION_STEP:
        return None
    saved, castle = save(position), position.castle
    setup = {
        "to_move": position.mover,
        "buildings": saved["board"]["buildings"],
        "workers": saved["board"]["workers"],
        "castle": {
            "floors": saved["castle"]["floors"][: castle.floor + 1],
            "reserves": _reserves(castle),
        },
        "turns_left": saved["turns_left"],
        "display": saved["display"],
        "seats": [{key: seat[key] for key in seat if key != "shown"} for seat in saved["seats"]],
    }
    return {"options": saved["options"] | {"lot": saved["board"]["lot"]}, "setup": setup}


def _reserves(castle: Castle) -> list[str]:
    """The pieces that left the heap for pool 3, and not for a floor."""
    fresh = new_castle(castle.has_heap)
    reserves: list[str] = []
    for colour, name in enumerate(COLOURS):
        gone = fresh.pool(HEAP)[colour] - castle.pool(HEAP)[colour]
        for floor in range(TOP_FLOOR):
            built = castle.pieces[floor * FLOOR_SIZE : (floor + 1) * FLOOR_SIZE].count(colour)
            gone -= max(0, built - fresh.pool(floor)[colour])
        reserves += [name] * gone
    return reserves
