"""The results of rated games. No rating is stored: each is worked out from these."""

from sqlalchemy import Boolean, Column, Double, Index, Integer, Table, Text

from meeplehall.store.db.schema.base import metadata, table_id

# One row for each game that has had a result. Its lock puts the results in one order.
ledgers = Table(
    "ledgers",
    metadata,
    Column("game", Text, primary_key=True),
    Column("last_number", Integer, nullable=False),
    # Random, and new whenever an earlier result is changed or removed.
    Column("edition", Text, nullable=False),
)

results = Table(
    "results",
    metadata,
    table_id(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("game", Text, nullable=False),
    Column("number", Integer, nullable=False),
    Column("ended", Double, nullable=False),
    # For a deleted player, an id that is nobody's.
    Column("player", Text, nullable=False),
    Column("place", Integer, nullable=False),
    # Null unless the person saw the game to its last turn.
    Column("score", Integer),
    Column("resigned", Boolean, nullable=False),
    Index("results_in_order", "game", "number", "seat", unique=True),
    Index("results_by_date", "game", "ended", "number"),
    Index("results_by_player", "player"),
)
