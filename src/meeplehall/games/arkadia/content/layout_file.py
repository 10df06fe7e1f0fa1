"""Reading a layout file: a map, shapes and cards. `docs/layout-file.md` describes the format."""

import re
from collections import Counter
from dataclasses import dataclass
from string import ascii_lowercase
from typing import Final
from unicodedata import category

from meeplehall.games.arkadia.content import shapes
from meeplehall.games.arkadia.content.components import (
    COLOUR_NUMBERS,
    COLOURS,
    LOT_HEIGHT,
    LOT_WIDTH,
    cards_to_deal,
)
from meeplehall.games.arkadia.content.layout_faults import (
    LAYOUT_FORMAT,
    MAX_CARDS,
    MAX_COLUMNS,
    MAX_NAME_LENGTH,
    MAX_ROWS,
    MAX_SHAPE_SQUARES,
    MAX_SHAPES,
    fault,
)
from meeplehall.games.arkadia.content.layout_text import plain_lines
from meeplehall.games.arkadia.content.shapes import Cell

NumberedLine = tuple[int, str]

_SECTIONS: Final = ("map", "shapes", "cards")
_FORMAT: Final = re.compile(r"format ?[:=]? ?([1-9][0-9]{0,8})(?: #.*)?")
_NAME: Final = re.compile(r"[^\W_]+(-[^\W_]+)*")
_SHAPE_START: Final = re.compile(r"[:#./]")
_COUNTS: Final = re.compile(r"[0-9]+|[^0-9 ,;/]+")


@dataclass(frozen=True)
class Blueprint:
    """What a layout file says."""

    rows: list[str]
    shapes: dict[str, list[Cell]]
    # For each building, the number of cards of each colour.
    cards: dict[str, list[int]]


def read_blueprint(text: str, players: int) -> Blueprint:
    """Check a layout for a game of that many players; a fault raises `BadLayout`."""
    sections = _sections(_without_format(plain_lines(text)))
    rows = _read_map(sections["map"])
    buildings = _read_shapes(sections["shapes"][1:], len(rows[0]), len(rows))
    cards = _read_cards(sections["cards"][1:], list(buildings))
    found, needed = sum([sum(counts) for counts in cards.values()]), cards_to_deal(players)
    if found < needed:
        heading = sections["cards"][0][0]
        raise fault(heading, "too-few-cards", found=found, needed=needed, players=players)
    return Blueprint(rows, buildings, cards)


def write_blueprint(blueprint: Blueprint) -> str:
    """The one text that stands for every file with this content."""
    lines = ["[map]", *[" ".join(row.upper()) for row in blueprint.rows], "[shapes]"]
    for name, cells in blueprint.shapes.items():
        lines.append(f"{name}: {' / '.join(shapes.drawn(cells))}")
    lines.append("[cards]")
    for name, counts in blueprint.cards.items():
        lines.append(f"{name}: {', '.join([f'{COLOURS[c]} {counts[c]}' for c in range(4)])}")
    return "\n".join(lines) + "\n"


def lot_corners(rows: list[str]) -> list[Cell]:
    """Each top-left corner at which the castle lot covers no camp, in reading order."""
    corners: list[Cell] = []
    for y in range(len(rows) - LOT_HEIGHT + 1):
        for x in range(len(rows[0]) - LOT_WIDTH + 1):
            if not any("t" in row[x : x + LOT_WIDTH] for row in rows[y : y + LOT_HEIGHT]):
                corners.append((x, y))
    return corners


def _without_format(lines: list[str]) -> list[str]:
    """Check the stated format before all else, as a newer file may hold anything, and blank it."""
    rest = lines.copy()
    for index, line in enumerate(lines):
        stated = _FORMAT.fullmatch(line)
        if stated is not None:
            if int(stated.group(1)) > LAYOUT_FORMAT:
                raise fault(index + 1, "newer-format")
            rest[index] = ""
    return rest


def _sections(lines: list[str]) -> dict[str, list[NumberedLine]]:
    """The numbered lines of each section, its heading first."""
    sections: dict[str, list[NumberedLine]] = {}
    current = ""
    last = 1
    for number, line in enumerate(lines, 1):
        if not line or _is_comment(line, current):
            continue
        last = number
        if line.startswith("["):
            current = line.partition("#")[0].strip("[]: ")
            if current not in _SECTIONS:
                raise fault(number, "unknown-section", text=line)
            if current in sections:
                raise fault(number, "repeated-section", section=current)
            sections[current] = []
        elif not current:
            raise fault(number, "no-section")
        sections[current].append((number, line))
    for name in _SECTIONS:
        found = sections.get(name, [])
        if len(found) < 2:
            raise fault(found[0][0] if found else last, "missing-section", section=name)
    return sections


