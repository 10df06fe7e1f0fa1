"""Each seat's marks in a reviewed game. No review of format 1 has any."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "review_marks",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("accuracy", sa.Double, nullable=False),
        sa.Column("mistakes", sa.Text, nullable=False),
    )
