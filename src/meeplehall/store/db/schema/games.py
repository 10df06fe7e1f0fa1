"""Tables, their history, who holds their seats, and the work that they wait for."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, LargeBinary, Table, Text, text

from meeplehall.store.db.schema.base import metadata, table_id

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
    # Counts the changes that add no revision: those of who a seat's player is.
    Column("edition", Integer, nullable=False, server_default="0"),
    # When the table was made, for as long as the lobby shows it.
    Column("lobby_order", Double),
    Index("tables_by_status", "status"),
    Index(
        "tables_in_lobby",
        "status",
        "lobby_order",
        "id",
        sqlite_where=text("lobby_order IS NOT NULL"),
        postgresql_where=text("lobby_order IS NOT NULL"),
    ),
)

revisions = Table(
    "revisions",
    metadata,
    table_id(),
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
    table_id(),
    # A player's id, or the hash of a key that is no player's.
    Column("key_hash", Text, primary_key=True),
    Column("role", Integer, primary_key=True, autoincrement=False),
    Index("grants_by_key", "key_hash"),
)

chat = Table(
    "chat",
    metadata,
    table_id(),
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
    table_id(),
    Column("kind", Text, primary_key=True),
    Column("since", Double, nullable=False),
    Column("owner", Text),
    Column("leased_until", Double, nullable=False),
    Index("jobs_by_age", "kind", "since"),
)

reviews = Table(
    "reviews",
    metadata,
    table_id(),
    Column("turns", Integer, nullable=False),
    Column("status", Text, nullable=False),
    Column("summary", Text),
)

review_turns = Table(
    "review_turns",
    metadata,
    table_id(),
    Column("number", Integer, primary_key=True, autoincrement=False),
    Column("details", Text, nullable=False),
)