def _is_comment(line: str, section: str) -> bool:
    # A row of a drawing that begins with # is a mistake to report, not a comment to skip.
    is_drawing = line != "#" and section in ("map", "shapes") and not line.strip("#./t ")
    return line.startswith("#") and not is_drawing


def _read_map(section: list[NumberedLine]) -> list[str]:
    lines = [(number, line.replace(" ", "")) for number, line in section[1:]]
    if lines[0][1].startswith(ascii_lowercase[:LOT_WIDTH]):
        lines = lines[1:]
    rows: list[str] = []
    for number, line in lines:
        row = line.lstrip("0123456789")
        stray = row.replace("t", "").replace(".", "")
        if stray:
            raise fault(number, "map-character", text=stray[0])
        if len(row) > MAX_COLUMNS:
            raise fault(number, "too-many-columns", limit=MAX_COLUMNS)
        if len(rows) == MAX_ROWS:
            raise fault(number, "too-many-rows", limit=MAX_ROWS)
        rows.append(row)
    if rows:
        # The commonest length is the one meant, so that a slip in the first row is blamed on it.
        width = Counter([len(row) for row in rows]).most_common(1)[0][0]
        for index, row in enumerate(rows):
            if len(row) != width:
                raise fault(lines[index][0], "ragged-map", found=len(row), expected=width)
    if not rows or not lot_corners(rows):
        raise fault(section[0][0], "no-room-for-lot")
    return rows


def _read_shapes(lines: list[NumberedLine], width: int, height: int) -> dict[str, list[Cell]]:
    buildings: dict[str, list[Cell]] = {}
    for number, line in lines:
        start = _SHAPE_START.search(line)
        split = start.start() if start else len(line)
        name = _read_name(number, line[:split].strip() or line)
        if name in buildings:
            raise fault(number, "repeated-shape", name=name)
        if len(buildings) == MAX_SHAPES:
            raise fault(number, "too-many-shapes", limit=MAX_SHAPES)
        cells = _read_shape(number, name, line[split:].removeprefix(":").replace(" ", ""))
        if not shapes.orientations(cells, width, height):
            raise fault(number, "shape-off-map", name=name)
        buildings[name] = cells
    return buildings


def _read_shape(number: int, name: str, drawing: str) -> list[Cell]:
    if "#" not in drawing or drawing.strip("#./"):
        raise fault(number, "bad-shape", name=name)
    if drawing.count("#") > MAX_SHAPE_SQUARES:
        raise fault(number, "shape-too-large", name=name, limit=MAX_SHAPE_SQUARES)
    rows = drawing.strip("/").split("/")
    if len({len(row) for row in rows}) > 1:
        raise fault(number, "ragged-shape", name=name)
    cells = [(x, y) for y, row in enumerate(rows) for x, mark in enumerate(row) if mark == "#"]
    if not shapes.is_connected(cells):
        raise fault(number, "disconnected-shape", name=name)
    return shapes.normalised(cells)


def _read_name(number: int, text: str) -> str:
    name = "-".join(text.replace("_", " ").split())
    # Some scripts write vowels as marks, which a regular expression does not count as letters.
    letters = "".join([each for each in name if not category(each).startswith("M")])
    if len(name) > MAX_NAME_LENGTH or not _NAME.fullmatch(letters):
        raise fault(number, "bad-name", text=text)
    return name


def _read_cards(lines: list[NumberedLine], names: list[str]) -> dict[str, list[int]]:
    cards = {name: [0, 0, 0, 0] for name in names}
    counted: set[str] = set()
    total = 0
    for number, line in lines:
        before, _, after = line.partition("#")[0].partition(":")
        words: list[str] = _COUNTS.findall(after)
        if not words or len(words) % 2:
            raise fault(number, "bad-cards", text=line)
        name = _read_name(number, before)
        if name not in cards:
            raise fault(number, "unknown-shape", name=name)
        for index in range(0, len(words), 2):
            colour, digits = words[index], words[index + 1]
            if colour.isdigit():
                colour, digits = digits, colour
            if not (digits.isascii() and digits.isdigit()):
                raise fault(number, "bad-cards", text=line)
            if colour not in COLOUR_NUMBERS:
                raise fault(number, "unknown-colour", text=colour)
            if f"{name} {colour}" in counted:
                raise fault(number, "repeated-cards", name=name, colour=colour)
            counted.add(f"{name} {colour}")
            # Four digits are past the limit already, and a longer number is slow to convert.
            count = int(digits.lstrip("0")[:4] or "0")
            total += count
            if total > MAX_CARDS:
                raise fault(number, "too-many-cards", limit=MAX_CARDS)
            cards[name][COLOUR_NUMBERS[colour]] = count
    return cards
