"""Computer players."""

from meeplehall.bots.levels import BOT_NAMES, new_bot
from meeplehall.bots.protocol import Bot

__all__ = ["BOT_NAMES", "Bot", "new_bot"]
