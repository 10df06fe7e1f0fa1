"""What is stored about a table."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Final, Literal

from pydantic import BaseModel, ConfigDict

from meeplehall.core.events import Event
from meeplehall.core.state import State
from meeplehall.store.clock import Clock

Status = Literal["waiting", "playing", "finished", "abandoned"]
Origin = Literal["new", "setup", "import", "play-on"]
KnownDeal = Literal["seed", "setup", "import", "play-on", "seen"]
Unrated = Literal["bot", "solo", "same_player", "known_deal", "hints"]
SeatKind = Literal["person", "open", "bot"]
Kind = Literal[
    "create",
    "move",
    "undo",
    "sit",
    "resign",
    "bot",
    "return",
    "reissue",
    "hint",
    "fallback",
    "abandon",
    "rematch",
    "leave",
    "rename",
    "choose",
    "peek",
    "timeout",
    "reminder",
    "outage",
    "offer",
    "decline",
    "withdraw",
    "pause",
    "resume",
    "nudge",
    "listing",
    "invite",
    "invite-withdrawn",
    "invite-declined",
    "program",
]

ACTIVE: Final = ("waiting", "playing")
OVER: Final = ("finished", "abandoned")
# The bot that plays for someone who resigned or ran out of time.
STAND_IN: Final = "normal"
LIVE_NUDGE_SECONDS: Final = 60
NUDGE_SECONDS: Final = 60 * 60


class Stored(BaseModel):
    model_config = ConfigDict(frozen=True)


class Invitation(Stored):
    player: str
    name: str
    declined: bool = False


class Seat(Stored):
    kind: SeatKind
    name: str | None = None
    # Also set while a bot stands in for a person.
    bot: str | None = None
    # Whether a program on someone's own machine has played for its sitter.
    program: bool = False
    resigned: bool = False
    thought: float = 0.0
    # The player whose result this is. It grants nothing, and stays out of exports.
    player: str | None = None
    # Only at an open seat.
    invitation: Invitation | None = None

    @property
    def kept_for(self) -> str | None:
        """The only player who may take this seat."""
        invitation = self.invitation
        return None if invitation is None or invitation.declined else invitation.player

    @property
    def free(self) -> bool:
        return self.kind == "open" and self.kept_for is None


class Outcome(Stored):
    scores: list[int]
    breakdown: list[dict[str, int]]
    winners: list[int]
    places: list[int]
    by_resignation: bool


class Turn(Stored):
    """A turn that has been played, as far as a list of tables tells of it."""

    seat: int
    at: float
    # The types of the seat's own public events, each once.
    events: list[str]


class Table(Stored):
    """A table at one revision: all that a list of games needs, without the game's state."""

    id: str
    game: str
    options: dict[str, Any]
    seats: tuple[Seat, ...]
    origin: Origin
    seed: str | None
    chosen_seed: bool
    hints: bool
    # Whether the host allowed it between people.
    memory_aid: bool = False
    label: str | None = None
    title: str | None = None
    listed: bool = False
    rated: bool = False
    status: Status
    revision: int = 0
    # The last revision that changed the game's state.
    position: int = 0
    # The revision whose state an undo would bring back.
    undo_to: int | None = None
    to_move: int | None
    # Both are None at a table that release 1.0 stored, until play goes on.
    round: int | None = None
    last_turn: Turn | None = None
    # What will be the next `last_turn.events`, each with the revision that first had it.
    turn_events: dict[str, int] = {}
    waiting_since: float
    created: float
    updated: float
    outcome: Outcome | None = None
    # When it was finished, unless release 1.0 stored it so.
    finished: float | None = None
    rematch: str | None = None
    # Whether a bot or a program played for a person, which keeps a solo game out of the record.
    bot_helped: bool = False
    # None at a table that release 1.0 stored, where only the log can tell.
    hinted: bool | None = None
    # Whether the secrets were handed out, or a seat given up, while the game was being played.
    exposed: bool = False
    # For each seat, when it was last emptied.
    vacated: dict[int, float] = {}
    # For each seat, the hash of the key in the link that the host last made for it.
    host_links: dict[int, str] = {}
    clock: Clock | None = None
    # When a player was last nudged.
    nudged: float | None = None

    @property
    def over(self) -> bool:
        return self.status in OVER

    @property
    def people(self) -> list[int]:
        """The seats that are, or were, meant for a person."""
        return [number for number, seat in enumerate(self.seats) if seat.kind != "bot"]

    @property
    def allows_memory_aid(self) -> bool:
        return self.memory_aid or len(self.people) <= 1

    @property
    def bot_to_move(self) -> str | None:
        return None if self.to_move is None else self.seats[self.to_move].bot

    @property
    def person_to_move(self) -> int | None:
        return None if self.bot_to_move else self.to_move

    @property
    def playing(self) -> list[int]:
        """The seats that a person plays at present."""
        return [
            number
            for number, seat in enumerate(self.seats)
            if seat.kind == "person" and not seat.bot and not seat.resigned
        ]

    @property
    def all_agreed(self) -> bool:
        """Whether an offer to pause, or to go on, waits for nobody."""
        playing = set(self.playing)
        return bool(self.clock and playing and playing <= set(self.clock.agreed))

    @property
    def alarm(self) -> float | None:
        """When the clock next has something to do."""
        clock = self.clock
        if clock is None or self.over:
            return None
        if self.all_agreed:
            return self.updated
        return clock.resumes or (None if clock.overdue else clock.reminder or clock.deadline)

    @property
    def next_nudge(self) -> float | None:
        if self.person_to_move is None:
            return None
        if self.nudged is None or self.nudged < self.waiting_since:
            return self.waiting_since
        live = self.clock is not None and self.clock.rule.kind == "live"
        return self.nudged + (LIVE_NUDGE_SECONDS if live else NUDGE_SECONDS)

    @property
    def known_deal(self) -> KnownDeal | None:
        """How someone could know what is face down, if they could."""
        if self.origin != "new":
            return self.origin
        return "seed" if self.chosen_seed else "seen" if self.exposed else None

    @property
    def unrated(self) -> Unrated | None:
        """Which condition of a rated game it does not meet, if it is marked as one."""
        if not self.rated:
            return None
        players = [seat.player for seat in self.seats if seat.player]
        faults: dict[Unrated, object] = {
            "solo": len(self.seats) == 1,
            "bot": len(self.people) < len(self.seats),
            "same_player": len(set(players)) < len(players),
            "known_deal": self.known_deal,
            "hints": self.hints,
        }
        return next((reason for reason, found in faults.items() if found), None)

    @property
    def counts(self) -> bool:
        """Whether it has a result for the standings."""
        return self.rated and self.status == "finished" and self.unrated is None

    @property
    def ended(self) -> float:
        """A rematch or a new title changes `updated` even after the end."""
        return self.finished or self.updated

    def full_score(self, seat: int) -> int | None:
        """The seat's score, unless its person resigned or the game was cut short."""
        outcome = self.outcome
        whole = outcome and not outcome.by_resignation and not self.seats[seat].resigned
        return outcome.scores[seat] if outcome and whole else None

    @property
    def in_lobby(self) -> bool:
        """Whether it is listed, and there is a seat to take or a game to watch."""
        joinable = self.status == "waiting" and any(seat.free for seat in self.seats)
        return self.listed and (joinable or self.status == "playing")

    def seat_kept_for(self, player: str | None) -> int | None:
        kept = (n for n, seat in enumerate(self.seats) if player and seat.kept_for == player)
        return next(kept, None)

    @property
    def in_record(self) -> bool:
        solo = len(self.seats) == 1 and self.seats[0].kind == "person"
        return solo and self.status == "finished" and self.origin == "new" and not self.bot_helped


@dataclass(slots=True)
class Revision:
    """One entry of a table's history. Only the opening ever changes, and only before it is seen."""

    number: int
    kind: Kind
    seat: int | None
    at: float
    moves: list[str] = field(default_factory=list)
    events: list[Event] = field(default_factory=list)
    values: dict[str, Any] = field(default_factory=dict)
    request_id: str | None = None
    back_to: int | None = None
    undo_to: int | None = None
    # The arguments of the `Refusal` that met the rest of the request. It is for the mover alone.
    refusal: dict[str, Any] | None = None
    # Absent when the state did not change, or was not asked for.
    state: State | None = None
    starts_turn: bool = False


@dataclass(frozen=True)
class ChatMessage:
    """A line of chat."""

    number: int
    seat: int
    text: str
    at: float


def without_undone(revisions: Iterable[Revision]) -> list[Revision]:
    """Drop the moves that were taken back. The undos themselves stay."""
    kept: list[Revision] = []
    void_after: int | None = None
    for revision in reversed(list(revisions)):
        if revision.back_to is not None:
            void_after = min(
                revision.back_to, revision.number if void_after is None else void_after
            )
        if revision.kind != "move" or void_after is None or revision.number <= void_after:
            kept.append(revision)
    return kept[::-1]
