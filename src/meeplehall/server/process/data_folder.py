"""The user's data folder: the database and the operator's key."""

import os
import re
from pathlib import Path

from filelock import FileLock
from platformdirs import user_data_path

from meeplehall.core.text import decode_text
from meeplehall.server.settings import CannotServe
from meeplehall.store.queries.keys import KEY_PATTERN, new_key
from meeplehall.system.files import replacing


def data_folder() -> Path:
    given = os.environ.get("MEEPLEHALL_DATA_DIR", "").strip()
    return Path(given).expanduser() if given else user_data_path("meeplehall", appauthor=False)


def default_database() -> str:
    return str(data_folder() / "meeplehall.db")


def backup_folder() -> Path | None:
    given = os.environ.get("MEEPLEHALL_BACKUPS", "").strip()
    return None if given.lower() == "off" else Path(given or "backups").expanduser()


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
                    write_privately(file, new_key() + "\n")
        saved = file.read_bytes()
    except OSError as error:
        raise CannotServe(f"cannot use the data folder {file.parent}: {error.strerror}") from None
    return _checked(decode_text(saved, "replace").strip(), str(file))


def _checked(key: str, source: str) -> str:
    if not re.fullmatch(KEY_PATTERN, key):
        raise CannotServe(f"{source} must hold a key of 32 to 128 letters, digits, - and _")
    return key


def write_privately(file: Path, text: str) -> None:
    with replacing(file, private=True) as draft:
        draft.write_text(text, encoding="utf-8")
