"""A match's finished games on disk, so that a run can be resumed: a heading, then a line each."""

import json
from collections.abc import Iterator
from hashlib import blake2b
from pathlib import Path
from typing import Any

from platformdirs import user_cache_path

from meeplehall.core.fields import Field
from meeplehall.lab.errors import BadMatch, writing
from meeplehall.lab.match import Match, Outcome

_FORMAT = 1
_MOST = 10**9


class Journal:
    def __init__(self, match: Match, path: Path | None = None) -> None:
        """Without a path, the file lies in the user's cache, named after the match."""
        self._match = match
        self._heading: dict[str, Any] = {
            "meeplehall_match": _FORMAT,
            "game": match.game,
            "bots": [entrant.name for entrant in match.entrants],
            "bot_files": [entrant.digest for entrant in match.entrants if entrant.path],
            "players": match.players,
            "seed": str(match.seed),
            "options": match.options,
            "paired": match.paired,
        }
        name = blake2b(json.dumps(self._heading).encode(), digest_size=8).hexdigest()
        self.path = path or user_cache_path("meeplehall") / "matches" / f"{name}.jsonl"

    def open(self) -> Iterator[Outcome]:
        """Yield the games that the file holds, and leave it ready for `add`."""
        with writing(self.path):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        with writing(self.path), self.path.open("a+b") as file:
            file.seek(0)
            first = line = file.readline()
            if not first:
                file.write(json.dumps(self._heading).encode() + b"\n")
                return
            self._check_heading(first)
            for number, line in enumerate(file, 2):
                if outcome := self._read(line, f"{self.path}, line {number}"):
                    yield outcome
                elif not line.endswith(b"\n"):
                    # A run that was killed may have left half a line.
                    file.truncate(file.tell() - len(line))
                    return
            if not line.endswith(b"\n"):
                file.write(b"\n")

    def add(self, outcome: Outcome) -> None:
        with writing(self.path), self.path.open("ab") as file:
            file.write(json.dumps(vars(outcome), separators=(",", ":")).encode() + b"\n")

    def remove(self) -> None:
        self.path.unlink(missing_ok=True)

    def _check_heading(self, line: bytes) -> None:
        found = _parse(line)
        if not isinstance(found, dict) or "meeplehall_match" not in found:
            raise BadMatch(f"{self.path} is not a file of match results; name another")
        if changed := [key for key, value in self._heading.items() if found.get(key) != value]:
            raise BadMatch(
                f"{self.path} holds another match (it differs in: {', '.join(changed)}); "
                "name another file"
            )

    def _read(self, line: bytes, place: str) -> Outcome | None:
        data = _parse(line)
        if data is None and not (line.strip() and line.endswith(b"\n")):
            return None
        saved, seats = Field(data, place, BadMatch), self._match.players
        forfeit = saved.get("forfeit")
        least = 0 if forfeit else seats
        return Outcome(
            saved["number"].integer(0, _MOST),
            [seat.integer(0, seats) for seat in saved["winners"].each(seats + 1)],
            [_sheet(sheet) for sheet in saved["points"].each(seats + 1, least)],
            [move.text() for move in saved["moves"].each(_MOST)],
            [
                [card.text() for card in own.each(_MOST)]
                for own in saved["bought"].each(seats, least)
            ],
            [count.integer(0, _MOST) for count in saved["turns"].each(seats, least)],
            [count.integer(0, _MOST**2) for count in saved["nanoseconds"].each(seats, least)],
            forfeit.integer(0, seats - 1) if forfeit else None,
            saved["fault"].text(),
        )


def _sheet(saved: Field) -> dict[str, int]:
    names = saved.value if isinstance(saved.value, dict) else saved.names([])
    return {name: saved[name].integer(-_MOST, _MOST) for name in names}


def _parse(line: bytes) -> object:
    try:
        return json.loads(line)
    except (ValueError, RecursionError):
        return None
