"""`meeplehall copy`."""

from contextlib import closing
from typing import Annotated

import typer

from meeplehall.cli import hosting
from meeplehall.core.errors import MeeplehallError


def command(
    target: Annotated[
        str,
        typer.Argument(
            envvar="MEEPLEHALL_COPY_TO", help="The URL of an empty PostgreSQL database."
        ),
    ],
    db: hosting.DatabaseOption = None,
) -> None:
    """Copy the SQLite database into PostgreSQL, seats and links included, and check the copy."""
    from rich.console import Console

    from meeplehall.server.process.data_folder import default_database
    from meeplehall.store.db.copy import copy_database
    from meeplehall.store.db.migrate import open_database
    from meeplehall.store.db.url import is_sqlite, parse_address

    source = db or default_database()
    if not is_sqlite(parse_address(source)) or is_sqlite(parse_address(target)):
        raise MeeplehallError("a copy goes from a SQLite file (--db) to a postgresql:// URL")
    with (
        closing(open_database(source, create=False)) as old,
        closing(open_database(target)) as new,
        Console(stderr=True).status("Copying") as status,
    ):
        counts = copy_database(old, new, lambda rows: status.update(f"Copied {rows:,} rows"))
    shown = ", ".join(f"{name}: {counts[name]:,}" for name in ("tables", "revisions", "grants"))
    print(f"Copied to {new.name} and checked every row ({shown})")
