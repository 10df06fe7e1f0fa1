"""Notices, their destinations, and the key that signs pushes."""

import sqlalchemy as sa
from alembic import op


def _part_of(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")


def upgrade() -> None:
    op.create_table(
        "destinations",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, _part_of("players.id"), nullable=False),
        sa.Column("device", sa.Text, _part_of("devices.key_hash")),
        sa.Column("way", sa.Text, nullable=False),
        sa.Column("service", sa.Text, nullable=False),
        sa.Column("address", sa.Text, nullable=False),
        sa.Column("push_keys", sa.Text),
        sa.Column("language", sa.Text, nullable=False),
        sa.Column("confirmed", sa.Boolean, nullable=False),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_table(
        "notices",
        sa.Column("destination", sa.Text, _part_of("destinations.id"), primary_key=True),
        sa.Column("table_id", sa.Text, _part_of("tables.id"), primary_key=True),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("seat", sa.Integer),
        sa.Column("position", sa.Integer),
        sa.Column("details", sa.Text, nullable=False),
        sa.Column("queued", sa.Double, nullable=False),
        sa.Column("tries", sa.Integer, nullable=False),
        sa.Column("not_before", sa.Double, nullable=False),
    )
    op.create_table(
        "server_keys",
        sa.Column("name", sa.Text, primary_key=True),
        sa.Column("secret", sa.Text, nullable=False),
    )
    for column in ("player", "device", "address"):
        op.create_index(f"destinations_by_{column}", "destinations", [column])
    op.create_index("notices_by_table", "notices", ["table_id"])
