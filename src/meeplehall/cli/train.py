"""`meeplehall train`"""

from pathlib import Path
from typing import Annotated

import typer

from meeplehall.cli import matches
from meeplehall.cli.progress import counting_bar, stop


def command(
    game: matches.GameName,
    out: Annotated[
        Path | None, typer.Option(help="The weights file to write.", show_default="GAME.npz")
    ] = None,
    games: Annotated[int, typer.Option(min=1, help="Self-play games in all.")] = 20_000,
    seed: matches.Seed = 0,
    hidden: Annotated[
        list[int] | None,
        typer.Option(min=4, max=1024, help="A layer's size; repeat it.", show_default="128, 32"),
    ] = None,
    rate: Annotated[float, typer.Option(min=0, max=1, help="The first learning rate.")] = 0.001,
    trace: Annotated[float, typer.Option(min=0, max=1, help="The lambda of TD(lambda).")] = 0.8,
    solo: Annotated[bool, typer.Option("--solo", help="Play only solo base games.")] = False,
    workers: matches.Workers = None,
    ray: Annotated[str | None, typer.Option(metavar="ADDRESS", help="Use a Ray cluster.")] = None,
) -> None:
    """Learn a game's evaluation by self-play. Run it again to resume after an interruption."""
    from meeplehall.games import get_game
    from meeplehall.lab.jobs import Pool
    from meeplehall.lab.training.run import Settings, train

    found = get_game(game)
    if solo and found.min_players > 1:
        raise typer.BadParameter(f"{found.name} cannot be played alone", param_hint="--solo")
    weights = out or Path(f"{found.name}.npz")
    sizes = tuple(hidden) if hidden else Settings.hidden
    settings = Settings(found.name, games, seed, sizes, rate, trace, solo)
    bar = counting_bar()
    try:
        with Pool(workers, ray) as pool, bar:
            task = bar.add_task("Starting", total=games)
            for progress in train(settings, weights, pool):
                label = f"Mean score {progress.scores[-1]}" if progress.scores else "Starting"
                bar.update(task, completed=progress.games, description=label)
    except KeyboardInterrupt:
        stop("Stopped. Run the same command to resume.")
    except OSError as error:
        raise typer.BadParameter(f"cannot write {weights}: {error.strerror}") from None
    typer.echo(f"{weights}: {progress.games:,} games, {progress.cpu_seconds:,.0f} CPU seconds.")
