"""Players."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("created", sa.Double, nullable=False),
    )
