"""The server's log, which names tables and revisions but never a key, a move or a card."""

import logging
import traceback
from typing import Any


def log_settings(level: str) -> dict[str, Any]:
    # uvicorn's own notes stay off: its access log would hold the move that a player asked about.
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"plain": {"format": "%(asctime)s %(levelname)s [%(process)d] %(message)s"}},
        "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
        "root": {"handlers": ["console"], "level": "WARNING"},
        "loggers": {"meeplehall": {"level": level.upper()}},
    }


def spare_unused_fields() -> None:
    """As the logging HOWTO advises. Each move is a line, and no line names its source or thread."""
    logging._srcfile = None
    logging.logThreads = logging.logMultiprocessing = False


def without_secrets(error: BaseException) -> str:
    """Say what was raised and where. The error's own text is left out: it may name a card."""
    return f"{type(error).__name__}\n{''.join(traceback.format_tb(error.__traceback__))}".rstrip()
