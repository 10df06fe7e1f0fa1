"""Clocks."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    table = sa.ForeignKey("tables.id", ondelete="CASCADE")
    op.create_table(
        "alarms",
        sa.Column("table_id", sa.Text, table, primary_key=True),
        sa.Column("due", sa.Double, nullable=False),
        sa.Column("set_for", sa.Double, nullable=False),
    )
    op.create_index("alarms_by_due", "alarms", ["due"])
    op.create_table(
        "heartbeat",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("seen", sa.Double, nullable=False),
        sa.Column("lapses", sa.Double, nullable=False),
    )
    op.create_table(
        "outages",
        sa.Column("ended", sa.Double, primary_key=True),
        sa.Column("began", sa.Double, nullable=False),
    )
