"""`meeplehall import`."""

from pathlib import Path
from typing import Annotated

import typer

from meeplehall.cli import hosting
from meeplehall.cli.names import seat_name


def command(
    file: Annotated[Path, typer.Argument(help="An exported game, or - for standard input.")],
    db: hosting.DatabaseOption = None,
    public_url: hosting.PublicUrlOption = None,
) -> None:
    """Store an exported game as a new table, and print a new link for each person."""
    from meeplehall.server.http.links import table_url
    from meeplehall.store.archive.reader import read_game_file
    from meeplehall.store.queries.keys import HOST, Grant, hash_key, new_seat_key

    draft, chat = read_game_file(hosting.read_game_bytes(file))
    base_url = hosting.base_url(public_url, db)
    table = draft.table
    keys = {
        number: new_seat_key() for number, seat in enumerate(table.seats) if seat.kind == "person"
    }
    with hosting.as_operator(db, create=True) as (service, operator):
        # The operator finds it under "My games", but is not shown the hands of several people.
        roles = [HOST, *keys] if len(table.people) == 1 else [HOST]
        grants = [Grant(operator.need_key(), role) for role in roles]
        service.create(draft, grants + [Grant(hash_key(key), n) for n, key in keys.items()], chat)
    print(f"Imported as table {table.id}: {table_url(base_url, table.id)}")
    for number, key in keys.items():
        name = seat_name(table.seats[number])
        print(f"  seat {number}, {name}: {table_url(base_url, table.id, key)}")
