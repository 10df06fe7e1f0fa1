"""Puzzles. Their positions are shown and played as spots, by the analysis routes."""

from datetime import UTC, date, datetime
from typing import Annotated

from fastapi import Depends, Path, Query
from starlette.concurrency import run_in_threadpool

from meeplehall.puzzles.book import Puzzle, shipped
from meeplehall.server.analysis.puzzles import find_hint, puzzle_at
from meeplehall.server.analysis.spots import play_names
from meeplehall.server.http.routes.common import TheRuntime, Who, api_router
from meeplehall.server.http.schemas.puzzles import (
    PuzzleHint,
    PuzzleInfo,
    PuzzleList,
    PuzzleMoves,
    PuzzleVerdict,
)
from meeplehall.server.jobs.advice import advise
from meeplehall.store.db.database import Database
from meeplehall.store.errors import Refusal
from meeplehall.store.players import puzzle_progress
from meeplehall.store.players.puzzle_progress import PuzzleStatus

router = api_router()

_PUZZLE = "/puzzles/{game}/{puzzle_id}"


def _puzzle(game: str, puzzle_id: Annotated[str, Path(max_length=64)]) -> Puzzle:
    return puzzle_at(game, puzzle_id)


def _player(runtime: TheRuntime, caller: Who) -> str:
    return runtime.callers.player_of(caller)


ThePuzzle = Annotated[Puzzle, Depends(_puzzle)]
ThePlayer = Annotated[str, Depends(_player)]


@router.get("/puzzles/{game}")
def list_puzzles(
    game: str,
    runtime: TheRuntime,
    caller: Who,
    day: Annotated[date | None, Query(description="The caller's date; UTC's if left out.")] = None,
) -> PuzzleList:
    book = shipped(game)
    statuses = _statuses(runtime.database, caller.player, game) if caller.player else {}
    return PuzzleList(
        puzzles=[
            PuzzleInfo(
                **vars(puzzle),
                number=number,
                grade=puzzle.grade,
                status=statuses.get(puzzle.id, "new"),
            )
            for number, puzzle in enumerate(book.easiest_first(), 1)
        ],
        of_the_day=book.of_the_day(day or datetime.now(UTC).date()).id,
    )


@router.post(_PUZZLE + "/attempts")
def attempt_puzzle(
    game: str, puzzle: ThePuzzle, body: PuzzleMoves, runtime: TheRuntime, player: ThePlayer
) -> PuzzleVerdict:
    """Judge a line that ends the game. Any that reaches the goal solves the puzzle."""
    state = puzzle.start()
    play_names(state, body.moves)
    if state.to_move is not None:
        raise Refusal("table-not-over", "an attempt's moves must go on to the end of the game")
    score = state.scores()[puzzle.seat]
    solved = score >= puzzle.goal
    with runtime.database.write() as connection:
        puzzle_progress.note_attempt(connection, player, game, puzzle.id, solved)
    status = _statuses(runtime.database, player, game).get(puzzle.id, "new")
    return PuzzleVerdict(score=score, solved=solved, status=status)


@router.post(_PUZZLE + "/hint")
async def puzzle_hint(
    game: str, puzzle: ThePuzzle, body: PuzzleMoves, runtime: TheRuntime, player: ThePlayer
) -> PuzzleHint:
    """The next step after the moves, or after as many of them as can stay."""

    def note_use() -> None:
        with runtime.database.write() as connection:
            puzzle_progress.note_hint(connection, player, game, puzzle.id)

    await run_in_threadpool(lambda: play_names(puzzle.start(), body.moves))
    hint = PuzzleHint(**await advise(runtime, find_hint, puzzle, body.moves))
    await run_in_threadpool(note_use)
    return hint


def _statuses(database: Database, player: str, game: str) -> dict[str, PuzzleStatus]:
    with database.read() as connection:
        rows = puzzle_progress.of(connection, player)
    return {each.puzzle: each.status for each in rows if each.game == game}
