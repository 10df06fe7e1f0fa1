"""`meeplehall arena`"""

from contextlib import closing
from pathlib import Path
from typing import Annotated

import typer

from meeplehall.cli import matches
from meeplehall.cli.progress import stop
from meeplehall.lab import MOVE_SECONDS


def command(
    game: matches.GameName,
    bots: Annotated[
        list[str],
        typer.Argument(
            metavar="BOT...",
            help="random, beginner, easy, normal, hard, expert, or my_bot.py:MyBot. "
            "LEVEL:FILE is that level with your own weights. "
            "LEVEL@FOLDER is that level of another release, installed in the folder.",
        ),
    ],
    games: matches.Games = 100,
    players: Annotated[
        int | None,
        typer.Option(
            help="Seats; with 1, each bot plays each deal solo.", show_default="one a bot"
        ),
    ] = None,
    seed: matches.Seed = 0,
    option: matches.Options = None,
    workers: matches.Workers = None,
    ray: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Ray cluster.")
    ] = None,
    move_seconds: Annotated[
        float, typer.Option(help="A bot that thinks longer over one move forfeits.")
    ] = MOVE_SECONDS,
    results: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep every game here, and go on from those it holds."),
    ] = None,
    fresh: Annotated[
        bool, typer.Option("--fresh", help="Start again instead of resuming a stopped run.")
    ] = False,
    only: Annotated[
        list[int] | None,
        typer.Option(metavar="N", min=0, help="Play just game N, counted from 0. May be repeated."),
    ] = None,
    save: Annotated[
        Path | None,
        typer.Option(metavar="FOLDER", help="Write each game as a file that the browser imports."),
    ] = None,
    timing: Annotated[
        bool, typer.Option("--timing", help="Add each bot's CPU time a turn.")
    ] = False,
    test: Annotated[
        float | None,
        typer.Option(
            metavar="RATE",
            help="Stop once it is clear whether the first bot wins this share of the games, "
            "such as 0.6, or only an even share. --games is then the most to play.",
        ),
    ] = None,
    as_json: matches.Json = False,
    as_csv: matches.Csv = False,
) -> None:
    """Compare bots on paired deals, with the seats rotated. A stopped run resumes."""
    from meeplehall.cli.match_report import print_report
    from meeplehall.lab.arena import play_match
    from meeplehall.lab.journal import Journal
    from meeplehall.lab.match import Match
    from meeplehall.lab.sequential import SequentialTest

    if fresh and results:
        raise typer.BadParameter("a results file is never overwritten", param_hint="--fresh")
    if only and test is not None:
        raise typer.BadParameter("a test needs whole deals, not --only", param_hint="--test")
    options = matches.read_game_options(option)
    match = Match.between(
        game, bots, players=players, seed=seed, options=options, move_seconds=move_seconds
    )
    sequence = None if test is None else SequentialTest(match, test)
    numbers = set(only) if only else match.whole_deals(games)
    # A look at single games must not use up, or remove, the journal of a stopped run.
    journal = Journal(match, results) if results or not only else None
    if journal and fresh:
        journal.remove()
    if journal and journal.path.is_file():
        typer.echo(f"Resuming from {journal.path}", err=True)
    playing = play_match(
        match, numbers, journal=journal, save_in=save, workers=workers, ray_address=ray
    )
    with closing(playing):
        outcomes = matches.gather(
            sequence.until_clear(playing) if sequence else playing, len(numbers)
        )
    print_report(match, outcomes, as_json=as_json, as_csv=as_csv, timing=timing, test=sequence)
    is_settled = sequence is not None and sequence.verdict() != "unclear"
    if len(outcomes) < len(numbers) and not is_settled:
        done = f"{len(outcomes):,} of {len(numbers):,} games"
        stop(f"Stopped after {done}. Run the same command to go on.")
    if journal and not results:
        journal.remove()
