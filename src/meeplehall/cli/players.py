"""`meeplehall players`."""

import json
import time
from typing import TYPE_CHECKING, Annotated

import typer

from meeplehall.cli import hosting
from meeplehall.cli.names import printable
from meeplehall.core.errors import MeeplehallError

if TYPE_CHECKING:
    from meeplehall.store.players.overview import Entry


def command(
    recover: Annotated[
        str | None,
        typer.Option(metavar="PLAYER", help="Make a recovery link, by id, name or sign-in name."),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="List the players as JSON.")] = False,
    db: hosting.DatabaseOption = None,
    public_url: hosting.PublicUrlOption = None,
) -> None:
    """List the players, or let one back in who has lost every device."""
    from meeplehall.server.http.links import join_url
    from meeplehall.store.players import joining, overview

    with hosting.as_operator(db) as (service, _):
        with service.database.read() as connection:
            everyone = overview.entries(connection)
        if recover is None:
            print(
                json.dumps([vars(each) for each in everyone], indent=2)
                if as_json
                else _listed(everyone)
            )
            return
        offer = joining.Offer(_one_called(recover, everyone).id, "recovery")
        base_url = hosting.base_url(public_url, db)
        with service.database.write() as connection:
            code = joining.new_code(connection, offer)
    print(join_url(base_url, code))


def _one_called(wanted: str, everyone: list["Entry"]) -> "Entry":
    from meeplehall.server.tables.names import as_read

    found = [each for each in everyone if each.id == as_read(wanted)] or [
        each
        for each in everyone
        if as_read(wanted) in [as_read(name) for name in (each.name, each.sign_in) if name]
    ]
    if not found:
        raise MeeplehallError(
            f"no player is called {wanted!r:.60}; `meeplehall players` lists them"
        )
    if len(found) > 1:
        raise MeeplehallError(f"several players are called that; give an id:\n{_listed(found)}")
    return found[0]


def _listed(entries: list["Entry"]) -> str:
    if not entries:
        return "There are no players yet."
    line = "{:16}  {:16}  {:>6}  {}".format
    lines = [line("PLAYER", "LAST VISIT", "TABLES", "NAME (SIGN-IN)")]
    for each in entries:
        when = time.strftime("%Y-%m-%d %H:%M", time.localtime(each.seen)) if each.seen else ""
        name = (each.name or "(no name)") + (f" ({each.sign_in})" if each.sign_in else "")
        lines.append(line(each.id, when, each.tables, printable(name)))
    return "\n".join(lines)
