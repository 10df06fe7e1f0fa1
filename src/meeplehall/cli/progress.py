"""A long command's progress bar, and how it ends after Ctrl-C."""

from typing import TYPE_CHECKING, NoReturn

import typer

if TYPE_CHECKING:
    from rich.progress import Progress

# As a shell reports a program that SIGINT ended.
_INTERRUPTED = 130


def counting_bar(*, transient: bool = False) -> "Progress":
    """A `transient` one is gone at the end, and so is not drawn where there is no terminal."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    console = Console(stderr=True, markup=False, highlight=False, soft_wrap=True)
    return Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=console,
        transient=transient,
        disable=transient and not console.is_terminal,
    )


def stop(message: str) -> NoReturn:
    typer.echo(message, err=True)
    raise typer.Exit(_INTERRUPTED) from None
