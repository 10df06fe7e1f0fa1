"""What the PettingZoo and Gymnasium environments share."""

from typing import Final

import numpy as np
from numpy.typing import NDArray

from meeplehall.core.errors import BadOption
from meeplehall.core.state import State

RENDER_MODES: Final = ["ansi", "human"]
_BYTE: Final = np.dtype(np.uint8)
_FLAG: Final = np.dtype(np.int8)


def observed(state: State, seat: int) -> NDArray[np.uint8]:
    return np.frombuffer(state.observation_bytes(seat), _BYTE)


def action_mask(state: State, seat: int) -> NDArray[np.int8]:
    mask = bytearray(state.move_count)
    if seat == state.to_move:
        for move in state.legal_moves():
            mask[move] = 1
    return np.frombuffer(mask, _FLAG)


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise BadOption(f"render_mode may be {' or '.join(RENDER_MODES)}")
    return mode


def rendered(state: State, seat: int | None, mode: str | None) -> str | None:
    if mode == "human":
        print(state.render(seat), end="\n\n")
    return state.render(seat) if mode == "ansi" else None
