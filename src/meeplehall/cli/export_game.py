"""`meeplehall export`."""

import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

from meeplehall.cli import hosting
from meeplehall.core.errors import MeeplehallError


def command(
    table: hosting.TableArgument,
    file: Annotated[
        Path | None, typer.Argument(help="A new file, or - for standard output.")
    ] = None,
    db: hosting.DatabaseOption = None,
) -> None:
    """Write one game, secrets included, as a JSON file."""
    from meeplehall.server.tables.secrets_shown import mark_as_seen
    from meeplehall.store.archive.writer import export_table, file_name
    from meeplehall.store.errors import StoreUnavailable

    with hosting.as_operator(db) as (service, operator):
        live, _ = service.visit(hosting.table_id(table), operator)
        # A game must still be saved from a disk that is full or read-only.
        with suppress(StoreUnavailable):
            service.edit(live.table.id, operator, mark_as_seen)
        data = export_table(service.tables, live)
    if str(file) == "-":
        sys.stdout.buffer.write(data)
        return
    target = file or Path()
    if target.is_dir():
        target /= file_name(live.table)
    try:
        opened = target.open("xb")
        try:
            with opened:
                opened.write(data)
        except OSError:
            target.unlink()
            raise
    except OSError as error:
        raise MeeplehallError(f"cannot write {target}: {error.strerror}") from None
    print(f"Wrote {target}")
