"""Squares, and the places where a shape can lie. A square is `row * width + column`."""

from string import ascii_lowercase

from meeplehall.games.arkadia.content import shapes
from meeplehall.games.arkadia.content.shapes import Cell


class Footprint:
    """The squares under a building or the lot, and those that share an edge with it."""

    def __init__(self, squares: list[int], edges: list[int], camps: list[int]) -> None:
        # By column, then row, as in a move's name.
        self.squares = squares
        # Ascending.
        self.edges = edges
        self.camps = camps


class Orientation:
    """One way up of a shape. Its placements are numbered from `first`, in reading order."""

    def __init__(self, cells: list[Cell], first: int, width: int, height: int) -> None:
        across, down = shapes.size(cells)
        self.cells = cells
        self.dx = [x for x, _ in cells]
        self.dy = [y for _, y in cells]
        self.first = first
        # How many columns and rows its top-left corner can lie in.
        self.columns = width - across + 1
        self.rows = height - down + 1


class Geometry:
    """A map, and the numbering of every placement of some shapes on it."""

    def __init__(self, rows: list[str], buildings: list[list[Cell]]) -> None:
        self.width = len(rows[0])
        self.height = len(rows)
        self.area = self.width * self.height
        self.is_camp = [mark == "t" for mark in "".join(rows)]
        self.camps = [square for square in range(self.area) if self.is_camp[square]]
        self.names = [
            f"{ascii_lowercase[square % self.width]}{square // self.width + 1}"
            for square in range(self.area)
        ]
        self.numbers = {name: square for square, name in enumerate(self.names)}
        self.neighbours = [self._neighbours(square) for square in range(self.area)]
        self.placement_count = 0
        self._all: list[Orientation] = []
        # Buildings of one shape share their orientations, as a build move names only squares.
        self.orientations = [self._number(cells) for cells in buildings]
        self._footprints: list[Footprint | None] = [None] * self.placement_count

    def footprint(self, placement: int) -> Footprint:
        found = self._footprints[placement]
        if found is None:
            found = self._footprints[placement] = self.outline(self.squares_of(placement))
        return found

    def squares_of(self, placement: int) -> list[int]:
        index = len(self._all) - 1
        while self._all[index].first > placement:
            index -= 1
        way = self._all[index]
        offset = placement - way.first
        corner = offset // way.columns * self.width + offset % way.columns
        return [corner + y * self.width + x for x, y in way.cells]

    def outline(self, squares: list[int]) -> Footprint:
        beside = {other for square in squares for other in self.neighbours[square]}
        camps = [square for square in squares if self.is_camp[square]]
        return Footprint(squares, sorted(beside.difference(squares)), camps)

    def placement_of(self, building: int, squares: list[int]) -> int | None:
        """The placement that lays that building on those squares, if they have its shape."""
        cells = [(square % self.width, square // self.width) for square in squares]
        shape = shapes.normalised(cells)
        for way in self.orientations[building]:
            if way.cells == shape:
                return way.first + min(y for _, y in cells) * way.columns + min(x for x, _ in cells)
        return None

    def named(self, squares: list[int]) -> list[str]:
        return [self.names[square] for square in squares]

    def _neighbours(self, square: int) -> list[int]:
        x, y = square % self.width, square // self.width
        around = [(x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)]
        return [b * self.width + a for a, b in around if self._holds(a, b)]

    def _holds(self, x: int, y: int) -> bool:
        return 0 <= x < self.width and 0 <= y < self.height

    def _number(self, shape: list[Cell]) -> list[Orientation]:
        forms = shapes.orientations(shape, self.width, self.height)
        ways = [way for way in self._all if way.cells in forms]
        if not ways:
            for cells in forms:
                way = Orientation(cells, self.placement_count, self.width, self.height)
                self.placement_count += way.columns * way.rows
                ways.append(way)
            self._all.extend(ways)
        return ways
