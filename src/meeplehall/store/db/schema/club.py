"""The club's members, and the players who are invited to tables."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from meeplehall.store.db.schema.base import metadata, table_id

# One row, from when the operator first sets something.
club = Table(
    "club",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("closed", Boolean, nullable=False),
    Column("password_hash", Text),
    Column("link_hash", Text),
    Column("link_expires", Double),
)

members = Table(
    "members",
    metadata,
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), primary_key=True),
)

# What the tables' details say, in a form that can be looked up by player.
invitations = Table(
    "invitations",
    metadata,
    table_id(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    Column("pending", Boolean, nullable=False),
    Index("invitations_by_player", "player"),
)
