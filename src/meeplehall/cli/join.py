"""`meeplehall join`"""

from typing import Annotated, Any

import typer

from meeplehall.cli.names import printable, seat_name
from meeplehall.cli.progress import stop
from meeplehall.core.errors import MeeplehallError


def command(
    link: Annotated[str, typer.Argument(metavar="LINK", help="An invitation, or a seat's link.")],
    bot: Annotated[
        str,
        typer.Argument(metavar="BOT", help="As in `arena`: hard, hard:FILE or my_bot.py:MyBot."),
    ],
    name: Annotated[
        str | None, typer.Option(help="Its name at the table.", show_default="its class or level")
    ] = None,
) -> None:
    """Seat a bot at a table, and play to the end. It runs on this machine."""
    from meeplehall.lab.remote.guest import join
    from meeplehall.lab.remote.link import Link
    from meeplehall.server.process.data_folder import data_folder
    from meeplehall.store.limits import MAX_NAME

    if name is not None and not 0 < len(name := name.strip()) <= MAX_NAME:
        raise MeeplehallError(f"a name has 1 to {MAX_NAME} characters")
    try:
        table, seat = join(Link.read(link), bot, name, data_folder() / "programs", _say)
    except KeyboardInterrupt:
        stop("Stopped. Run the same command to play on.")
    _show_result(table, seat)


def _say(line: str) -> None:
    print(printable(line), flush=True)


def _show_result(table: dict[str, Any], own_seat: int) -> None:
    from meeplehall.store.model import Seat

    if (result := table["result"]) is None:
        _say("The host abandoned the game.")
        return
    names = [seat_name(Seat.model_validate(seat)) for seat in table["seats"]] + ["Rival"]
    _say("The game is over, by a resignation." if result["by_resignation"] else "The game is over.")
    for place, seat in sorted((place, seat) for seat, place in enumerate(result["places"])):
        mark = "  <- your bot" if seat == own_seat else ""
        _say(f"{place}. {names[seat]}: {result['scores'][seat]}{mark}")
