"""Parsing JSON that comes from outside, however it was saved."""

from typing import Any

from pydantic_core import from_json

from meeplehall.core.text import decode_text
from meeplehall.store.limits import MAX_NESTING


def read_json(data: bytes) -> Any:
    """Return the value, or raise a `ValueError` that says what is wrong with the text."""
    try:
        text = decode_text(data).strip().lstrip("\ufeff")
    except UnicodeError:
        raise ValueError("it is not UTF-8 or UTF-16 text") from None
    if not text:
        raise ValueError("it is empty")
    too_deep = ValueError(f"it is nested more than {MAX_NESTING} levels deep")
    try:
        # Unlike the standard parser, this one refuses NaN and halves of surrogate pairs.
        value = from_json(text, allow_inf_nan=False)
    except ValueError as error:
        if "recursion limit" in str(error):
            raise too_deep from None
        raise ValueError(f"it is not JSON ({error})") from None
    level = [value]
    for _ in range(MAX_NESTING + 1):
        inside: list[Any] = []
        for item in level:
            if isinstance(item, dict | list):
                inside += item.values() if isinstance(item, dict) else item
            elif isinstance(item, float) and abs(item) == float("inf"):
                raise ValueError("it holds a number that is too large")
        if not inside:
            return value
        level = inside
    raise too_deep
