"""What one piece of content brings to a rule set."""

from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from meeplehall.core.options import Option
from meeplehall.games.arnak.model.components import (
    Assistant,
    Card,
    Guardian,
    PlayerBoard,
    Reward,
    RivalTile,
    SiteTile,
    SlotEffect,
)
from meeplehall.games.arnak.model.island import Island
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.track import Track
from meeplehall.games.arnak.model.verbs import Verb


@dataclass(frozen=True)
class Manifest:
    """A component with the name of an earlier manifest's takes its place; the others follow."""

    name: str
    # The oldest format of saved state that can hold a game with this in it.
    format: int = 1

    cards: list[Card] = field(default_factory=list)
    site_tiles: list[SiteTile] = field(default_factory=list)
    guardians: list[Guardian] = field(default_factory=list)
    assistants: list[Assistant] = field(default_factory=list)
    rewards: list[Reward] = field(default_factory=list)
    slot_effects: list[SlotEffect] = field(default_factory=list)
    boards: list[PlayerBoard] = field(default_factory=list)
    rival_tiles: list[RivalTile] = field(default_factory=list)
    # The reward on each piece.
    idols: list[str] = field(default_factory=list)
    bonus_tiles: list[str] = field(default_factory=list)

    # The last manifest to give one of these decides it.
    island: Island | None = None
    camps: list[Step] | None = None
    track: Track | None = None
    # How many cards on each side of the moon staff are exiled when a round ends.
    staff_reach: int | None = None

    # The Python modules whose kinds of step can come up, and the words that those steps need.
    step_modules: list[str] = field(default_factory=list)
    verbs: list[Verb] = field(default_factory=list)
    choices: list[str] = field(default_factory=list)
    lasting: list[str] = field(default_factory=list)

    # What the printed game has that is left out: by kind, the names or, where unknown, how many.
    missing: dict[str, Any] = field(default_factory=dict)
    # By kind, the names of those that rest on one unchecked record, or on records that disagree.
    unverified: dict[str, list[str]] = field(default_factory=dict)


@dataclass(frozen=True)
class ContentModule:
    """The base game, or an expansion."""

    options: list[Option]
    # The manifests that a game's options ask for.
    manifests: Callable[[dict[str, Any]], list[Manifest]]
    # From the options, the player count and the seed: each seat's board, or none to leave them be.
    boards: Callable[[dict[str, Any], int, int], list[str]] | None = None


def modules_in(package: str, names: str) -> list[str]:
    return [f"meeplehall.games.arnak.{package}.{name}" for name in names.split()]
