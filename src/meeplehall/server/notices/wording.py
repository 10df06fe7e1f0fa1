"""What a notice says. It is made of a table's public facts only: no card, move, score or key."""

import json
import unicodedata
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, Literal

from meeplehall.store.model import Table
from meeplehall.store.notices.outbox import Notice

Language = Literal["en", "zh-Hans", "zh-Hant"]

# Makes a user's text harmless where it is going.
Quote = Callable[[str], str]


def one_line(text: str) -> str:
    """Without line breaks, and without the characters that turn the direction of what follows."""
    turning = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
    kept = (
        " " if unicodedata.category(each) in ("Cc", "Cs") else each
        for each in text
        if unicodedata.bidirectional(each) not in turning
    )
    return " ".join("".join(kept).split())


class Words:
    def __init__(self, language: str, quote: Quote = one_line) -> None:
        self._words = _catalogue(language)
        self._quote = quote

    def say(self, name: str, /, **values: str) -> str:
        return str(self._words[name]).format(**values)

    def headline(self, notice: Notice) -> str:
        values = {
            name: self._quote(value) if isinstance(value, str) else value
            for name, value in notice.values.items()
        }
        return str(self._words["kinds"][notice.kind]).format(**values)

    def game(self, table: Table) -> str:
        return str(self._words["games"].get(table.game, table.game.title()))

    def table(self, table: Table, seat: int | None) -> str:
        """Its title, or else who the reader plays against."""
        game = self.game(table)
        if table.title:
            return self.say("titled", title=self._quote(table.title), game=game)
        others = [each for number, each in enumerate(table.seats) if number != seat]
        names = [self._quote(each.name) for each in others if each.name and each.kind == "person"]
        return self.say("with", game=game, names=self.say("comma").join(names)) if names else game


@cache
def _catalogue(language: str) -> dict[str, Any]:
    file = Path(__file__).with_name("words") / f"{language}.json"
    return dict(json.loads(file.read_bytes()))
