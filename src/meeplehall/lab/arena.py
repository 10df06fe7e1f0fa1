"""Playing a match's games, many at a time, and keeping what is finished."""

from collections.abc import Collection, Generator
from contextlib import closing
from pathlib import Path

from meeplehall.lab.errors import writing
from meeplehall.lab.jobs import Pool
from meeplehall.lab.journal import Journal
from meeplehall.lab.match import Match, Outcome


def play_match(
    match: Match,
    numbers: Collection[int],
    *,
    journal: Journal | None = None,
    save_in: Path | None = None,
    workers: int | None = None,
    ray_address: str | None = None,
) -> Generator[Outcome, None, None]:
    """Yield the outcome of each numbered game: first those in the journal, then as they finish."""
    known = set()
    with Pool(workers, ray_address) as pool:
        for outcome in journal.open() if journal else ():
            if outcome.number in numbers and outcome.number not in known:
                known.add(outcome.number)
                yield _saved(match, outcome, save_in)
        waiting = (number for number in numbers if number not in known)
        with closing(pool.run(match.play, waiting, match.lost)) as outcomes:
            for outcome in outcomes:
                if journal:
                    journal.add(outcome)
                yield _saved(match, outcome, save_in)


def _saved(match: Match, outcome: Outcome, folder: Path | None) -> Outcome:
    """Write the game as an export file. A forfeited one stops where the bot failed."""
    if folder is not None:
        from meeplehall.store.archive.writer import export_played_game

        file = export_played_game(
            match.game,
            seed=match.deal_seed(outcome.number),
            moves=outcome.moves,
            names=[match.entrants[index].name for index in match.seating(outcome.number)],
            options=match.options,
        )
        with writing(folder):
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{match.game}-{match.seed}-{outcome.number}.json").write_bytes(file)
    return outcome
