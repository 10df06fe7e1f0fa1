"""Parts of a view as plain text, for the boards that `State.render` draws."""

from textwrap import fill
from typing import Any


def phrase(part: Any) -> str:
    """A list, or a dict less its empty entries, on one line."""
    if isinstance(part, dict):
        said = [_entry(key, value) for key, value in part.items() if value]
    elif isinstance(part, list):
        said = [_nested(value) for value in part]
    else:
        said = [] if part is None else [str(part)]
    return ", ".join(said) or "-"


def _nested(part: Any) -> str:
    return f"({phrase(part)})" if isinstance(part, (dict, list)) else phrase(part)


def _entry(key: str, value: Any) -> str:
    label = key.replace("_", " ")
    return label if value is True else f"{label} {_nested(value)}"


def labelled(parts: dict[str, Any]) -> list[str]:
    """An indented line for each part that is not empty."""
    said = [(label, phrase(part)) for label, part in parts.items()]
    return [
        fill(f"  {label:<12}{text}", 100, subsequent_indent=" " * 14, break_on_hyphens=False)
        for label, text in said
        if text != "-"
    ]


def status(view: dict[str, Any], seats: list[str]) -> str:
    if view["to_move"] is not None:
        return f"{seats[view['to_move']]} to move"
    return f"game over, won by {' and '.join([seats[seat] for seat in view['winners']])}"
