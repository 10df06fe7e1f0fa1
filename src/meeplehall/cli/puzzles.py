"""`meeplehall puzzles`"""

from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from meeplehall.cli import matches
from meeplehall.cli.progress import counting_bar, stop


def command(
    game: matches.GameName,
    file: Annotated[
        Path | None,
        typer.Option(help="The puzzles to add to, or to start.", show_default="the shipped ones"),
    ] = None,
    count: Annotated[int, typer.Option(min=0, help="Make puzzles until there are so many.")] = 0,
    regrade: Annotated[
        bool, typer.Option("--regrade", help="Let today's bots try every puzzle again.")
    ] = False,
) -> None:
    """Count, make or grade a game's puzzles. Run it again to resume after an interruption."""
    from meeplehall.games import get_game
    from meeplehall.puzzles.book import GRADES, Book, shipped_path
    from meeplehall.puzzles.making import graded, puzzles_in_game

    name = get_game(game).name
    path = file or shipped_path(name)
    book = Book(name) if count and not path.exists() else Book.load(name, path)
    bar = counting_bar()
    try:
        with bar:
            if regrade:
                book.puzzles = [*map(graded, bar.track(book.puzzles, description="Grading"))]
                book.save(path)
            if len(book.puzzles) < count:
                task = bar.add_task("Making", total=count, completed=len(book.puzzles))
            while len(book.puzzles) < count:
                book.puzzles += [*puzzles_in_game(name, book.next_seed)]
                book.next_seed += 1
                book.save(path)
                bar.update(task, completed=len(book.puzzles))
    except KeyboardInterrupt:
        stop("Stopped. Run the same command to resume.")
    except OSError as error:
        raise typer.BadParameter(f"cannot write {path}: {error.strerror}") from None
    grades = Counter(puzzle.grade for puzzle in book.puzzles)
    each = ", ".join(f"{grades[grade]} {grade}" for grade in dict.fromkeys(GRADES.values()))
    typer.echo(f"{path}: {len(book.puzzles)} puzzles from {book.next_seed - 1} games ({each}).")
