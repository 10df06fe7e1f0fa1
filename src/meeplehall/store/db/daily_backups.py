"""One checked copy of a SQLite file for each day, of which the last seven are kept.

A copy's name ends with a hash of its contents. That tells the copies made here, and still whole,
from every other file, and only they are counted or deleted.
"""

import hashlib
import re
import shutil
from dataclasses import dataclass
from datetime import date
from pathlib import Path
from typing import Final

from meeplehall.store.db.backup import back_up
from meeplehall.store.errors import StoreUnavailable

KEPT: Final = 7
# A backup leaves this much of the disk, so that it never takes the room that moves need.
SPARE_BYTES: Final = 32 * 2**20


@dataclass(frozen=True)
class DailyBackups:
    source: Path
    folder: Path

    def make(self, day: date) -> Path | None:
        """Return the new copy, or `None` if the day has one. A failure deletes none."""
        try:
            self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            if self._copies(day.isoformat()):
                return None
            self._need_room()
            made = self._copy(day)
            # By date, but never the new one, even if the others were made with a wrong clock.
            older = [each for each in self._copies() if each != made]
            for each in older[: 1 - KEPT]:
                each.unlink()
        except OSError as error:
            raise StoreUnavailable(f"cannot back up to {self.folder}: {error.strerror}") from None
        return made

    def _need_room(self) -> None:
        parts = (self.source, Path(f"{self.source}-wal"))
        needed = SPARE_BYTES + sum(part.stat().st_size for part in parts if part.exists())
        # What a kill left behind must not count against it.
        shutil.rmtree(self._workshop, ignore_errors=True)
        if (free := shutil.disk_usage(self.folder).free) < needed:
            raise StoreUnavailable(
                f"cannot back up to {self.folder}: the disk is too full "
                f"({free // 2**20:,} MB free, {needed // 2**20:,} MB needed)"
            )

    def _copy(self, day: date) -> Path:
        self._workshop.mkdir(mode=0o700)
        try:
            back_up(self.source, draft := self._workshop / "copy.db")
            return draft.replace(self.folder / f"{self.source.stem}-{day}-{_mark_of(draft)}.db")
        finally:
            shutil.rmtree(self._workshop, ignore_errors=True)

    @property
    def _workshop(self) -> Path:
        return self.folder / f".{self.source.name}.unfinished"

    def _copies(self, day: str = r"\d{4}-\d\d-\d\d") -> list[Path]:
        """Oldest first."""
        name = re.compile(rf"{re.escape(self.source.stem)}-{day}-([0-9a-f]{{8}})\.db")
        return sorted(
            file
            for file in self.folder.iterdir()
            if (found := name.fullmatch(file.name))
            and file.is_file()
            and found[1] == _mark_of(file)
        )


def _mark_of(file: Path) -> str:
    with file.open("rb") as opened:
        return hashlib.file_digest(opened, "sha256").hexdigest()[:8]
