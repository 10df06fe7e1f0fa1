"""Passwords, of which only an Argon2 hash is ever stored."""

import threading
import unicodedata
from typing import Final

from pwdlib import PasswordHash

_HASHER: Final = PasswordHash.recommended()
# Each hash takes 64 MiB.
_AT_ONCE: Final = threading.Semaphore(2)


def hash_password(password: str) -> str:
    with _AT_ONCE:
        return _HASHER.hash(_as_meant(password))


def matches(password: str, stored: str) -> bool:
    with _AT_ONCE:
        return _HASHER.verify(_as_meant(password), stored)


def _as_meant(password: str) -> str:
    # A Chinese keyboard types full-width letters and digits.
    return unicodedata.normalize("NFKC", password)
