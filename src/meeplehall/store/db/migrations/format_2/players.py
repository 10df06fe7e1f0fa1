"""Players.

Format 1 cannot tell a browser's key from a seat's link, so no key is made a player here. Each
becomes one, with all that it holds, when it next comes.
"""

import sqlalchemy as sa
from alembic import op


def _player(*, primary_key: bool = False) -> sa.Column[str]:
    owner = sa.ForeignKey("players.id", ondelete="CASCADE")
    return sa.Column("player", sa.Text, owner, nullable=False, primary_key=primary_key)


def upgrade() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("name", sa.Text),
        sa.Column("created", sa.Double, nullable=False),
    )
    op.create_table(
        "devices",
        sa.Column("key_hash", sa.Text, primary_key=True),
        sa.Column("id", sa.Text, nullable=False),
        _player(),
        sa.Column("joined_by", sa.Text),
        sa.Column("browser", sa.Text),
        sa.Column("system", sa.Text),
        sa.Column("created", sa.Double, nullable=False),
        sa.Column("seen", sa.Double, nullable=False),
        sa.Column("operator", sa.Text),
    )
    op.create_table(
        "join_codes",
        sa.Column("code_hash", sa.Text, primary_key=True),
        _player(),
        sa.Column("maker", sa.Text),
        sa.Column("way", sa.Text, nullable=False),
        sa.Column("expires", sa.Double, nullable=False),
    )
    op.create_table(
        "sign_ins",
        _player(primary_key=True),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("folded_name", sa.Text, nullable=False),
        sa.Column("password_hash", sa.Text, nullable=False),
    )
    op.create_table(
        "sittings",
        sa.Column(
            "table_id", sa.Text, sa.ForeignKey("tables.id", ondelete="CASCADE"), primary_key=True
        ),
        sa.Column("seat", sa.Integer, primary_key=True, autoincrement=False),
        sa.Column("revision", sa.Integer, primary_key=True, autoincrement=False),
        _player(primary_key=True),
    )
    op.create_index("sittings_by_player", "sittings", ["player"])
    op.create_index("devices_by_player", "devices", ["player"])
    op.create_index("join_codes_by_player", "join_codes", ["player"])
    op.create_index("sign_ins_by_name", "sign_ins", ["folded_name"], unique=True)
    op.add_column("tables", sa.Column("edition", sa.Integer, nullable=False, server_default="0"))
