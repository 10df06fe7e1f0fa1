"""Players' progress with puzzles."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "puzzle_progress",
        sa.Column(
            "player", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("game", sa.Text, primary_key=True),
        sa.Column("puzzle", sa.Text, primary_key=True),
        sa.Column("misses", sa.Integer, nullable=False),
        sa.Column("hinted", sa.Boolean, nullable=False),
        sa.Column("solved", sa.Double),
    )
