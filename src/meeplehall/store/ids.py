"""The ids of tables, players and devices."""

import base64
import secrets
from typing import Final

# Shorter than a key's hash, so the two never meet.
ID_LENGTH: Final = 16


def new_id() -> str:
    """A table's id is its invitation, so it cannot be guessed: 80 bits."""
    return base64.b32encode(secrets.token_bytes(10)).decode().lower()
