"""What one seat is shown of a spot."""

from collections.abc import Iterable

from meeplehall.core.events import Event, visible_events
from meeplehall.server.analysis.spots import Played, Reached
from meeplehall.server.http.schemas import replies
from meeplehall.server.http.schemas.analysis import SpotShown
from meeplehall.server.tables import presenters
from meeplehall.store.model import Seat
from meeplehall.store.outcome import outcome_of


def spot_shown(reached: Reached, seat: int | None, with_history: bool) -> SpotShown:
    state, played = reached.state, reached.played
    if seat is None:
        last_mover = played[-1].seat if played else 0
        seat = last_mover if state.to_move is None else state.to_move
    reached.need_seat(seat)
    # Whoever resigned in the real game plays on here.
    outcome = outcome_of(state, [Seat(kind="person")] * state.players)
    return SpotShown(
        source=reached.source,
        game=state.game,
        options=state.options,
        seats=[replies.SeatInfo(**presenters.seat_fields(each)) for each in reached.seats],
        seat=seat,
        position=presenters.position(state, seat, state.to_move, state.to_move, False),
        log=[_log_entry(number, each, seat) for number, each in enumerate(played, 1)],
        history=seen_by(None, reached.earlier()) if with_history else [],
        result=None if outcome is None else replies.Result(**vars(outcome)),
    )


def seen_by(seat: int | None, events: Iterable[Event]) -> list[Event]:
    """A `frame` is kept only to part the turns of a solo rival, which are not shown one by one."""
    seen = visible_events(events, seat)
    return [{"type": "frame"} if event["type"] == "frame" else event for event in seen]


def _log_entry(number: int, played: Played, seat: int) -> replies.LogEntry:
    return replies.LogEntry(
        revision=number,
        kind="move",
        seat=played.seat,
        at=0,
        events=seen_by(seat, played.events),
        back_to=None,
        values={
            "move": played.move,
            "turn": played.turn,
            "pending": played.pending,
            "reveal": played.reveal,
        },
    )
