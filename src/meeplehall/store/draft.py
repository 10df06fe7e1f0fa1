"""Changing a table: revisions are drafted on a copy, and count only once they are stored."""

import time
from collections.abc import Sequence
from typing import Any

from meeplehall.core.errors import IllegalMove
from meeplehall.core.events import Event, visible_events
from meeplehall.core.state import State
from meeplehall.store.clock import Clock, ClockRule
from meeplehall.store.errors import Refusal
from meeplehall.store.ids import new_id
from meeplehall.store.model import Kind, Origin, Revision, Seat, Status, Table, Turn
from meeplehall.store.outcome import outcome_of


class Draft:
    """A table, its state, and the revisions that lead to them from the stored ones."""

    def __init__(self, table: Table, state: State) -> None:
        self.base = table
        self.base_state = state
        self.table = table
        self.state = state
        self.revisions: list[Revision] = []
        # What takes the place of revision 0.
        self.new_opening: Revision | None = None

    def play(self, seat: int, moves: Sequence[str], request_id: str | None = None) -> None:
        """Add the moves as one revision, and so as one step of undo.

        Whether a move fails can depend on what an earlier one revealed. So a failure after a reveal
        is not raised: the moves through that reveal are added, and the revision holds the refusal.
        """
        state = self.state.clone()
        events: list[Event] = []
        names = []
        through_reveal = 0
        for name in moves:
            try:
                move, revealed = self._apply(state, seat, name, events)
            except Refusal as refusal:
                if not through_reveal:
                    raise
                self.play(seat, moves[:through_reveal], request_id)
                self.revisions[-1].refusal = _in_part(refusal, through_reveal, self.table.revision)
                return
            names.append(move)
            if revealed:
                through_reveal = len(names)
        revision = self._next("move", seat)
        revision.moves, revision.events, revision.request_id = names, events, request_id
        revision.starts_turn = state.turn != self.state.turn or state.to_move is None
        undoable = self._same_turn(state, seat) and not through_reveal
        undo_to = self.table.position if undoable else None
        self._reach(revision, state, undo_to, **self._turn_so_far(seat, revision))

    def undo(self, seat: int, earlier: Revision, request_id: str) -> None:
        """Bring back the state of `earlier`, which is the revision `table.undo_to`."""
        assert earlier.state is not None
        revision = self._next("undo", seat)
        revision.back_to, revision.request_id = earlier.number, request_id
        so_far = self.table.turn_events.items()
        kept = {kind: first for kind, first in so_far if first <= earlier.number}
        self._reach(revision, earlier.state, earlier.undo_to, turn_events=kept)

    def note(self, kind: Kind, seat: int | None = None, /, **values: Any) -> None:
        """Add a revision that leaves the game's state as it is."""
        revision = self._next(kind, seat)
        revision.values = values
        self._add(revision)
        if kind == "hint":
            self.change(hinted=True)
        if kind in ("sit", "return") and seat is not None and self.table.clock:
            self.change(clock=self.table.clock.with_grace(seat))
        self.settle()

    def remark(self, kind: Kind, seat: int | None = None, /, **values: Any) -> None:
        """A note about time, after which the table does not count as played more recently."""
        updated = self.table.updated
        self.note(kind, seat, **values)
        self.change(updated=updated)

    def deal_again(self, state: State, events: Sequence[Event]) -> None:
        """Replace the opening of a table at which no move has been made."""
        assert self.table.position == 0
        self.new_opening = _opening(state, events, self.table.created)
        self.state = state
        self.change(options=state.options)

    def change(self, **fields: Any) -> None:
        self.table = self.table.model_copy(update=fields)

    def change_seat(self, number: int, **fields: Any) -> None:
        seats = list(self.table.seats)
        if "kind" in fields:
            # Whatever fills a seat comes this way, so nothing gets round an invitation.
            if seats[number].kept_for not in (None, fields.get("player")):
                raise Refusal("seat-kept", f"seat {number} is kept for an invited player")
            fields["invitation"] = None
        seats[number] = seats[number].model_copy(update=fields)
        self.change(seats=tuple(seats))

    def settle(self) -> None:
        """Work out the status, the outcome and the clocks from the seats and the state."""
        table = self.table
        outcome = None if table.status == "abandoned" else outcome_of(self.state, table.seats)
        status: Status = "playing"
        if table.status == "abandoned":
            status = "abandoned"
        elif outcome is not None:
            status = "finished"
        elif any(seat.kind == "open" for seat in table.seats):
            status = "waiting"
        to_move = self.state.to_move if status == "playing" else None
        if to_move != table.to_move:
            if table.to_move is not None:
                waited = max(0.0, table.updated - table.waiting_since)
                thought = round(table.seats[table.to_move].thought + waited, 3)
                self.change_seat(table.to_move, thought=thought)
            self.change(to_move=to_move, waiting_since=table.updated)
        if status != table.status:
            finished = outcome and table.updated
            self.change(status=status, outcome=outcome, finished=finished, undo_to=None)
        if table.clock is not None:
            turn = (self.state.turn, self.state.to_move)
            self.change(clock=table.clock.following(table.updated, turn, self.table.person_to_move))
        if self.state.round != table.round:
            self.change(round=self.state.round)

    def _turn_so_far(self, seat: int, revision: Revision) -> dict[str, Any]:
        so_far = dict(self.table.turn_events)
        for event in visible_events(revision.events, None):
            if event.get("seat") == seat:
                so_far.setdefault(event["type"], revision.number)
        if revision.starts_turn:
            played = Turn(seat=seat, at=revision.at, events=list(so_far))
            return {"last_turn": played, "turn_events": {}}
        return {"turn_events": so_far}

    def _apply(self, state: State, seat: int, name: str, events: list[Event]) -> tuple[str, bool]:
        """Return the move's name as the engine spells it, and whether it was a reveal."""
        if not self._same_turn(state, seat):
            raise Refusal("turn-over", f"the turn is over before {name!r:.60}")
        try:
            move = state.parse_move(name)
            return state.move_name(move), state.apply(move, events)
        except IllegalMove as error:
            values = {"move": name, "reason": error.reason}
            raise Refusal("illegal-move", str(error), values) from None

    def _same_turn(self, state: State, seat: int) -> bool:
        return (state.turn, state.to_move) == (self.state.turn, seat)

    def _next(self, kind: Kind, seat: int | None) -> Revision:
        return Revision(self.table.revision + 1, kind, seat, time.time())

    def _add(self, revision: Revision, **fields: Any) -> None:
        self.revisions.append(revision)
        self.change(revision=revision.number, updated=revision.at, **fields)

    def _reach(self, revision: Revision, state: State, undo_to: int | None, **fields: Any) -> None:
        self.state = revision.state = state
        revision.undo_to = undo_to
        self._add(revision, position=revision.number, undo_to=undo_to, **fields)
        self.settle()


