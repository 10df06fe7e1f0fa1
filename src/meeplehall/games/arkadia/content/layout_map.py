"""Reading the map of a layout file, whose row numbers and column letters must agree with it."""

import re
from collections import Counter
from string import ascii_lowercase, digits
from typing import Final

from meeplehall.games.arkadia.content.components import LOT_HEIGHT, LOT_WIDTH
from meeplehall.games.arkadia.content.layout_faults import MAX_COLUMNS, MAX_ROWS, fault
from meeplehall.games.arkadia.content.layout_text import NumberedLine
from meeplehall.games.arkadia.content.shapes import Cell

_DOTTED_NUMBER: Final = re.compile(r"[0-9]+\. ")


def read_map(section: list[NumberedLine]) -> list[str]:
    """The rows of squares, from the section's heading and lines."""
    heading, lines = section[0][0], section[1:]
    top = lines[0][0]
    letters = _column_letters(lines[0])
    if letters:
        lines = lines[1:]
    if not lines:
        raise fault(heading, "no-room-for-lot")
    if len(lines) > MAX_ROWS:
        raise fault(lines[MAX_ROWS][0], "too-many-rows", limit=MAX_ROWS)
    rows = [_squares(number, line) for number, line in lines]
    width = _width(lines, rows, len(letters))
    if width != len(letters):
        if all(_DOTTED_NUMBER.match(line) for _, line in lines):
            raise fault(lines[0][0], "dot-after-number")
        if letters:
            raise fault(top, "column-count", found=len(letters), expected=width)
    _check_row_numbers(lines)
    if not lot_corners(rows):
        raise fault(heading, "no-room-for-lot")
    return rows


def lot_corners(rows: list[str]) -> list[Cell]:
    """Each top-left corner at which the castle lot covers no camp, in reading order."""
    corners: list[Cell] = []
    for y in range(len(rows) - LOT_HEIGHT + 1):
        for x in range(len(rows[0]) - LOT_WIDTH + 1):
            if not any("t" in row[x : x + LOT_WIDTH] for row in rows[y : y + LOT_HEIGHT]):
                corners.append((x, y))
    return corners


def _column_letters(first: NumberedLine) -> str:
    """The letters over the columns; none if the line is a row, even one drawn with wrong marks."""
    number, line = first
    letters = line.partition("#")[0].replace(" ", "")
    if not letters.isalpha() or len(set(letters)) < LOT_WIDTH:
        return ""
    if len(letters) > MAX_COLUMNS:
        raise fault(number, "too-many-columns", limit=MAX_COLUMNS)
    for column, letter in enumerate(letters):
        if letter != ascii_lowercase[column]:
            raise fault(number, "column-letter", text=letter, expected=ascii_lowercase[column])
    return letters


def _squares(number: int, line: str) -> str:
    row = line.replace(" ", "").lstrip(digits)
    stray = row.replace("t", "").replace(".", "")
    if stray:
        raise fault(number, "map-character", text=stray[0])
    if len(row) > MAX_COLUMNS:
        raise fault(number, "too-many-columns", limit=MAX_COLUMNS)
    return row


def _width(lines: list[NumberedLine], rows: list[str], lettered: int) -> int:
    lengths = [len(row) for row in rows]
    # Without letters to go by, the commonest length is the one meant, even against the first row.
    width = lettered if lettered and lettered in lengths else Counter(lengths).most_common(1)[0][0]
    for index, length in enumerate(lengths):
        if length != width:
            raise fault(lines[index][0], "ragged-map", found=length, expected=width)
    return width


def _check_row_numbers(lines: list[NumberedLine]) -> None:
    for row, (number, line) in enumerate(lines, 1):
        written = line.replace(" ", "").rstrip("t.")
        if written and written.lstrip("0") != str(row):
            raise fault(number, "row-number", text=written, expected=row)
