"""`meeplehall backup`."""

import time
from pathlib import Path
from typing import Annotated

import typer

from meeplehall.cli import hosting
from meeplehall.core.errors import MeeplehallError


def command(
    target: Annotated[
        Path, typer.Argument(help="A new file, or a folder for a file named by the time.")
    ] = Path(),
    db: hosting.DatabaseOption = None,
) -> None:
    """Copy the SQLite database safely, even while people play."""
    from meeplehall.server.process.data_folder import default_database
    from meeplehall.store.db.backup import back_up
    from meeplehall.store.db.url import describe, is_sqlite, parse_address

    url = parse_address(db or default_database())
    if not is_sqlite(url):
        raise MeeplehallError("this command copies SQLite files; back up PostgreSQL with pg_dump")
    if target.is_dir():
        target /= time.strftime("meeplehall-%Y%m%d-%H%M%S.db")
    count = back_up(Path(describe(url)), target)
    print(f"Wrote and checked {target} (tables: {count:,})")
