"""Reaching a spot: a source, and the moves played since. No spot is stored."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Final

from meeplehall.core.errors import IllegalMove
from meeplehall.core.events import Event
from meeplehall.core.state import State
from meeplehall.server.analysis.puzzles import puzzle_at
from meeplehall.server.http.schemas.analysis import (
    PuzzleSource,
    ReplaySource,
    SetupSource,
    Source,
    Spot,
)
from meeplehall.server.tables.access import Caller, need_started, seat_at
from meeplehall.server.tables.new_game import deal
from meeplehall.server.tables.service import Edit, TableService
from meeplehall.store.errors import Refusal
from meeplehall.store.model import Seat, without_undone
from meeplehall.store.queries import history

# Fixed, so that a link always opens the same deal.
_FRESH_DEAL: Final = 2


@dataclass(frozen=True)
class Played:
    move: str
    seat: int
    turn: int
    # The decision that it answered, where that was asked for.
    pending: object
    events: list[Event]
    reveal: bool


@dataclass
class Reached:
    source: Source
    state: State
    seats: Sequence[Seat]
    # The events before the source, secret ones too. Few requests need them.
    earlier: Callable[[], list[Event]]
    played: list[Played] = field(default_factory=list)

    def need_seat(self, seat: int) -> None:
        if seat >= len(self.seats):
            raise Refusal("no-such-seat", f"the seats are 0 to {len(self.seats) - 1}")

    def need_mover(self) -> int:
        if self.state.to_move is None:
            raise Refusal("table-over", "the game is over at that position; choose an earlier one")
        return self.state.to_move


def reach(service: TableService, caller: Caller, spot: Spot, *, told: bool = False) -> Reached:
    """A move that is to be `told` in words needs the decision that it answered."""
    reached = _opening(service, caller, spot.source)
    reached.played = play_names(reached.state, spot.moves, told=told)
    return reached


def note_hint(service: TableService, caller: Caller, reached: Reached) -> None:
    """Advice on a game that is still being played counts as a hint, and is noted once."""

    def note(edit: Edit) -> None:
        table = edit.live.table
        if table.people and not (table.over or table.hinted):
            edit.draft.note("hint", table.people[0])

    if isinstance(reached.source, ReplaySource) and reached.source.known_to is not None:
        service.edit(reached.source.table, caller, note)


def play_names(state: State, names: Sequence[str], *, told: bool = False) -> list[Played]:
    played = []
    for index, name in enumerate(names):
        seat, turn = state.to_move or 0, state.turn
        pending = state.view(seat).get("pending") if told else None
        events: list[Event] = []
        try:
            move = state.parse_move(name)
            reveal = state.apply(move, events)
        except IllegalMove as error:
            values = {"index": index, "move": name, "reason": error.reason}
            raise Refusal("illegal-move", f"moves.{index}: {error}", values) from None
        played.append(Played(state.move_name(move), seat, turn, pending, events, reveal))
    return played


def _opening(service: TableService, caller: Caller, source: Source) -> Reached:
    match source:
        case ReplaySource():
            return _from_replay(service, caller, source)
        case SetupSource():
            events: list[Event] = []
            state, _ = deal(
                source.game, source.players, source.options, source.seed, source.setup, events
            )
            return Reached(source, state, [Seat(kind="person")] * state.players, lambda: events)
        case PuzzleSource():
            puzzle = puzzle_at(source.game, source.id)
            state = puzzle.start()
            seats = [Seat(kind="bot", bot="normal")] * state.players
            seats[puzzle.seat] = Seat(kind="person")
            return Reached(source, state, seats, list)


def _from_replay(service: TableService, caller: Caller, source: ReplaySource) -> Reached:
    live, access = service.visit(source.table, caller)
    table, database = live.table, service.database
    need_started(table)
    access.need_to_see_all(table)
    stops = history.stops(database, live)
    stop = history.stop_at(stops, source.step)
    state = history.state_at(database, live, stop.revision).clone()
    made: list[Played] = []
    if source.played:
        until = stops[min(source.step + 1, len(stops) - 1)].revision
        names = history.moves_between(database, live, stop.revision, until)
        if source.played > len(names):
            raise Refusal("no-such-step", f"that turn has {len(names)} moves")
        made = play_names(state, names[: source.played])
    # Showing the real deal would have to leave a mark on the game, as playing on does.
    known_to = table.people[0] if table.people and not table.over else source.known_to
    if known_to is not None:
        seat_at(table, known_to)

    def earlier() -> list[Event]:
        kept = without_undone(history.revisions(database, live, -1, stop.revision))
        parts = [*(each.events for each in kept), *(each.events for each in made)]
        return [event for events in parts for event in events]

    return Reached(
        source.model_copy(update={"known_to": known_to}),
        state if known_to is None else state.resample(known_to, _FRESH_DEAL),
        table.seats,
        earlier,
    )