def _in_part(refusal: Refusal, stored: int, revision: int) -> dict[str, Any]:
    kept = "the first move was" if stored == 1 else f"the first {stored} moves were"
    return {
        "code": refusal.code,
        "message": f"{refusal.message}; {kept} stored, as a reveal cannot be taken back",
        "values": {**refusal.values, "stored": stored, "revision": revision},
    }


def _opening(state: State, events: Sequence[Event], at: float) -> Revision:
    return Revision(0, "create", None, at, events=list(events), state=state, starts_turn=True)


def new_table(
    state: State,
    seats: Sequence[Seat],
    *,
    origin: Origin,
    seed: str | None,
    chosen_seed: bool,
    hints: bool,
    label: str | None = None,
    events: Sequence[Event] = (),
    clock: ClockRule | None = None,
) -> Draft:
    """Draft a table whose revision 0 holds `state`, and the `events` that led up to it."""
    now = time.time()
    table = Table(
        id=new_id(),
        game=state.game,
        options=state.options,
        seats=tuple(seats),
        origin=origin,
        seed=seed,
        chosen_seed=chosen_seed,
        hints=hints,
        hinted=False,
        label=label,
        clock=Clock.set_to(clock, len(seats)) if clock else None,
        status="waiting",
        to_move=None,
        waiting_since=now,
        created=now,
        updated=now,
    )
    draft = Draft(table, state)
    draft.revisions.append(_opening(state, events, now))
    draft.settle()
    return draft
