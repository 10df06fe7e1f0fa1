"""What the commands that run a server or open its database share."""

import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from meeplehall.core.errors import MeeplehallError

if TYPE_CHECKING:
    from meeplehall.server.tables.access import Caller
    from meeplehall.server.tables.service import TableService

DatabaseOption = Annotated[
    str | None,
    typer.Option(
        "--db",
        envvar="MEEPLEHALL_DB",
        help="A SQLite file or a postgresql:// URL. The default is in your data folder.",
    ),
]
PortOption = Annotated[
    int | None,
    typer.Option(
        envvar="MEEPLEHALL_PORT", min=0, max=65535, help="8642 by default; 0 takes a free one."
    ),
]
PublicUrlOption = Annotated[
    str | None,
    typer.Option(envvar="MEEPLEHALL_PUBLIC_URL", help="Where players reach this server."),
]
TableArgument = Annotated[str, typer.Argument(metavar="TABLE", help="A table's id or its link.")]


@contextmanager
def as_operator(
    db: str | None, *, create: bool = False
) -> Iterator[tuple["TableService", "Caller"]]:
    """Open the database beside any server that is running; that finds the changes by itself."""
    from meeplehall.server.players.callers import Callers
    from meeplehall.server.process.data_folder import default_database, operator_key
    from meeplehall.server.settings import Settings
    from meeplehall.server.tables.service import TableService
    from meeplehall.store.db.migrate import open_database
    from meeplehall.store.queries.keys import new_key

    address = db or default_database()
    database = open_database(address, create=create)
    try:
        # Only a new table keeps the key, and a read-only disk could not take a first one.
        settings = Settings(address, operator_key() if create else new_key()).with_environment()
        service = TableService(settings, database, lambda change: None)
        yield service, Callers(settings, database).of_key("command line", settings.operator_key)
    finally:
        database.close()


def base_url(public_url: str | None, db: str | None) -> str:
    """Where links to this database's tables lead: to its last server, or to its first."""
    from meeplehall.server.process.data_folder import default_database
    from meeplehall.server.process.runs import recent_runs
    from meeplehall.server.settings import DEFAULT_PORT, read_public_url
    from meeplehall.store.db.url import describe, parse_address

    if public_url:
        return read_public_url(public_url)
    database, runs = describe(parse_address(db or default_database())), recent_runs()
    if own := [run for run in runs if run.serves(database)]:
        return own[0].base_url
    port = DEFAULT_PORT
    while any(run.has_port(port) and run.is_running() for run in runs):
        port += 1
    serve = f"meeplehall serve --port {port}" + (f' --db "{database}"' if db else "")
    print(f"No server of this database is known. Its links work with: {serve}", file=sys.stderr)
    return f"http://127.0.0.1:{port}"


def table_id(given: str) -> str:
    link = re.search(r"/table/(\w+)", given)
    return (link[1] if link else given).strip().lower()


def read_game_bytes(file: Path) -> bytes:
    """Read just past the limit at most, so that a huge file is refused at once."""
    from meeplehall.store.limits import MAX_EXPORT_BYTES

    if str(file) == "-":
        return sys.stdin.buffer.read(MAX_EXPORT_BYTES + 1)
    try:
        with file.open("rb") as opened:
            return opened.read(MAX_EXPORT_BYTES + 1)
    except OSError as error:
        raise MeeplehallError(f"cannot read {file}: {error.strerror}") from None
