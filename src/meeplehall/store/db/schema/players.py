"""Players, and the ways in which they prove who they are."""

from sqlalchemy import Column, Double, ForeignKey, Index, Integer, Table, Text

from meeplehall.store.db.schema.base import metadata, table_id


def _player(*, primary_key: bool = False) -> Column[str]:
    owner = ForeignKey("players.id", ondelete="CASCADE")
    return Column("player", Text, owner, nullable=False, primary_key=primary_key)


players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text),
    Column("created", Double, nullable=False),
)

devices = Table(
    "devices",
    metadata,
    Column("key_hash", Text, primary_key=True),
    Column("id", Text, nullable=False),
    _player(),
    Column("joined_by", Text),
    Column("browser", Text),
    Column("system", Text),
    Column("created", Double, nullable=False),
    Column("seen", Double, nullable=False),
    # The hash of the operator's key that this device has shown, so a new key ends its powers.
    Column("operator", Text),
    Index("devices_by_player", "player"),
)

join_codes = Table(
    "join_codes",
    metadata,
    Column("code_hash", Text, primary_key=True),
    _player(),
    # The hash of the key that asked for it; none for a sign-in or a recovery link.
    Column("maker", Text),
    Column("way", Text, nullable=False),
    Column("expires", Double, nullable=False),
    Index("join_codes_by_player", "player"),
)

sittings = Table(
    "sittings",
    metadata,
    table_id(),
    Column("seat", Integer, primary_key=True, autoincrement=False),
    Column("revision", Integer, primary_key=True, autoincrement=False),
    _player(primary_key=True),
    Index("sittings_by_player", "player"),
)

sign_ins = Table(
    "sign_ins",
    metadata,
    _player(primary_key=True),
    Column("name", Text, nullable=False),
    Column("folded_name", Text, nullable=False),
    Column("password_hash", Text, nullable=False),
    Index("sign_ins_by_name", "folded_name", unique=True),
)
