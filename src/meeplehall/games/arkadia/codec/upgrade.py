"""Bringing a saved position from each format to the next. There has been only one so far."""

from typing import Final

from meeplehall.core.upgrade import FormatUpgrade

UPGRADES: Final[list[FormatUpgrade]] = []
