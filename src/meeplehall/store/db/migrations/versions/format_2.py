"""Format version 2."""

from meeplehall.store.db.migrations.format_2 import (
    clocks,
    coach,
    lobby,
    notices,
    players,
    standings,
)

revision = "2"
down_revision = "1"


def upgrade() -> None:
    players.upgrade()
    notices.upgrade()
    clocks.upgrade()
    lobby.upgrade()
    standings.upgrade()
    coach.upgrade()
