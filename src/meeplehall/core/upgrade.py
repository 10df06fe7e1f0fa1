"""Bringing a saved state from its format to the present one, a step at a time."""

from collections.abc import Callable
from typing import Any

from meeplehall.core.errors import BadSavedState
from meeplehall.core.fields import Field

# Takes a state in one format, which it does not trust, and returns it in the next.
FormatUpgrade = Callable[[Field], dict[str, Any]]


def upgraded(saved: Field, upgrades: list[FormatUpgrade]) -> Field:
    """`upgrades` begins with the one from format 1."""
    version = saved["format"].integer(1, 1_000_000)
    if version > len(upgrades) + 1:
        saved.fail(f"format {version} is newer than this release reads; upgrade Meeplehall")
    for upgrade in upgrades[version - 1 :]:
        saved = Field(upgrade(saved), saved.path, BadSavedState)
    return saved
