"""From a layout file as people save and type it to plain, lower-case lines."""

import re
import unicodedata
from typing import Final

from meeplehall.core.text import decode_text
from meeplehall.games.arkadia.content.layout_faults import MAX_BYTES, fault

NumberedLine = tuple[int, str]

_LINE_END: Final = re.compile("\r\r?\n|[\r\n\x85\u2028\u2029]")
_UNREADABLE: Final = re.compile(r"[\x00-\x08\x0e-\x19\x1b-\x1f\ufffd\ud800-\udfff]")
# What Chinese keyboards and word processors type for our punctuation, where NFKC leaves it be,
# then characters that cannot be seen.
_PLAIN: Final = str.maketrans(
    "。·‧・、【】「」〔〕\u2010\u2013\u2014\u2212",
    "..../[][][]----",
    "\ufeff\u200b\u200c\u200d\u200e\u200f\u2060\xad\x1a",
)


def decode_layout(data: bytes) -> str:
    """Return the text of a layout file saved as UTF-8, UTF-16 or UTF-32, with or without a mark."""
    if len(data) > MAX_BYTES:
        raise fault(data[:MAX_BYTES].count(b"\n") + 1, "too-large", limit=MAX_BYTES)
    text = decode_text(data, "replace")
    _check_readable(text)
    return text


def plain_lines(text: str) -> list[str]:
    """Return every line, with plain punctuation, in lower case and with single blanks."""
    if len(text) > MAX_BYTES:
        raise fault(_line_at(text, MAX_BYTES), "too-large", limit=MAX_BYTES)
    _check_readable(text)
    return [_plain(line) for line in _LINE_END.split(text)]


def _plain(line: str) -> str:
    # Twice, as lower-casing or dropping a character can leave a pair that NFKC then joins.
    for _ in range(2):
        line = unicodedata.normalize("NFKC", line).lower().translate(_PLAIN)
    return " ".join(line.split())


def _check_readable(text: str) -> None:
    found = _UNREADABLE.search(text)
    if found:
        raise fault(_line_at(text, found.start()), "encoding")


def _line_at(text: str, index: int) -> int:
    return len(_LINE_END.findall(text[:index])) + 1
