"""Writing a file so that nobody ever finds half of it."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex


@contextmanager
def replacing(target: Path, *, private: bool = False) -> Iterator[Path]:
    """Yield an empty draft to write. It gets the target's name only if the block ends well."""
    draft = target.with_name(f".{token_hex(8)}.part")
    draft.touch(mode=0o600 if private else 0o666)
    try:
        yield draft
        # Or a power cut could leave the name with nothing in it.
        with draft.open("r+b") as written:
            os.fsync(written.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)
