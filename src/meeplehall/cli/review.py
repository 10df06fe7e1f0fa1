"""`meeplehall review`."""

import json
import secrets
import tempfile
import time
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from meeplehall.cli import hosting
from meeplehall.core.errors import MeeplehallError

if TYPE_CHECKING:
    from meeplehall.server.tables.service import TableService
    from meeplehall.store.queries.tables import Live


def command(
    game: Annotated[str, typer.Argument(help="A table's id or link, or an exported game's file.")],
    as_json: Annotated[bool, typer.Option("--json", help="Print the review as JSON.")] = False,
    db: hosting.DatabaseOption = None,
) -> None:
    """Show where a game was won and lost. A table's review is kept, and resumes after Ctrl-C."""
    from meeplehall.cli.review_report import show_review
    from meeplehall.store.archive.reader import read_game_file

    is_file = "://" not in game and (not game.strip().isalnum() or Path(game).is_file())
    with tempfile.TemporaryDirectory() as scratch:
        address = str(Path(scratch, "review.db")) if is_file else db
        with hosting.as_operator(address, create=is_file) as (service, operator):
            if is_file:
                live = service.tables.create(
                    read_game_file(hosting.read_game_bytes(Path(game)))[0], []
                )
            else:
                live, _ = service.visit(hosting.table_id(game), operator)
            summary = _review(service, live)
    if as_json:
        print(json.dumps(summary))
    else:
        show_review(live.table, summary)


def _review(service: "TableService", live: "Live") -> dict[str, Any]:
    from rich.console import Console
    from rich.progress import Progress

    from meeplehall.server.jobs.reviews import ReviewInProgress, ask_for_review
    from meeplehall.server.jobs.tasks import judge_turn
    from meeplehall.store.queries import jobs, reviews

    table, database, owner = live.table, service.database, secrets.token_hex(8)
    if not table.over and len(table.people) > 1:
        raise MeeplehallError("an unfinished game between several people cannot be reviewed")
    ask_for_review(database, live)
    review = ReviewInProgress(service.tables, table.id)
    with Progress(console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("Reviewing", total=review.total)
        while (progress := reviews.progress(database, table.id)).status == "running":
            bar.update(task, completed=progress.done)
            if not jobs.take(database, "review", owner, table.id):
                # A server is making it.
                time.sleep(0.5)
            elif (turn := review.next_turn()) is None:
                review.finish()
            else:
                number, start, played = turn
                review.keep(number, judge_turn(start, played))
    if progress.summary is None:
        raise MeeplehallError(
            "the review failed on the server that was making it; its log says why"
        )
    return progress.summary
