"""What one viewer is shown. Each reply is built up from what they may see, never cut down."""

import time
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import orjson

from meeplehall.core.errors import IllegalMove
from meeplehall.core.events import visible_events
from meeplehall.core.state import State
from meeplehall.server.http.schemas import replies
from meeplehall.server.tables.access import Access, Caller
from meeplehall.store.clock import Clock
from meeplehall.store.model import ChatMessage, Revision, Seat, Table, without_undone
from meeplehall.store.queries.listing import Listed


def encoded(reply: object) -> bytes:
    """For what every move sends. This is several times quicker than pydantic's own encoder."""
    return orjson.dumps(reply, default=vars)


def table_info(table: Table, access: Access) -> replies.TableInfo:
    now = time.time()
    return replies.TableInfo(
        **changing_fields(table, now),
        id=table.id,
        game=table.game,
        options=table.options,
        revision=table.revision,
        created=table.created,
        updated=table.updated,
        now=now,
        origin=table.origin,
        label=table.label,
        title=table.title,
        listed=table.listed,
        rated=table.rated,
        unrated=table.unrated,
        chosen_seed=table.chosen_seed,
        known_deal=table.known_deal,
        hints=table.hints,
        memory_aid=table.allows_memory_aid,
        rematch=table.rematch,
        you=replies.You(**you(table, access)),
    )


def changing_fields(table: Table, now: float) -> dict[str, Any]:
    """The fields of a `TableInfo` that a turn's end may change for everyone, as plain data."""
    last_turn, outcome, clock = table.last_turn, table.outcome, table.clock
    return {
        "status": table.status,
        "seats": [seat_fields(x, table.vacated.get(n)) for n, x in enumerate(table.seats)],
        "to_move": table.to_move,
        "waiting_since": table.waiting_since,
        "round": table.round,
        "last_turn": last_turn and vars(last_turn),
        "seed": table.seed if table.over else None,
        "result": outcome and vars(outcome),
        "clock": clock and _clock_fields(clock, now),
        "next_nudge": table.next_nudge,
    }


def seat_fields(seat: Seat, vacated: float | None = None) -> dict[str, Any]:
    invitation = seat.invitation
    return {
        "kind": seat.kind,
        "name": seat.name,
        "bot": seat.bot,
        "program": seat.program,
        "resigned": seat.resigned,
        "thought": seat.thought,
        "vacated": vacated,
        "invitation": invitation and vars(invitation),
    }


def _clock_fields(clock: Clock, now: float) -> dict[str, Any]:
    return {
        **dict.fromkeys(("kind", "bank", "increment", "per_turn")),
        **vars(clock.rule),
        "left": list(clock.left_at(now)),
        "running": clock.running,
        "deadline": clock.deadline,
        "overdue": clock.overdue and clock.running is not None,
        "paused": clock.paused,
        "agreed": list(clock.agreed),
        "resumes": clock.resumes,
    }


def you(table: Table, access: Access) -> dict[str, Any]:
    return {
        "seats": sorted(access.seats),
        "host": access.host,
        "your_turn": table.person_to_move in access.seats,
        "may_see_all": access.may_see_all(table),
    }


def table_list(found: list[Listed], caller: Caller, limit: int) -> replies.TableList:
    """`found` holds one table past the limit, if there are more."""
    page = found[:limit]
    return replies.TableList(
        tables=[table_info(x.table, Access.of(caller, x.roles)) for x in page if x.table],
        unreadable=[each.id for each in page if each.table is None],
        more=len(found) > limit,
    )


def present_position(table: Table, state: State, seat: int | None) -> replies.Position | None:
    if table.status == "waiting":
        return None
    return position(state, seat, table.to_move, table.person_to_move, table.undo_to is not None)


# A stored state never changes, and the reply to a move and each tab's socket all show the same one.
@lru_cache(maxsize=32)
def position(
    state: State, seat: int | None, to_move: int | None, acting: int | None, can_undo: bool
) -> replies.Position:
    """`acting` is the seat to move, if a person plays it."""
    mine = seat is not None and seat == acting
    return replies.Position(
        view=_public_view(state) | ({} if seat is None else state.own_view(seat)),
        to_move=to_move,
        previews=state.previews() if mine else {},
        **choices(state, mine, can_undo),
    )


@lru_cache(maxsize=32)
def _public_view(state: State) -> dict[str, Any]:
    return state.view(None)


def choices(state: State, mine: bool, can_undo: bool) -> dict[str, Any]:
    return {
        "legal": [state.move_name(move) for move in state.legal_moves()] if mine else [],
        "proposal": [state.move_name(move) for move in state.proposal()] if mine else [],
        "can_undo": mine and can_undo,
    }


def why(state: State, move: str) -> replies.Why:
    try:
        return replies.Why(reason=state.why_illegal(state.parse_move(move)))
    except IllegalMove as error:
        return replies.Why(reason=error.reason)


def acting(table: Table, state: State) -> int | None:
    """The seat to move in that state, if a person plays it."""
    to_move = state.to_move
    return None if to_move is None or table.seats[to_move].bot else to_move


def log_entry(revision: Revision, seat: int | None, everything: bool = False) -> replies.LogEntry:
    # The moves' names are left out: one may name a card that only its player saw.
    return replies.LogEntry(
        revision=revision.number,
        kind=revision.kind,
        seat=revision.seat,
        at=revision.at,
        events=revision.events if everything else visible_events(revision.events, seat),
        back_to=revision.back_to,
        values=revision.values,
    )


def log_entries(revisions: Iterable[Revision], seat: int | None) -> list[replies.LogEntry]:
    return [log_entry(revision, seat) for revision in without_undone(revisions)]


def move_update(table: Table, revision: Revision, seat: int | None) -> replies.Update:
    """The update for a move or an undo, from the state that it left."""
    state = revision.state
    assert state is not None
    can_undo = revision.undo_to is not None
    shown = position(state, seat, state.to_move, acting(table, state), can_undo)
    return update(revision, seat, shown)


def update(revision: Revision, seat: int | None, shown: replies.Position | None) -> replies.Update:
    entry = log_entry(revision, seat)
    return replies.Update(revision=revision.number, seat=seat, entry=entry, position=shown)


def chat_lines(lines: Iterable[ChatMessage]) -> list[replies.ChatLine]:
    return [replies.ChatLine(**vars(line)) for line in lines]
