"""Where players want to be told things, and what waits to be told."""

from sqlalchemy import Boolean, Column, Double, ForeignKey, Index, Integer, Table, Text

from meeplehall.store.db.schema.base import metadata

destinations = Table(
    "destinations",
    metadata,
    # For mail, also the secret in the links that confirm and stop it.
    Column("id", Text, primary_key=True),
    Column("player", Text, ForeignKey("players.id", ondelete="CASCADE"), nullable=False),
    # For push. Signing the device out takes the destination with it.
    Column("device", Text, ForeignKey("devices.key_hash", ondelete="CASCADE")),
    Column("way", Text, nullable=False),
    # Destinations of one service are slow together, so they share its senders.
    Column("service", Text, nullable=False),
    Column("address", Text, nullable=False),
    Column("push_keys", Text),
    Column("language", Text, nullable=False),
    Column("confirmed", Boolean, nullable=False),
    Column("created", Double, nullable=False),
    Index("destinations_by_player", "player"),
    Index("destinations_by_device", "device"),
    Index("destinations_by_address", "address"),
)

notices = Table(
    "notices",
    metadata,
    Column(
        "destination", Text, ForeignKey("destinations.id", ondelete="CASCADE"), primary_key=True
    ),
    Column("table_id", Text, ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True),
    Column("kind", Text, primary_key=True),
    Column("seat", Integer),
    # For a notice about a turn: the position in which the seat was to move.
    Column("position", Integer),
    Column("details", Text, nullable=False),
    Column("queued", Double, nullable=False),
    Column("tries", Integer, nullable=False),
    Column("not_before", Double, nullable=False),
    Index("notices_by_table", "table_id"),
)

server_keys = Table(
    "server_keys",
    metadata,
    Column("name", Text, primary_key=True),
    Column("secret", Text, nullable=False),
)
