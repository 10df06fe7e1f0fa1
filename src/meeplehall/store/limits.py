"""Limits on what is stored, whether it comes from a request or from a file."""

from typing import Final

MAX_SEATS: Final = 8
MAX_NAME: Final = 40
MAX_TITLE: Final = 60
MAX_CHAT: Final = 500
MAX_CHAT_LINES: Final = 10_000
MAX_MOVES_AT_ONCE: Final = 32
MAX_REVISIONS: Final = 50_000
MAX_NESTING: Final = 32
MAX_EXPORT_BYTES: Final = 32 * 1024 * 1024
# Within an exported game, as compact JSON. A part is an event, a line of chat, or any other field.
MAX_PART_BYTES: Final = 8 * 1024
MAX_STATE_BYTES: Final = 256 * 1024
MAX_STEP_EVENTS: Final = 1000
MAX_GAME_EVENTS_BYTES: Final = 2 * 1024 * 1024
