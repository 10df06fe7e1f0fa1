"""The user's data folder: the database, the operator's key, and where servers last ran."""

import json
import os
import re
from contextlib import suppress
from dataclasses import asdict, dataclass
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from meeplehall.core.text import decode_text
from meeplehall.server.settings import CannotServe
from meeplehall.store.queries.keys import KEY_PATTERN, new_key
from meeplehall.system.files import replacing


@dataclass(frozen=True)
class Run:
    # How this machine reaches the server, and how other people do.
    local_url: str
    base_url: str
    instance: str
    # Its name, which holds no password.
    database: str

    def answers_to(self, port: int | None, database: str | None, share: bool) -> bool:
        """Whether it is the server that someone who asks for these settings means."""
        return (
            (port is None or self.local_url.endswith(f":{port}"))
            and database in (None, self.database)
            and not (share and self.base_url == self.local_url)
        )


def data_folder() -> Path:
    given = os.environ.get("MEEPLEHALL_DATA_DIR", "").strip()
    return Path(given).expanduser() if given else user_data_path("meeplehall", appauthor=False)


def default_database() -> str:
    return str(data_folder() / "meeplehall.db")


def operator_key() -> str:
    """Return the operator's key, which is made on first use."""
    if given := os.environ.get("MEEPLEHALL_OPERATOR_KEY", "").strip():
        return _checked(given, "MEEPLEHALL_OPERATOR_KEY")
    file = data_folder() / "operator-key"
    try:
        if not file.exists():
            file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            with FileLock(file.with_suffix(".lock")):
                if not file.exists():
                    _write(file, new_key() + "\n")
        saved = file.read_bytes()
    except OSError as error:
        raise CannotServe(f"cannot use the data folder {file.parent}: {error.strerror}") from None
    return _checked(decode_text(saved, "replace").strip(), str(file))


def note_run(run: Run) -> None:
    runs = [run, *(each for each in recent_runs() if each.local_url != run.local_url)]
    # Without the note, only finding this server again is lost.
    with suppress(OSError):
        _write(data_folder() / "runs.json", json.dumps([asdict(each) for each in runs[:5]]))


def recent_runs() -> list[Run]:
    """The last few servers that were started, newest first. Any of them may have stopped."""
    try:
        return [Run(**each) for each in json.loads((data_folder() / "runs.json").read_bytes())]
    except (OSError, ValueError, TypeError):
        return []


def _checked(key: str, source: str) -> str:
    if not re.fullmatch(KEY_PATTERN, key):
        raise CannotServe(f"{source} must hold a key of 32 to 128 letters, digits, - and _")
    return key


def _write(file: Path, text: str) -> None:
    with replacing(file, private=True) as draft:
        draft.write_text(text, encoding="utf-8")
