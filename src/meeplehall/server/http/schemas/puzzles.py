"""Puzzles, and a player's tries at them."""

from pydantic import Field

from meeplehall.puzzles.book import Grade
from meeplehall.server.http.schemas.replies import Json, Reply
from meeplehall.server.http.schemas.requests import Body, MoveName
from meeplehall.store.players.puzzle_progress import PuzzleStatus


class PuzzleMoves(Body):
    moves: list[MoveName] = Field(max_length=200, description="From the puzzle's start.")


class PuzzleInfo(Reply):
    id: str
    number: int = Field(description="From 1, easiest first. It may change with a release.")
    grade: Grade
    solved_by: str | None = Field(description="The weakest level of bot that solves it.")
    seat: int
    score: int = Field(description="The seat's score at the start.")
    goal: int = Field(description="The best score that it can end with.")
    obvious: int = Field(description="What it ends with by always taking the most at once.")
    status: PuzzleStatus = Field(description="The caller's; `hinted` is solved with a hint.")


class PuzzleList(Reply):
    puzzles: list[PuzzleInfo]
    of_the_day: str = Field(description="A puzzle's id.")


class PuzzleVerdict(Reply):
    score: int
    solved: bool = Field(description="By this line.")
    status: PuzzleStatus


class PuzzleHint(Reply):
    keep: int = Field(description="How many of the moves can stay, with the goal still sure.")
    steps: list[Json] = Field(description="What to play after those, as a hint's `steps`.")
