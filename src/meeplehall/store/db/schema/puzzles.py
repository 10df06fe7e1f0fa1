"""How far each player has got with each puzzle."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Integer, Table, Text

from meeplehall.store.db.schema.base import metadata

puzzle_progress = Table(
    "puzzle_progress",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
    Column("game", Text, primary_key=True),
    Column("puzzle", Text, primary_key=True),
    # These two stand still once it is solved.
    Column("misses", Integer, nullable=False),
    Column("hinted", Boolean, nullable=False),
    Column("solved", Double),
)
