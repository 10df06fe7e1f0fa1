"""Agreeing to stop a table's clock, and to start it again."""

from collections.abc import Collection
from typing import Literal

from meeplehall.server.tables.access import need_not_over, need_started
from meeplehall.store.clock import Clock
from meeplehall.store.draft import Draft
from meeplehall.store.errors import Refusal

Wish = Literal["pause", "resume"]


def agree(draft: Draft, held: Collection[int], wish: Wish) -> None:
    """Ask for it, or agree to it, for each of the held seats."""
    clock, seats = _clock_and_voters(draft, held)
    if wish != _open_wish(clock) or set(seats) <= set(clock.agreed):
        return
    draft.change(clock=clock.but(agreed=tuple(sorted({*clock.agreed, *seats}))))
    if draft.table.all_agreed:
        _switch(draft, clock)
        return
    draft.remark("offer", seats[0], to=wish)
    if clock.asked is None:
        assert draft.table.clock is not None
        draft.change(clock=draft.table.clock.but(asked=draft.revisions[-1].at))


def decline(draft: Draft, held: Collection[int], wish: Wish) -> None:
    """One no ends an offer to pause. A wish to go on can only be withdrawn by whoever has it."""
    clock, seats = _clock_and_voters(draft, held)
    others = tuple(seat for seat in clock.agreed if seat not in seats)
    agreed = others if wish == "resume" else ()
    if wish == _open_wish(clock) and agreed != clock.agreed:
        draft.change(clock=clock.but(agreed=agreed, asked=clock.asked if agreed else None))
        draft.remark("decline" if others == clock.agreed else "withdraw", seats[0], to=wish)


def settle_pause(draft: Draft, now: float) -> None:
    """Act on an offer that waits for nobody any more, or has waited long enough."""
    clock = draft.table.clock
    assert clock is not None
    if draft.table.all_agreed or (clock.resumes is not None and now >= clock.resumes):
        _switch(draft, clock)


def _switch(draft: Draft, clock: Clock) -> None:
    draft.change(clock=clock.but(paused=not clock.paused, agreed=(), asked=None))
    draft.remark(_open_wish(clock), None)


def _open_wish(clock: Clock) -> Wish:
    return "resume" if clock.paused else "pause"


def _clock_and_voters(draft: Draft, held: Collection[int]) -> tuple[Clock, list[int]]:
    table = draft.table
    if not held:
        raise Refusal("not-seated", "only the table's players may do that")
    if table.clock is None:
        raise Refusal("no-clock", "this table has no clock")
    need_started(table)
    need_not_over(table)
    if not (seats := [seat for seat in table.playing if seat in held]):
        raise Refusal("bot-plays-seat", "a bot is playing this seat")
    return table.clock, seats
