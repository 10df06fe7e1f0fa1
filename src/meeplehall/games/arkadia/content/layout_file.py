"""Reading a layout file: a map, shapes and cards. `docs/layout-file.md` describes the format."""

import re
from dataclasses import dataclass
from typing import Final
from unicodedata import category

from meeplehall.games.arkadia.content import shapes
from meeplehall.games.arkadia.content.components import (
    COLOUR_NUMBERS,
    COLOURS,
    cards_to_deal,
)
from meeplehall.games.arkadia.content.layout_faults import (
    LAYOUT_FORMAT,
    MAX_CARDS,
    MAX_NAME_LENGTH,
    MAX_SHAPE_SQUARES,
    MAX_SHAPES,
    fault,
)
from meeplehall.games.arkadia.content.layout_map import read_map
from meeplehall.games.arkadia.content.layout_text import NumberedLine, plain_lines
from meeplehall.games.arkadia.content.shapes import Cell

_SECTIONS: Final = ("map", "shapes", "cards")
_FORMAT: Final = re.compile(r"format ?[:=]? ?([1-9][0-9]{0,8})(?: #.*)?")
_NAME: Final = re.compile(r"[^\W_]+(-[^\W_]+)*")
_COLON: Final = re.compile(":")
_SHAPE_START: Final = re.compile(r"[#./]")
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
    rows = read_map(sections["map"])
    buildings = _read_shapes(sections["shapes"][1:], len(rows[0]), len(rows))
    counted = _read_cards(sections["cards"][1:], list(buildings))
    # Counts of 0 are no slip, and are how a stored game holds a shape that has no cards.
    for index, name in enumerate(buildings, 1):
        if name not in counted:
            raise fault(sections["shapes"][index][0], "shape-without-cards", name=name)
    cards = {name: counted[name] for name in buildings}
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
        if not line or _is_comment(lines, number - 1, current):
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


def _is_comment(lines: list[str], index: int, section: str) -> bool:
    # A row of a drawing that begins with # is a mistake to report, not a comment to skip.
    line = lines[index]
    if line == "#":
        return section != "shapes" or not _hangs_from_shape(lines, index)
    return line.startswith("#") and not (section in ("map", "shapes") and _is_drawing(line))


def _hangs_from_shape(lines: list[str], index: int) -> bool:
    """Whether a lone # is straight under a shape, and does not open a block of comments."""
    above = lines[index - 1]
    if not above or above.startswith(("#", "[")):
        return False
    below = next((line for line in lines[index:] if line != "#"), "")
    return not below.startswith("#") or _is_drawing(below)


def _is_drawing(line: str) -> bool:
    return not line.strip("#./t ")


def _read_shapes(lines: list[NumberedLine], width: int, height: int) -> dict[str, list[Cell]]:
    buildings: dict[str, list[Cell]] = {}
    for index, (number, line) in enumerate(lines):
        start = _COLON.search(line) or _SHAPE_START.search(line)
        split = start.start() if start else len(line)
        name = _read_name(number, line[:split].strip() or line)
        if name in buildings:
            raise fault(number, "repeated-shape", name=name)
        if len(buildings) == MAX_SHAPES:
            raise fault(number, "too-many-shapes", limit=MAX_SHAPES)
        # Before the shape is read, as its first row alone may be faulty in other ways.
        if index + 1 < len(lines) and not lines[index + 1][1].strip("#./ "):
            raise fault(lines[index + 1][0], "shape-on-two-lines", name=name)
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
    if not _NAME.fullmatch(letters):
        raise fault(number, "bad-name", text=text)
    if len(name) > MAX_NAME_LENGTH:
        raise fault(number, "long-name", text=text, found=len(name), limit=MAX_NAME_LENGTH)
    return name


def _read_cards(lines: list[NumberedLine], names: list[str]) -> dict[str, list[int]]:
    cards: dict[str, list[int]] = {}
    counted: set[str] = set()
    total = 0
    for number, line in lines:
        before, _, after = line.partition("#")[0].partition(":")
        words: list[str] = _COUNTS.findall(after)
        if not words or len(words) % 2:
            raise fault(number, "bad-cards", text=_stray_count(after) or line)
        name = _read_name(number, before)
        if name not in names:
            raise fault(number, "unknown-shape", name=name)
        for index in range(0, len(words), 2):
            colour, digits = words[index], words[index + 1]
            if colour.isdigit():
                colour, digits = digits, colour
            if not (digits.isascii() and digits.isdigit()):
                raise fault(number, "bad-cards", text=_stray_count(after) or line)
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
            cards.setdefault(name, [0, 0, 0, 0])[COLOUR_NUMBERS[colour]] = count
    return cards


def _stray_count(counts: str) -> str:
    """The first item that is not a word and a number, as a long line is quoted only in part."""
    for item in re.split("[,;/]", counts):
        words: list[str] = _COUNTS.findall(item)
        if words and sorted([word.isdigit() for word in words]) != [False, True]:
            return item.strip()
    return ""
