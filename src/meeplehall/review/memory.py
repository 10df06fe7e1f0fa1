"""The memory aid: what a seat would know had it remembered all that was public."""

from importlib import import_module
from typing import Any, SupportsIndex

from meeplehall.core.state import State


def memory_aid(state: State, seat: SupportsIndex) -> dict[str, Any]:
    """Ready for JSON. Each game's rules page lists the keys."""
    # Dealt afresh first, so that a game's own code is never handed a secret.
    known = state.resample(seat, 0)
    aid: dict[str, Any] = import_module(f"meeplehall.review.{state.game}.memory").recall(
        known, int(seat)
    )
    return aid
