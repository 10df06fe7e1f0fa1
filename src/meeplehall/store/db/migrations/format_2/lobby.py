"""The lobby, invitations and the club's members. No table of format 1 is listed."""

import sqlalchemy as sa
from alembic import op


def upgrade() -> None:
    op.add_column("tables", sa.Column("lobby_order", sa.Double))
    shown = sa.text("lobby_order IS NOT NULL")
    op.create_index(
        "tables_in_lobby",
        "tables",
        ["status", "lobby_order", "id"],
        sqlite_where=shown,
        postgresql_where=shown,
    )
    op.create_table(
        "invitations",
        sa.Column("table_id", sa.Text, _belongs_to("tables.id"), primary_key=True),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("player", sa.Text, _belongs_to("players.id"), nullable=False),
        sa.Column("pending", sa.Boolean, nullable=False),
    )
    op.create_index("invitations_by_player", "invitations", ["player"])
    op.create_table(
        "club",
        sa.Column("id", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("closed", sa.Boolean, nullable=False),
        sa.Column("password_hash", sa.Text),
        sa.Column("link_hash", sa.Text),
        sa.Column("link_expires", sa.Double),
    )
    op.create_table(
        "members", sa.Column("player", sa.Text, _belongs_to("players.id"), primary_key=True)
    )


def _belongs_to(column: str) -> sa.ForeignKey:
    return sa.ForeignKey(column, ondelete="CASCADE")
