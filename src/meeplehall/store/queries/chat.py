"""A table's chat. Lines are numbered apart from revisions, so talk never makes a move stale."""

import time

from sqlalchemy import insert, select, update

from meeplehall.store.db import notify, rows, schema
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Refusal, no_such_table
from meeplehall.store.limits import MAX_CHAT_LINES
from meeplehall.store.model import ChatMessage

_columns, _tables = schema.chat.c, schema.tables.c


def say(database: Database, table_id: str, seat: int, text: str, request_id: str) -> ChatMessage:
    """Add a line, or return the one that this request added before."""
    row_of_table = update(schema.tables).where(_tables.id == table_id)
    earlier = select(schema.chat).where(
        _columns.table_id == table_id, _columns.seat == seat, _columns.request_id == request_id
    )
    with database.write() as connection:
        # This write changes nothing, but makes other speakers wait their turn.
        hold = row_of_table.values(chat_lines=_tables.chat_lines)
        if connection.execute(hold).rowcount != 1:
            raise no_such_table()
        if (row := connection.execute(earlier).first()) is not None:
            return rows.read_line(row)
        count = connection.execute(select(_tables.chat_lines).where(_tables.id == table_id))
        line = ChatMessage(count.scalar_one() + 1, seat, text, time.time())
        if line.number > MAX_CHAT_LINES:
            message = f"a table's chat holds {MAX_CHAT_LINES:,} lines"
            raise Refusal("chat-full", message, {"limit": MAX_CHAT_LINES})
        connection.execute(row_of_table.values(chat_lines=line.number))
        connection.execute(insert(schema.chat), rows.line_row(table_id, line, request_id))
        notify.send(connection, notify.CHAT, table_id, line.number)
    return line


def lines(database: Database, table_id: str, after: int, until: int) -> list[ChatMessage]:
    if until <= max(after, 0):
        return []
    query = (
        select(schema.chat)
        .where(_columns.table_id == table_id, _columns.number > after, _columns.number <= until)
        .order_by(_columns.number)
    )
    with database.read() as connection:
        return [rows.read_line(row) for row in connection.execute(query)]
