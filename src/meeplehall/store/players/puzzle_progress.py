"""A player's progress with puzzles. The first solution settles a puzzle's row for good."""

import time
from dataclasses import asdict, dataclass
from typing import Any, Literal

from sqlalchemy import Connection, and_, select, update

from meeplehall.store.db import schema
from meeplehall.store.db.statements import insert_new, put_row

PuzzleStatus = Literal["new", "tried", "hinted", "solved"]

_table, _columns = schema.puzzle_progress, schema.puzzle_progress.c


@dataclass(frozen=True)
class Progress:
    game: str
    puzzle: str
    misses: int = 0
    hinted: bool = False
    solved: float | None = None

    @property
    def status(self) -> PuzzleStatus:
        return "tried" if self.solved is None else "hinted" if self.hinted else "solved"


def of(connection: Connection, player: str) -> list[Progress]:
    wanted = [column for column in _columns if column is not _columns.player]
    rows = select(*wanted).where(_columns.player == player).order_by(_columns.game, _columns.puzzle)
    return [Progress(**row._asdict()) for row in connection.execute(rows)]


def note_hint(connection: Connection, player: str, game: str, puzzle: str) -> None:
    _change_unsolved(connection, player, Progress(game, puzzle), hinted=True)


def note_attempt(connection: Connection, player: str, game: str, puzzle: str, solved: bool) -> None:
    change = {"solved": time.time()} if solved else {"misses": _columns.misses + 1}
    _change_unsolved(connection, player, Progress(game, puzzle), **change)


def merge(connection: Connection, gone: str, kept: str) -> None:
    """Of two solutions the unaided one counts, or else the earlier."""
    own = {(each.game, each.puzzle): each for each in of(connection, kept)}
    for theirs in of(connection, gone):
        ours = own.get((theirs.game, theirs.puzzle), Progress(theirs.game, theirs.puzzle))
        solved = [each for each in (ours, theirs) if each.solved is not None]
        together = Progress(
            ours.game, ours.puzzle, ours.misses + theirs.misses, ours.hinted or theirs.hinted
        )
        best = min(solved, key=lambda each: (each.hinted, each.solved), default=together)
        put_row(connection, _table, {"player": kept, **asdict(best)})


def data(connection: Connection, player: str) -> list[dict[str, Any]]:
    return [asdict(each) for each in of(connection, player)]


def _change_unsolved(connection: Connection, player: str, blank: Progress, **values: Any) -> None:
    connection.execute(insert_new(connection, _table), {"player": player, **asdict(blank)})
    unsolved = and_(
        _columns.player == player,
        _columns.game == blank.game,
        _columns.puzzle == blank.puzzle,
        _columns.solved.is_(None),
    )
    connection.execute(update(_table).where(unsolved).values(values))
