"""The exported game. `docs/formats.md` describes it."""

import hashlib
from typing import Annotated, Any, Final, Literal, get_args

from pydantic import BaseModel, ConfigDict, Field, StringConstraints

from meeplehall.core.state import canonical_json
from meeplehall.store import limits
from meeplehall.store.model import SeatKind

FORMAT: Final = "meeplehall-game"
VERSION: Final = 2

# Other kinds of revision are of the table and not of its game, and are left out.
StepKind = Literal[
    "create", "move", "sit", "resign", "bot", "return", "reissue", "hint", "fallback", "abandon",
    "leave", "rename", "timeout", "pause", "resume", "program",
]  # fmt: skip
STEP_KINDS: Final = frozenset(get_args(StepKind))
# A file with none of these is written as version 1, which release 1.0 reads.
SINCE_VERSION_2: Final = frozenset({"leave", "rename", "timeout", "pause", "resume", "program"})

Time = Annotated[float, Field(ge=0, le=10**11)]
SeatNumber = Annotated[int, Field(ge=0, lt=limits.MAX_SEATS)]
Name = Annotated[str, StringConstraints(min_length=1, max_length=limits.MAX_NAME)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class FileSeat(Part):
    kind: SeatKind
    name: Name | None = None
    bot: str | None = None
    program: bool = False
    resigned: bool = False
    thought: Time = 0


class FileStep(Part):
    kind: StepKind
    at: Time
    seat: SeatNumber | None = None
    moves: list[str] = Field(default_factory=list, max_length=limits.MAX_MOVES_AT_ONCE)
    events: list[dict[str, Any]] = Field(default_factory=list)
    values: dict[str, Annotated[str, StringConstraints(max_length=limits.MAX_NAME)]] = Field(
        default_factory=dict, max_length=4
    )
    state: dict[str, Any] | None = None


class FileLine(Part):
    seat: SeatNumber
    at: Time
    text: str = Field(min_length=1, max_length=limits.MAX_CHAT)


class GameFile(Part):
    format: Literal["meeplehall-game"]
    version: Literal[1, 2]
    game: str
    seed: Annotated[str, StringConstraints(pattern=r"^-?[0-9]{1,80}$")] | None
    chosen_seed: bool
    hints: bool
    abandoned: bool
    seats: list[FileSeat] = Field(min_length=1, max_length=limits.MAX_SEATS)
    chat: list[FileLine] = Field(max_length=limits.MAX_CHAT_LINES, fail_fast=True)
    digest: str | None = None
    steps: list[FileStep] = Field(min_length=1, max_length=limits.MAX_REVISIONS, fail_fast=True)


def digest_of(steps: list[dict[str, Any]]) -> str:
    """Shows damage that still parses. An import cannot find that by running the moves again."""
    digest = hashlib.sha256(b"[")
    for number, step in enumerate(steps):
        digest.update(f"{',' if number else ''}{canonical_json(step)}".encode())
    digest.update(b"]")
    return digest.hexdigest()
