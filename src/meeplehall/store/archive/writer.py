"""Writing a game as one JSON file."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from meeplehall.core.events import Event
from meeplehall.core.state import State
from meeplehall.games import start_game
from meeplehall.store.archive.format import (
    FORMAT,
    SINCE_VERSION_2,
    STEP_KINDS,
    FileSeat,
    digest_of,
)
from meeplehall.store.draft import new_table
from meeplehall.store.limits import MAX_NAME
from meeplehall.store.model import ChatMessage, Revision, Seat, Table, without_undone
from meeplehall.store.queries import chat, history
from meeplehall.store.queries.tables import Live, Tables


def export_played_game(
    game: str,
    *,
    seed: int,
    moves: Iterable[str],
    names: Sequence[str],
    options: Mapping[str, Any] | None = None,
    setup: Mapping[str, Any] | None = None,
) -> bytes:
    """Turn a game played outside the server, finished or not, into a file that can be imported.

    There is one name for each seat. Whoever imports the file holds every seat.
    """
    events: list[Event] = []
    state = start_game(game, len(names), seed, setup, options or {}, events)
    seats = [Seat(kind="person", name=name[-MAX_NAME:] or None) for name in names]
    draft = new_table(
        state, seats, origin="import", seed=str(seed), chosen_seed=True, hints=True, events=events
    )
    for move in moves:
        draft.play(draft.state.to_move or 0, [move])
    return _game_file(draft.table, draft.state, draft.revisions, [])


def export_table(tables: Tables, live: Live) -> bytes:
    table, database = live.table, tables.database
    lines = chat.lines(database, table.id, 0, tables.head(table.id).chat_lines)
    return _game_file(table, live.state, history.revisions(database, live, states="turns"), lines)


def file_name(table: Table) -> str:
    return f"{table.game}-{table.id}.json"


def _game_file(
    table: Table, state: State, revisions: Iterable[Revision], lines: Iterable[ChatMessage]
) -> bytes:
    """`revisions` needs the states that start turns; `state` is the present one."""
    kept = [each for each in without_undone(revisions) if each.kind in STEP_KINDS]
    last = [each for each in kept if each.kind in ("create", "move")][-1]
    steps = [
        _step(each, state if each is last else each.state if each.starts_turn else None)
        for each in kept
    ]
    is_new = any(each.kind in SINCE_VERSION_2 for each in kept)
    heading = {
        "format": FORMAT,
        "version": 2 if is_new or any(seat.program for seat in table.seats) else 1,
        "game": table.game,
        "seed": table.seed,
        "chosen_seed": table.chosen_seed,
        "hints": table.hints,
        "abandoned": table.status == "abandoned",
        "seats": [_seat(seat) for seat in table.seats],
        "chat": [{"seat": line.seat, "at": int(line.at), "text": line.text} for line in lines],
        "digest": digest_of(steps),
    }
    # One step a line keeps the file small and still readable in an editor or a diff.
    fields = "".join(f'"{name}":{_compact(value)},\n' for name, value in heading.items())
    body = ",\n".join(map(_compact, steps))
    return f'{{\n{fields}"steps":[\n{body}\n]\n}}\n'.encode()


def _seat(seat: Seat) -> dict[str, Any]:
    """Release 1.0 refuses a field that it does not know."""
    unknown = set() if seat.program else {"program"}
    return seat.model_dump(include=set(FileSeat.model_fields) - unknown)


def _step(revision: Revision, state: State | None) -> dict[str, Any]:
    step = {
        "kind": revision.kind,
        "at": int(revision.at),
        "seat": revision.seat,
        "moves": revision.moves,
        "events": revision.events,
        "values": revision.values,
        "state": None if state is None else json.loads(state.to_json()),
    }
    return {name: value for name, value in step.items() if value or value == 0}


def _compact(value: object) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)
