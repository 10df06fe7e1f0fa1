"""The limits of a layout file, and what can be wrong with one."""

from typing import Final

from meeplehall.core.errors import BadOption

LAYOUT_FORMAT: Final = 1
MAX_BYTES: Final = 32_768
MAX_COLUMNS: Final = 26
MAX_ROWS: Final = 26
MAX_CARDS: Final = 200
MAX_SHAPES: Final = 24
MAX_SHAPE_SQUARES: Final = 8
MAX_NAME_LENGTH: Final = 30

CAUSES: Final = {
    "encoding": "this is not readable text; save the file as UTF-8 or UTF-16",
    "too-large": "the file is larger than {limit:,} bytes",
    "newer-format": "this file's format is newer than this release reads; upgrade Meeplehall",
    "no-section": "expected a heading first: [map], [shapes] or [cards]",
    "unknown-section": "there is no section {text!r}; use [map], [shapes] and [cards]",
    "repeated-section": "[{section}] appears twice",
    "missing-section": "the section [{section}] is missing or empty",
    "map-character": "a map holds only T (a camp) and . (open ground), not {text!r}",
    "ragged-map": "the map is ragged: this row has {found} squares and the map {expected}",
    "row-number": "this is row {expected} of the map, but it is numbered {text}",
    "dot-after-number": "the dot after the row number could be a square; put a blank between "
    "them if it is, or remove it",
    "column-letter": "column {expected} of the map is lettered {text}",
    "column-count": "the letters name {found} columns, but the rows have {expected} squares",
    "too-many-columns": "the map has more than {limit} columns",
    "too-many-rows": "the map has more than {limit} rows",
    "no-room-for-lot": "the map has no room for the castle lot: 4 by 3 squares with no camp",
    "bad-name": "a building's name is made of letters, digits and hyphens, not {text!r}",
    "long-name": "the name {text!r} has {found} characters; the limit is {limit}",
    "shape-on-two-lines": "the shape of {name} runs on to this line; write it on one, with / "
    "between its rows, as in '## / #.'",
    "bad-shape": "draw the shape of {name} with # and . and /, as in '## / #.'",
    "ragged-shape": "the rows of {name} differ in length; fill the gaps with .",
    "disconnected-shape": "the shape of {name} is disconnected: its squares must share edges",
    "shape-too-large": "the shape of {name} has more than {limit} squares",
    "shape-off-map": "the shape of {name} is too long for the map",
    "repeated-shape": "{name} has a shape already",
    "too-many-shapes": "there are more than {limit} shapes",
    "bad-cards": "write cards as in 'farm: red 2, olive 1', not {text!r}",
    "unknown-shape": "{name} is not among the [shapes]",
    "unknown-colour": "there is no colour {text!r}; use red, olive, black and silver",
    "repeated-cards": "the {colour} cards of {name} are counted twice",
    "shape-without-cards": "{name} has no line under [cards]; add one, or remove the shape",
    "too-many-cards": "there are more than {limit} cards",
    "too-few-cards": "too few cards to deal: {players} players need {needed}, there are {found}",
}


class BadLayout(BadOption):
    """A fault in a layout. `reason` holds its `code`, its `line` and the values it mentions."""


def fault(line: int, code: str, **values: int | str) -> BadLayout:
    shown = {key: value[:40] if isinstance(value, str) else value for key, value in values.items()}
    message = f"layout, line {line}: {CAUSES[code].format(**shown)}"
    return BadLayout(message, {"code": code, "line": line, **shown})
