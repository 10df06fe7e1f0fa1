"""Players, and the ways in which they prove who they are."""

from sqlalchemy import Column, Double, Table, Text

from meeplehall.store.db.schema.base import metadata

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("created", Double, nullable=False),
)
