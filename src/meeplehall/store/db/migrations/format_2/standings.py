"""The results of rated games. No table of format 1 is rated."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "ledgers",
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("last_number", sa.Integer, nullable=False),
        sa.Column("edition", sa.Text, nullable=False),
    )
    op.create_table(
        "results",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("game", sa.Text, nullable=False),
        sa.Column("number", sa.Integer, nullable=False),
        sa.Column("ended", sa.Double, nullable=False),
        sa.Column("player", sa.Text, nullable=False),
        sa.Column("place", sa.Integer, nullable=False),
        sa.Column("score", sa.Integer),
        sa.Column("resigned", sa.Boolean, nullable=False),
    )
    op.create_index("results_in_order", "results", ["game", "number", "seat"], unique=True)
    op.create_index("results_by_date", "results", ["game", "ended", "number"])
    op.create_index("results_by_player", "results", ["player"])
