"""`meeplehall simulate`"""

from contextlib import closing
from typing import Annotated

import typer

from meeplehall.cli import matches
from meeplehall.cli.progress import stop


def command(
    game: matches.GameName,
    players: Annotated[int, typer.Option(help="How many seats; 1 is Arnak's solo game.")] = 2,
    games: matches.Games = 100,
    seed: matches.Seed = 0,
    option: matches.Options = None,
    bot: Annotated[
        list[str] | None,
        typer.Option(
            help="Who plays, named as in `arena`; repeat it to fill the seats in turn.",
            show_default="normal",
        ),
    ] = None,
    cards: Annotated[
        bool, typer.Option("--cards", help="Add how often each card is bought, and then wins.")
    ] = False,
    workers: matches.Workers = None,
    as_json: matches.Json = False,
    as_csv: matches.Csv = False,
) -> None:
    """Let bots play, and print each seat's wins and scores by category."""
    from meeplehall.cli.match_report import print_report
    from meeplehall.lab.arena import play_match
    from meeplehall.lab.match import Match

    options = matches.read_game_options(option)
    match = Match.between(
        game, bot or ["normal"], players=players, seed=seed, options=options, paired=False
    )
    with closing(play_match(match, range(games), workers=workers)) as playing:
        outcomes = matches.gather(playing, games)
    print_report(match, outcomes, as_json=as_json, as_csv=as_csv, cards=cards)
    if len(outcomes) < games:
        stop(f"Stopped after {len(outcomes):,} of {games:,} games.")
