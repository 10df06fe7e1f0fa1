"""A game's puzzles, and the file that holds them."""

import gzip
import json
import zlib
from dataclasses import asdict, dataclass, field
from datetime import date
from functools import cache
from pathlib import Path
from typing import Any, Final, Literal

from meeplehall.core.errors import MeeplehallError
from meeplehall.core.state import State
from meeplehall.games import get_game
from meeplehall.games.registry import from_storage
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
    def load(cls, game: str, path: Path) -> "Book":
        try:
            data = json.loads(gzip.decompress(path.read_bytes()))
            if (data["meeplehall_puzzles"], data["game"]) == (_FORMAT, game):
                return cls(game, data["next_seed"], [Puzzle(**each) for each in data["puzzles"]])
        except (gzip.BadGzipFile, zlib.error, EOFError, ValueError, LookupError, TypeError):
            pass
        except OSError as error:
            raise BadBook(f"cannot read {path}: {error.strerror}") from None
        raise BadBook(f"{path} is not a file of {game}'s puzzles")


def shipped_path(game: str) -> Path:
    return Path(__file__).with_name("shipped") / f"{get_game(game).name}.json.gz"


@cache
def shipped(game: str) -> Book:
    return Book.load(game, shipped_path(game))
