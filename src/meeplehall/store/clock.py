"""A table's clock: what it was set to, and how it stands. It is told the time, and reads none."""

from typing import Annotated, Any, Final, Literal, Self

from pydantic import BaseModel, ConfigDict, Field

_HOUR: Final = 60 * 60
_DAY: Final = 24 * _HOUR

MAX_BANK: Final = 3 * _HOUR
MAX_PER_TURN: Final = 30 * _DAY
# A pause ends this long after one player asked to go on, so that nobody can hold a game for ever.
RESUME_UNANSWERED: Final = _DAY
# The part of a slow turn that is left at the reminder.
_REMINDER_SHARE: Final = 1 / 4
_LIVE_GRACE: Final = 60

AtDeadline = Literal["ask", "bot"]


class _Rule(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    at_deadline: AtDeadline = Field(
        default="ask",
        description="`ask`: the others may hand the seat to a bot. `bot`: the table does.",
    )


class LiveClock(_Rule):
    kind: Literal["live"]
    bank: int = Field(ge=1, le=MAX_BANK, description="Each seat's seconds at the start.")
    increment: int = Field(default=0, ge=0, le=_HOUR, description="Seconds gained after each turn.")


class SlowClock(_Rule):
    kind: Literal["slow"]
    per_turn: int = Field(ge=1, le=MAX_PER_TURN, description="Seconds for each turn.")


ClockRule = Annotated[LiveClock | SlowClock, Field(discriminator="kind")]
# The game's count of turns, and the seat to move.
TurnAndMover = tuple[int, int | None]


class Clock(BaseModel):
    model_config = ConfigDict(frozen=True)

    rule: ClockRule
    # Each seat's seconds, as they stood at `since`.
    left: tuple[float, ...]
    since: float = 0.0
    running: int | None = None
    turn: TurnAndMover | None = None
    # What has been done in this turn.
    reminded: bool = False
    overdue: bool = False
    graced: tuple[int, ...] = ()
    paused: bool = False
    # The seats that want to pause or, in a pause, to go on, and when the first of them said so.
    agreed: tuple[int, ...] = ()
    asked: float | None = None

    @classmethod
    def set_to(cls, rule: ClockRule, seats: int) -> Self:
        return cls(rule=rule, left=(rule.bank if rule.kind == "live" else rule.per_turn,) * seats)

    @property
    def deadline(self) -> float | None:
        return None if self.running is None else self.since + self.left[self.running]

    @property
    def reminder(self) -> float | None:
        if self.rule.kind != "slow" or self.deadline is None or self.reminded or self.overdue:
            return None
        return self.deadline - self.rule.per_turn * _REMINDER_SHARE

    @property
    def resumes(self) -> float | None:
        return self.asked + RESUME_UNANSWERED if self.paused and self.asked is not None else None

    def left_at(self, now: float) -> tuple[float, ...]:
        spent = max(0.0, now - self.since)
        return tuple(
            round(max(0.0, left - spent), 3) if seat == self.running else left
            for seat, left in enumerate(self.left)
        )

    def following(self, now: float, turn: TurnAndMover, thinking: int | None) -> Self:
        """The clock once the game is at `turn`, and waits for the person in seat `thinking`."""
        running = None if self.paused else thinking
        if (turn, running) == (self.turn, self.running):
            return self
        clock = self.but(left=self.left_at(now), since=now, running=running, turn=turn)
        if turn == self.turn:
            return clock
        clock = clock.but(reminded=False, overdue=False, graced=())
        if self.rule.kind == "slow":
            return clock.but(left=(self.rule.per_turn,) * len(self.left))
        if self.running is None:
            return clock
        return clock._with_left(self.running, clock.left[self.running] + self.rule.increment)

    def with_grace(self, seat: int) -> Self:
        """Someone who comes to a seat with no time left gets enough to move, once in a turn."""
        clock = self.but(overdue=False) if self.turn and self.turn[1] == seat else self
        if self.left[seat] > 0 or seat in self.graced:
            return clock
        rule = self.rule
        if rule.kind == "live":
            seconds: float = max(rule.increment, min(rule.bank, _LIVE_GRACE))
        else:
            seconds = rule.per_turn * _REMINDER_SHARE
        return clock.but(graced=(*self.graced, seat))._with_left(seat, seconds)

    def after_outage(self, seconds: float, end: float) -> Self:
        """Charge nobody for those seconds, the last of which was at `end`."""
        return self.but(left=self.left_at(end - seconds), since=end)

    def but(self, **fields: Any) -> Self:
        return self.model_copy(update=fields)

    def _with_left(self, seat: int, seconds: float) -> Self:
        return self.but(left=(*self.left[:seat], seconds, *self.left[seat + 1 :]))
