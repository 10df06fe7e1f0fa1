"""The database's tables as this release reads them. Only a migration creates or changes them.

Users' text is stored as ASCII JSON, so that PostgreSQL holds any character, whatever its encoding.
"""

from sqlalchemy import (
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
)

metadata = MetaData()


def _table_id() -> Column[str]:
    return Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True)


tables = Table(
    "tables",
    metadata,
    Column("id", Text, primary_key=True),
    Column("revision", Integer, nullable=False),
    Column("chat_lines", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("person_to_move", Integer),
    Column("in_record", Boolean, nullable=False),
    Column("updated", Double, nullable=False),
    Column("details", Text, nullable=False),
    Index("tables_by_status", "status"),
)

revisions = Table(
    "revisions",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("kind", Text, nullable=False),
    Column("seat", Integer),
    Column("at", Double, nullable=False),
    Column("request_id", Text),
    Column("starts_turn", Boolean, nullable=False),
    Column("turn", Integer),
    Column("to_move", Integer),
    Column("details", Text, nullable=False),
    Column("state", LargeBinary),
    Index("revisions_by_request", "table_id", "seat", "request_id", unique=True),
)

grants = Table(
    "grants",
    metadata,
    _table_id(),
    Column("key_hash", Text, primary_key=True),
    Column("role", Integer, primary_key=True, autoincrement=False),
    Index("grants_by_key", "key_hash"),
)

chat = Table(
    "chat",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("seat", Integer, nullable=False),
    Column("at", Double, nullable=False),
    Column("request_id", Text),
    Column("text", Text, nullable=False),
    Index("chat_by_request", "table_id", "seat", "request_id", unique=True),
)

jobs = Table(
    "jobs",
    metadata,
    _table_id(),
    Column("kind", Text, primary_key=True),
    Column("since", Double, nullable=False),
    Column("owner", Text),
    Column("leased_until", Double, nullable=False),
    Index("jobs_by_age", "kind", "since"),
)

reviews = Table(
    "reviews",
    metadata,
    _table_id(),
    Column("turns", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("summary", Text),
)

review_turns = Table(
    "review_turns",
    metadata,
    _table_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("details", Text, nullable=False),
)
