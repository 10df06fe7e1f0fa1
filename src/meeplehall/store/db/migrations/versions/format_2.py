"""Format version 2."""

from meeplehall.store.db.migrations.format_2 import (
    clocks,
    coach,
    lobby,
    notices,
    option_files,
    players,
    puzzles,
    standings,
)

revision = "2"
down_revision = "1"


def upgrade() -> None:
    players.upgrade()
    option_files.upgrade()
    notices.upgrade()
    clocks.upgrade()
    lobby.upgrade()
    standings.upgrade()
    coach.upgrade()
    puzzles.upgrade()
