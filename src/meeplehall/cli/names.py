"""People's names, as a terminal shows them."""

import unicodedata
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from meeplehall.store.model import Seat


def seat_name(seat: "Seat") -> str:
    unnamed = {"open": "(open)", "bot": f"{seat.bot} bot", "person": "(no name)"}[seat.kind]
    return printable(seat.name or unnamed) + (" (program)" if seat.program else "")


def printable(name: str) -> str:
    """Players choose their names, so no control character in one may reach the terminal."""
    return "".join("?" if unicodedata.category(c) in ("Cc", "Zl", "Zp") else c for c in name)
