"""`meeplehall standings`."""

import json
import sys
from typing import TYPE_CHECKING, Annotated

import typer

from meeplehall.cli import hosting
from meeplehall.cli.names import printable

if TYPE_CHECKING:
    from meeplehall.store.standings.ranking import Standing


def command(
    game: str,
    first: Annotated[
        str | None, typer.Option("--from", metavar="DAY", help="The first day, such as 2027-01-01.")
    ] = None,
    last: Annotated[str | None, typer.Option("--to", metavar="DAY", help="The last day.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the players as JSON.")] = False,
    as_csv: Annotated[bool, typer.Option("--csv", help="Print the results as CSV.")] = False,
    db: hosting.DatabaseOption = None,
) -> None:
    """Work a game's standings out afresh from the stored results."""
    from meeplehall.games import get_game
    from meeplehall.store.standings.period import Period
    from meeplehall.store.standings.ranking import ranking
    from meeplehall.store.standings.spreadsheet import results_csv
    from meeplehall.store.standings.tallies import Tallies

    game, period = get_game(game).name, Period.between(first, last)
    with hosting.as_operator(db) as (service, _):
        if as_csv:
            sys.stdout.buffer.write(results_csv(service.database, game, period))
            return
        with Tallies(service.database).current(game, period) as tally:
            players = ranking(service.database, tally)
    print(json.dumps([vars(each) for each in players], indent=2) if as_json else _listed(players))


def _listed(players: list["Standing"]) -> str:
    if not players:
        return "No rated game has ended in that time."
    line = "{:>3}  {:>6}  {:>5}  {:>4}  {:>10}  {}".format
    lines = [line("", "RATING", "GAMES", "WINS", "MEAN SCORE", "NAME")]
    for rank, each in enumerate(players, 1):
        mean = "" if each.mean_score is None else f"{each.mean_score:.1f}"
        name = printable(each.name or "(no name)")
        lines.append(line(rank, f"{each.rating:.1f}", each.played, each.wins, mean, name))
    return "\n".join(lines)
