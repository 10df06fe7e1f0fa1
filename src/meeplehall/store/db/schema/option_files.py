"""Files that are the value of a game's option, such as Arkadia's layout."""

from sqlalchemy import Column, Double, ForeignKey, Index, Table, Text

from meeplehall.store.db.schema.base import metadata

option_files = Table(
    "option_files",
    metadata,
    Column("id", Text, primary_key=True),
    # Null for the server's default.
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE")),
    Column("game", Text, nullable=False),
    Column("option", Text, nullable=False),
    Column("name", Text, nullable=False),
    Column("text", Text, nullable=False),
    Column("saved", Double, nullable=False),
    Index("option_files_by_player", "player"),
)
