"""What a player leaves at a table: their name in its log, and their lines of chat."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Final

from sqlalchemy import ColumnElement, Connection, and_, delete, select, update

from meeplehall.store.db import rows, schema
from meeplehall.store.players import sittings

_revisions, _chat = schema.revisions.c, schema.chat.c

# The entries that name a seat's person, and the values that hold the names.
_NAMING_KINDS: Final = ("sit", "rename", "leave", "program")
_NAMES: Final = ("name", "was")


@dataclass(frozen=True)
class _Stay:
    """One person's time in a seat: from when it was last emptied to when it next was."""

    log: ColumnElement[bool]
    chat: ColumnElement[bool]


def lines_of(connection: Connection, player: str) -> list[dict[str, object]]:
    said = {
        (row.table_id, row.number): rows.read_line(row)
        for stay in _stays(connection, player)
        for row in connection.execute(select(schema.chat).where(stay.chat))
    }
    return [{"table": table, **vars(said[table, number])} for table, number in sorted(said)]


def erase(connection: Connection, player: str) -> None:
    for stay in _stays(connection, player):
        connection.execute(delete(schema.chat).where(stay.chat))
        naming = select(_revisions.number, _revisions.details).where(
            stay.log, _revisions.kind.in_(_NAMING_KINDS)
        )
        for number, text in connection.execute(naming).all():
            details = json.loads(text)
            values = details.get("values", {})
            details["values"] = {key: values[key] for key in values if key not in _NAMES}
            entry = update(schema.revisions).where(stay.log, _revisions.number == number)
            connection.execute(entry.values(details=json.dumps(details)))


def _stays(connection: Connection, player: str) -> Iterator[_Stay]:
    for table_id, seats in sittings.of(connection, player).items():
        for seat, revision in seats:
            log = [_revisions.table_id == table_id, _revisions.seat == seat]
            chat = [_chat.table_id == table_id, _chat.seat == seat]
            emptied = select(_revisions.number, _revisions.at).where(
                *log, _revisions.kind == "leave"
            )
            for number, at in connection.execute(emptied).all():
                earlier = number <= revision
                log.append(_revisions.number > number if earlier else _revisions.number <= number)
                chat.append(_chat.at > at if earlier else _chat.at <= at)
            yield _Stay(and_(*log), and_(*chat))
