"""Limits on what is stored, whether it comes from a request or from a file."""

from typing import Final

MAX_SEATS: Final = 8
MAX_NAME: Final = 40
MAX_CHAT: Final = 500
MAX_CHAT_LINES: Final = 10_000
MAX_MOVES_AT_ONCE: Final = 32
MAX_REVISIONS: Final = 50_000
MAX_NESTING: Final = 32
MAX_EXPORT_BYTES: Final = 32 * 1024 * 1024
