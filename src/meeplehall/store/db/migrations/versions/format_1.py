"""Format version 1."""

import sqlalchemy as sa
from alembic import op

revision = "1"
down_revision = None


def _table_id() -> sa.Column[str]:
    parent = sa.ForeignKey("tables.id", ondelete="CASCADE")
    return sa.Column("table_id", sa.Text, parent, primary_key=True)


def _number(name: str = "number") -> sa.Column[int]:
    return sa.Column(name, sa.Integer, primary_key=True, autoincrement=False)


def upgrade() -> None:
    op.create_table(
        "tables",
        sa.Column("id", sa.Text, primary_key=True),
        sa.Column("revision", sa.Integer, nullable=False),
        sa.Column("chat_lines", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("person_to_move", sa.Integer),
        sa.Column("in_record", sa.Boolean, nullable=False),
        sa.Column("updated", sa.Double, nullable=False),
        sa.Column("details", sa.Text, nullable=False),
    )
    op.create_table(
        "revisions",
        _table_id(),
        _number(),
        sa.Column("kind", sa.Text, nullable=False),
        sa.Column("seat", sa.Integer),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("request_id", sa.Text),
        sa.Column("starts_turn", sa.Boolean, nullable=False),
        sa.Column("turn", sa.Integer),
        sa.Column("to_move", sa.Integer),
        sa.Column("details", sa.Text, nullable=False),
        sa.Column("state", sa.LargeBinary),
    )
    op.create_table(
        "grants", _table_id(), sa.Column("key_hash", sa.Text, primary_key=True), _number("role")
    )
    op.create_table(
        "chat",
        _table_id(),
        _number(),
        sa.Column("seat", sa.Integer, nullable=False),
        sa.Column("at", sa.Double, nullable=False),
        sa.Column("request_id", sa.Text),
        sa.Column("text", sa.Text, nullable=False),
    )
    op.create_table(
        "jobs",
        _table_id(),
        sa.Column("kind", sa.Text, primary_key=True),
        sa.Column("since", sa.Double, nullable=False),
        sa.Column("owner", sa.Text),
        sa.Column("leased_until", sa.Double, nullable=False),
    )
    op.create_table(
        "reviews",
        _table_id(),
        sa.Column("turns", sa.Integer, nullable=False),
        sa.Column("status", sa.Text, nullable=False),
        sa.Column("summary", sa.Text),
    )
    op.create_table(
        "review_turns", _table_id(), _number(), sa.Column("details", sa.Text, nullable=False)
    )
    op.create_index("tables_by_status", "tables", ["status"])
    op.create_index("grants_by_key", "grants", ["key_hash"])
    op.create_index("jobs_by_age", "jobs", ["kind", "since"])
    for name in ("revisions", "chat"):
        op.create_index(f"{name}_by_request", name, ["table_id", "seat", "request_id"], unique=True)
