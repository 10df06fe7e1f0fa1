"""Tables, revisions and chat to database rows and back.

A state is stored as its JSON, deflated with the table's opening state as the dictionary. Much of
a state is as it was dealt, so a whole state at every revision takes little room.
"""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import orjson
from sqlalchemy import Row

from meeplehall.core.errors import BadSavedState
from meeplehall.core.state import State
from meeplehall.games import for_storage, from_storage
from meeplehall.store.errors import unreadable
from meeplehall.store.model import ChatMessage, Revision, Table

AnyRow = Row[*tuple[Any, ...]]

_compact_json = json.JSONEncoder(separators=(",", ":")).encode


@contextmanager
def reading(table_id: str) -> Iterator[None]:
    """Turn damage into an error of that one table. The cause may quote a secret, so it is lost."""
    try:
        yield
    except (BadSavedState, ValueError, TypeError, LookupError, AttributeError, zlib.error):
        raise unreadable(table_id) from None


def table_row(table: Table) -> dict[str, Any]:
    return {
        "revision": table.revision,
        "status": table.status,
        "person_to_move": table.person_to_move,
        "in_record": table.in_record,
        "lobby_order": table.created if table.in_lobby else None,
        "updated": table.updated,
        "details": table_details(table),
    }


def table_details(table: Table) -> str:
    return table.model_dump_json(ensure_ascii=True)


def read_table(table_id: str, details: str) -> Table:
    with reading(table_id):
        return Table.model_validate_json(details)


def revision_row(table_id: str, revision: Revision, opening: bytes) -> dict[str, Any]:
    state = revision.state
    details = {
        "moves": revision.moves,
        "events": revision.events,
        "values": revision.values,
        "back_to": revision.back_to,
        "undo_to": revision.undo_to,
        "refusal": revision.refusal,
    }
    return {
        "table_id": table_id,
        "number": revision.number,
        "kind": revision.kind,
        "seat": revision.seat,
        "at": revision.at,
        "request_id": revision.request_id,
        "starts_turn": revision.starts_turn,
        "turn": None if state is None else state.turn,
        "to_move": None if state is None else state.to_move,
        "details": _compact_json(
            {name: value for name, value in details.items() if value or value == 0}
        ),
        "state": None if state is None else _deflate(state, opening if revision.number else b""),
    }


def read_revision(table_id: str, row: AnyRow, opening: bytes) -> Revision:
    packed = row._mapping.get("state")
    with reading(table_id):
        return Revision(
            number=row.number,
            kind=row.kind,
            seat=row.seat,
            at=row.at,
            request_id=row.request_id,
            starts_turn=row.starts_turn,
            state=None if packed is None else from_storage(inflate(packed, opening)),
            **json.loads(row.details),
        )


def inflate(packed: bytes, opening: bytes = b"") -> bytes:
    reader = zlib.decompressobj(zdict=opening)
    text = reader.decompress(packed)
    if not reader.eof:
        raise zlib.error("the state is cut short")
    return text


def _deflate(state: State, opening: bytes) -> bytes:
    if not opening:
        # To the byte, as it is the dictionary of all that follow.
        return zlib.compress(state.to_json().encode())
    # Every move pays for this, so it takes a quick level, and a quarter of the usual memory.
    writer = zlib.compressobj(3, wbits=14, memLevel=5, zdict=opening)
    text = orjson.dumps(for_storage(state), option=orjson.OPT_SORT_KEYS)
    return writer.compress(text) + writer.flush()


def line_row(table_id: str, line: ChatMessage, request_id: str | None = None) -> dict[str, Any]:
    return {
        "table_id": table_id,
        "number": line.number,
        "seat": line.seat,
        "at": line.at,
        "request_id": request_id,
        "text": json.dumps(line.text),
    }


def read_line(row: AnyRow) -> ChatMessage:
    with reading(row.table_id):
        return ChatMessage(row.number, row.seat, json.loads(row.text), row.at)
