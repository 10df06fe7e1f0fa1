"""A game's puzzles, and the file that holds them."""

import gzip
import json
import zlib
from dataclasses import asdict, dataclass, field
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Final, Literal

from meeplehall.core.errors import BadSavedState, MeeplehallError
from meeplehall.core.fields import Field
from meeplehall.core.state import State
from meeplehall.games import get_game
from meeplehall.games.registry import from_json, from_storage
from meeplehall.system.files import replacing

Grade = Literal["easy", "medium", "hard", "master"]

# By the weakest level of bot that solves a puzzle.
GRADES: Final[dict[str | None, Grade]] = {
    "beginner": "easy",
    "easy": "easy",
    "normal": "medium",
    "hard": "hard",
    "expert": "hard",
    None: "master",
}
_FORMAT: Final = 1
_MOST: Final = 10**9
_MAX_MEGABYTES: Final = 32


class BadBook(MeeplehallError):
    """The file does not hold that game's puzzles."""


@dataclass(frozen=True)
class Puzzle:
    # Players' progress is stored under it, so it never changes.
    id: str
    seat: int
    # The seat's score at the start, the best that it can end with, and where the obvious line ends.
    score: int
    goal: int
    obvious: int
    solution: list[str]
    solved_by: str | None
    # How many positions the proof went through.
    positions: int
    saved: dict[str, Any] = field(repr=False)

    @property
    def grade(self) -> Grade:
        return GRADES[self.solved_by]

    def start(self) -> State:
        return from_storage(json.dumps(self.saved))


@dataclass
class Book:
    game: str
    # The seed of the next game to look through.
    next_seed: int = 1
    puzzles: list[Puzzle] = field(default_factory=list)

    def find(self, puzzle_id: str) -> Puzzle | None:
        return next((puzzle for puzzle in self.puzzles if puzzle.id == puzzle_id), None)

    def easiest_first(self) -> list[Puzzle]:
        grades = [*GRADES.values()]
        return sorted(self.puzzles, key=lambda each: (grades.index(each.grade), each.positions))

    def of_the_day(self, day: date) -> Puzzle:
        """Each comes once before any comes again. Ids are hashes, so their order is a shuffle."""
        in_turn = sorted(self.puzzles, key=lambda puzzle: puzzle.id)
        return in_turn[day.toordinal() % len(in_turn)]

    def save(self, path: Path) -> None:
        text = json.dumps({"meeplehall_puzzles": _FORMAT, **asdict(self)}, separators=(",", ":"))
        with replacing(path) as draft:
            draft.write_bytes(gzip.compress(text.encode(), mtime=0))

    @classmethod
    def load(cls, game: str, path: Path, *, trusted: bool = False) -> "Book":
        """Unless the file is `trusted`, its positions are checked against the rules."""
        saved = Field(_parse(path), str(path), BadBook)
        heading = saved.value if isinstance(saved.value, dict) else {}
        if (heading.get("meeplehall_puzzles"), heading.get("game")) != (_FORMAT, game):
            raise BadBook(f"{path} is not a file of {game}'s puzzles")
        puzzles = [_read_puzzle(each, game, trusted) for each in saved["puzzles"].each(_MOST)]
        return cls(game, saved["next_seed"].integer(1, _MOST), puzzles)


def _parse(path: Path) -> object:
    try:
        with gzip.open(path) as file:
            text = file.read(_MAX_MEGABYTES * 2**20 + 1)
        if len(text) > _MAX_MEGABYTES * 2**20:
            raise BadBook(f"{path} is too large: puzzles unpack to at most {_MAX_MEGABYTES} MB")
        return json.loads(text)
    except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, RecursionError):
        return None
    except OSError as error:
        raise BadBook(f"cannot read {path}: {error.strerror}") from None


def _read_puzzle(saved: Field, game: str, trusted: bool) -> Puzzle:
    level = saved.get("solved_by")
    if level is not None and level.text() not in GRADES:
        level.fail("must be a level of bot")
    puzzle = Puzzle(
        id=saved["id"].text(),
        seat=saved["seat"].integer(0, _MOST),
        score=saved["score"].integer(-_MOST, _MOST),
        goal=saved["goal"].integer(-_MOST, _MOST),
        obvious=saved["obvious"].integer(-_MOST, _MOST),
        solution=[move.text() for move in saved["solution"].each(_MOST)],
        solved_by=None if level is None else level.text(),
        positions=saved["positions"].integer(0, _MOST),
        saved=saved["saved"].value,
    )
    if not trusted:
        try:
            start = from_json(json.dumps(puzzle.saved))
        except BadSavedState as error:
            saved["saved"].fail(str(error))
        if (start.game, start.to_move) != (game, puzzle.seat):
            saved["saved"].fail(f"must be a position of {game} with the puzzle's seat to move")
    return puzzle


def shipped_path(game: str) -> Path:
    return Path(__file__).with_name("shipped") / f"{get_game(game).name}.json.gz"


@cache
def shipped(game: str) -> Book:
    return Book.load(game, shipped_path(game), trusted=True)
