"""`meeplehall tables`."""

import json
import time
from typing import TYPE_CHECKING, Annotated, Any

import typer

from meeplehall.cli import hosting
from meeplehall.cli.names import seat_name
from meeplehall.core.errors import MeeplehallError

if TYPE_CHECKING:
    from meeplehall.store.queries.listing import Listed


def command(
    reissue: Annotated[
        str | None,
        typer.Option(metavar="TABLE", help="Make a new link for a --seat, or for its --host."),
    ] = None,
    seat: Annotated[
        int | None, typer.Option(min=0, help="As numbered in the list. Its old links stop working.")
    ] = None,
    host: Annotated[bool, typer.Option("--host", help="Make a link for the table's host.")] = False,
    operator_link: Annotated[
        bool, typer.Option("--operator-link", help="Print the link that hosts every table.")
    ] = False,
    as_json: Annotated[bool, typer.Option("--json", help="List the tables as JSON.")] = False,
    db: hosting.DatabaseOption = None,
    public_url: hosting.PublicUrlOption = None,
) -> None:
    """List every table, or reissue a lost link."""
    from meeplehall.server.http import links
    from meeplehall.server.process.data_folder import operator_key
    from meeplehall.server.process.runs import recent_runs
    from meeplehall.server.tables import seat_links
    from meeplehall.store.queries import keys, listing

    if (reissue is not None) != (seat is not None or host):
        raise MeeplehallError("--reissue TABLE goes with --seat N, --host or both")
    if operator_link:
        # The key is that of every database, so any server will do.
        runs = [] if db or public_url else recent_runs()
        base_url = runs[0].base_url if runs else hosting.base_url(public_url, db)
        print(links.operator_url(base_url, operator_key()))
        return
    with hosting.as_operator(db) as (service, operator):
        if reissue is None:
            found = listing.list_tables(service.database, "", everyone=True)
            if as_json:
                base_url = hosting.base_url(public_url, db)
                rows = [_row(each, links.table_url(base_url, each.id)) for each in found]
                print(json.dumps(rows, indent=2))
            else:
                _show(found)
            return
        table_id, key = hosting.table_id(reissue), keys.new_seat_key()
        service.tables.head(table_id)
        base_url = hosting.base_url(public_url, db)
        if seat is not None:
            key = service.edit(table_id, operator, lambda edit: seat_links.reissue(edit, seat))
        if host:
            with service.database.write() as connection:
                keys.add_grants(connection, table_id, [keys.Grant(keys.hash_key(key), keys.HOST)])
        print(links.table_url(base_url, table_id, key))


def _row(listed: "Listed", url: str) -> dict[str, Any]:
    if listed.table is None:
        return {"id": listed.id, "url": url, "status": "unreadable"}
    shown = {"game", "status", "revision", "to_move", "seats", "created", "updated"}
    return {"id": listed.id, "url": url, **listed.table.model_dump(include=shown)}


def _show(found: list["Listed"]) -> None:
    if not found:
        print("There are no tables yet.")
        return
    # The seats come last, as names in some scripts are wider than their length.
    line = "{:16}  {:8}  {:10}  {:16}  {}".format
    print(line("TABLE", "GAME", "STATUS", "LAST CHANGE", "SEATS (* is to move)"))
    for each in found:
        if (table := each.table) is None:
            print(line(each.id, "", "unreadable", "", "").rstrip())
            continue
        seats = ", ".join(
            f"{number}: {seat_name(seat)}{'*' if number == table.to_move else ''}"
            for number, seat in enumerate(table.seats)
        )
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(table.updated))
        print(line(table.id, table.game, table.status, when, seats))
