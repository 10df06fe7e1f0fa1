"""A bot's key is kept, so that the same command finds its seat again."""

import json
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from hashlib import blake2b
from itertools import count
from pathlib import Path

from filelock import FileLock, Timeout

from meeplehall.lab.errors import CannotJoin
from meeplehall.lab.remote.link import Link
from meeplehall.system.files import replacing


@contextmanager
def own_key(folder: Path, link: Link, name: str, new_key: Callable[[], str]) -> Iterator[str]:
    """One key for each server and name. A second bot of that name at one table has a second."""
    with ExitStack() as held:
        try:
            folder.mkdir(parents=True, exist_ok=True)
            for twin in count():
                file = folder / f"{_digest(link.site, name, twin)}.key"
                with suppress(Timeout):
                    held.enter_context(FileLock(f"{file}.{link.table}.lock", blocking=False))
                    break
            with FileLock(f"{file}.lock"):
                if not file.exists():
                    with replacing(file, private=True) as draft:
                        draft.write_text(new_key(), encoding="ascii")
            key = file.read_text(encoding="ascii", errors="ignore").strip()
        except OSError as error:
            raise CannotJoin(f"cannot keep the bot's key in {folder}: {error.strerror}") from None
        yield key


def _digest(*parts: object) -> str:
    return blake2b(json.dumps(parts).encode(), digest_size=8).hexdigest()
