"""The files that players keep for a game's options, and the server's defaults."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.create_table(
        "option_files",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("player", sa.Text, sa.ForeignKey("players.id", ondelete="CASCADE")),
        *[sa.Column(name, sa.Text, nullable=False) for name in ("game", "option", "name", "text")],
        sa.Column("saved", sa.Double, nullable=False),
    )
    op.create_index("option_files_by_player", "option_files", ["player"])
