"""When tables' clocks next need a server, and when no server kept time."""

from sqlalchemy import Column, Double, Index, Integer, Table

from meeplehall.store.db.schema.base import metadata, table_id

alarms = Table(
    "alarms",
    metadata,
    table_id(),
    Column("due", Double, nullable=False),
    # As the table set it. An outage makes it due at once, and the soonest are still seen to first.
    Column("set_for", Double, nullable=False),
    Index("alarms_by_due", "due"),
)

heartbeat = Table(
    "heartbeat",
    metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("seen", Double, nullable=False),
    Column("lapses", Double, nullable=False),
)

outages = Table(
    "outages",
    metadata,
    Column("ended", Double, primary_key=True),
    Column("began", Double, nullable=False),
)
