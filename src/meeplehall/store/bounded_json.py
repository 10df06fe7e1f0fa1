"""Parsing JSON that comes from outside, however it was saved, in bounded memory."""

import io
import re
from typing import Any, Final

from pydantic_core import from_json

from meeplehall.core.text import decode_in_pieces
from meeplehall.store.limits import MAX_NESTING

# Parsed, the three bytes `{},` take 72. These say how much a text may take, and estimate it.
_MOST_MEMORY: Final = 90 * 2**20
_BYTES_PER_TOKEN: Final = 90
_BYTES_PER_CHARACTER: Final = 4
# A bracket, a comma or a string.
_TOKEN: Final = re.compile(rb'[^"{\[,]*+([{\[,]|"[^"\\]*+(?:\\.[^"\\]*+)*+"?|\Z)', re.DOTALL)
_CONTINUATION_BYTES: Final = bytes(range(0x80, 0xC0))


class TooManyValues(ValueError):
    """The parsed text would take too much memory."""


def read_json(data: bytes) -> Any:
    """Return the value, or raise a `ValueError` that says what is wrong with the text."""
    value = _parse(_as_utf8(data))
    level = [value]
    for _ in range(MAX_NESTING + 1):
        inside: list[Any] = []
        for item in level:
            if isinstance(item, (dict, list)):
                inside += item.values() if isinstance(item, dict) else item
            elif isinstance(item, float) and abs(item) == float("inf"):
                raise ValueError("it holds a number that is too large")
        if not inside:
            return value
        level = inside
    raise _too_deep()


def _as_utf8(data: bytes) -> bytes:
    """With no blanks around it. As one string, a text with one emoji takes four times the room."""
    text, pieces = io.BytesIO(), decode_in_pieces(data)
    try:
        held = next(pieces, "").lstrip().lstrip("\ufeff")
        for piece in pieces:
            text.write(held.encode())
            held = piece
    except UnicodeError:
        raise ValueError("it is not UTF-8 or UTF-16 text") from None
    text.write(held.rstrip().encode())
    return text.getvalue()


def _parse(text: bytes) -> Any:
    if not text or text.isspace():
        raise ValueError("it is empty")
    _need_room_for(text)
    try:
        # Unlike the standard parser, this one refuses NaN and halves of surrogate pairs.
        return from_json(text, allow_inf_nan=False)
    except ValueError as error:
        if "recursion limit" in str(error):
            raise _too_deep() from None
        raise ValueError(f"it is not JSON ({error})") from None


def _need_room_for(text: bytes) -> None:
    room = _MOST_MEMORY - len(text)
    if len(text) * (_BYTES_PER_TOKEN + _BYTES_PER_CHARACTER) <= room:
        return
    for token in _TOKEN.finditer(text):
        start, end = token.span(1)
        size = end - start
        if 100 < size < 100_000:
            size = len(token[1].translate(None, _CONTINUATION_BYTES))
        room -= _BYTES_PER_TOKEN + _BYTES_PER_CHARACTER * size
        if room < 0:
            raise TooManyValues("it holds too much")


def _too_deep() -> ValueError:
    return ValueError(f"it is nested more than {MAX_NESTING} levels deep")
