"""What a table's clock does by itself."""

import time
from typing import Final, Literal

from meeplehall.server.clocks.pauses import settle_pause
from meeplehall.store.clock import Clock
from meeplehall.store.db.database import Database
from meeplehall.store.draft import Draft
from meeplehall.store.model import STAND_IN
from meeplehall.store.queries import uptime

BEAT_SECONDS: Final = 1.0


def catch_up(database: Database, draft: Draft) -> None:
    """Draft all that has fallen due. Every request that changes a table comes after this."""
    clock = draft.table.clock
    if clock is None:
        return
    now = time.time()
    # After `now` was read, so that every outage before it is on record.
    uptime.beat(database, BEAT_SECONDS)
    if draft.table.over:
        return
    if clock.running is not None and not clock.overdue:
        _ring(draft, _without_outages(database, draft, clock), clock.running, now)
    settle_pause(draft, now)


def stand_in(draft: Draft, seat: int, by: Literal["clock", "others"]) -> None:
    draft.change(bot_helped=True)
    draft.change_seat(seat, bot=STAND_IN)
    draft.note("bot", seat, bot=STAND_IN, by=by)


def _without_outages(database: Database, draft: Draft, clock: Clock) -> Clock:
    if outages := uptime.outages_since(database, clock.since):
        seconds = sum(ended - began for began, ended in outages)
        clock = clock.after_outage(seconds, max(ended for _, ended in outages))
        draft.change(clock=clock)
        draft.remark("outage", None, seconds=round(seconds))
    return clock


def _ring(draft: Draft, clock: Clock, seat: int, now: float) -> None:
    assert clock.deadline is not None
    if now >= clock.deadline:
        draft.change(clock=clock.but(overdue=True))
        draft.remark("timeout", seat)
        if clock.rule.at_deadline == "bot":
            stand_in(draft, seat, by="clock")
    elif clock.reminder is not None and now >= clock.reminder:
        draft.change(clock=clock.but(reminded=True))
        draft.remark("reminder", seat, seconds=round(clock.deadline - now))
