"""What `simulate` and `arena` share: their flags, and playing a match with a progress bar."""

from collections.abc import Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from meeplehall.cli.progress import counting_bar
from meeplehall.core.errors import BadOption
from meeplehall.games import GAME_NAMES

if TYPE_CHECKING:
    from meeplehall.lab.match import Outcome

_FAULTS_SHOWN = 10

GameName = Annotated[str, typer.Argument(metavar="GAME", help=f"{' or '.join(GAME_NAMES)}.")]
Games = Annotated[int, typer.Option(min=1, max=10_000_000, help="How many games to play.")]
Seed = Annotated[int, typer.Option(help="Fixes every deal and every bot's choices.")]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar="K=V",
        help="A game option, such as side=snake or layout=FILE. May be repeated.",
    ),
]
Workers = Annotated[
    int | None, typer.Option(min=1, max=1000, help="Games at a time.", show_default="all cores")
]
Json = Annotated[bool, typer.Option("--json", help="Print JSON instead of a table.")]
Csv = Annotated[bool, typer.Option("--csv", help="Print CSV instead of a table.")]


def read_game_options(given: list[str] | None) -> dict[str, str]:
    options: dict[str, str] = {}
    for text in given or ():
        key, equals, value = text.partition("=")
        name = key.strip().lower().replace("-", "_")
        if not equals:
            raise BadOption(f"an option is written as name=value, not {text!r:.60}")
        if name in options:
            raise BadOption(f"the option {name} is given twice")
        options[name] = _read_layout(value) if name == "layout" else value
    return options


def _read_layout(path: str) -> str:
    from meeplehall.games.arkadia.content.layout_faults import MAX_BYTES
    from meeplehall.games.arkadia.content.layout_text import decode_layout

    try:
        with Path(path).expanduser().open("rb") as file:
            return decode_layout(file.read(MAX_BYTES + 1))
    except (OSError, RuntimeError) as error:  # The second is for a `~name` that has no home.
        cause = getattr(error, "strerror", error)
        raise BadOption(f"cannot read the layout file {path!r}: {cause}") from None


def gather(outcomes: Iterable["Outcome"], total: int) -> list["Outcome"]:
    """Return the outcomes; after Ctrl-C, those finished so far."""
    finished: list[Outcome] = []
    faults = 0
    with counting_bar(transient=True) as bar:
        task = bar.add_task("Playing", total=total)
        try:
            for outcome in outcomes:
                # A long match's moves would fill the memory.
                outcome.moves = []
                finished.append(outcome)
                bar.advance(task)
                faults += outcome.forfeit is not None
                if outcome.forfeit is not None and faults <= _FAULTS_SHOWN:
                    bar.console.print(f"Forfeit in {outcome.fault}")
        except KeyboardInterrupt:
            pass
    if faults > _FAULTS_SHOWN:
        bar.console.print(f"And {faults - _FAULTS_SHOWN} more forfeits; --json lists them all.")
    return finished
