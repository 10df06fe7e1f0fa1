"""The town: what stands where, where more may go, and which buildings are complete."""

from typing import Any, Final

from meeplehall.core.integers import among
from meeplehall.games.arkadia.content.components import NO_CARD
from meeplehall.games.arkadia.content.geometry import Footprint, Geometry, Orientation

# What a square holds. A player's worker is that seat's number.
NEUTRAL: Final = 4
EMPTY: Final = 5
BUILT: Final = 6  # + the building's number

LOT: Final = 0


class Building:
    def __init__(self, card: int, footprint: Footprint) -> None:
        self.card = card
        self.footprint = footprint


class Board:
    """A value: each change returns a new board, so clones of a state share theirs.

    `free`, `beside_anything` and `beside_building` hold one mask per row, a bit per column.
    """

    def __init__(
        self,
        geometry: Geometry,
        grid: list[int],
        free: list[int],
        beside_anything: list[int],
        beside_building: list[int],
        buildings: list[Building],
        sealed: list[int],
        workers: list[int],
    ) -> None:
        self.geometry = geometry
        self.grid = grid
        self.free = free
        self.beside_anything = beside_anything
        self.beside_building = beside_building
        # The lot, then the buildings in the order laid.
        self.buildings = buildings
        # The numbers of those that still bear their seal, ascending.
        self.sealed = sealed
        # The squares that workers stand on, in no particular order.
        self.workers = workers

    def with_building(self, card: int, footprint: Footprint) -> "Board":
        number = len(self.buildings)
        board = self._copy()
        board.buildings = self.buildings.copy()
        board.buildings.append(Building(card, footprint))
        if number != LOT:
            board.sealed = self.sealed.copy()
            board.sealed.append(number)
        for square in footprint.squares:
            board._occupy(square, BUILT + number)
        board.beside_building = self.beside_building.copy()
        self._mark(board.beside_building, footprint.edges)
        self._mark(board.beside_anything, footprint.edges)
        return board

    def with_worker(self, square: int, owner: int) -> "Board":
        board = self._copy()
        board._occupy(square, owner)
        board.workers = self.workers.copy()
        board.workers.append(square)
        self._mark(board.beside_anything, self.geometry.neighbours[square])
        return board

    def without_seals(self, numbers: list[int]) -> "Board":
        return Board(
            self.geometry,
            self.grid,
            self.free,
            self.beside_anything,
            self.beside_building,
            self.buildings,
            [number for number in self.sealed if not among(number, numbers)],
            self.workers,
        )

    def completed(self) -> list[int]:
        """The buildings that are enclosed and have not paid yet."""
        return [number for number in self.sealed if self.is_enclosed(number)]

    def is_enclosed(self, number: int) -> bool:
        grid = self.grid
        return all(grid[square] != EMPTY for square in self.buildings[number].footprint.edges)

    def open_edges(self, number: int) -> list[int]:
        grid = self.grid
        return [s for s in self.buildings[number].footprint.edges if grid[s] == EMPTY]

    def payout(self, number: int, mover: int, players: int) -> list[int]:
        """The seals that a completed building pays each seat."""
        seals = [0] * players
        seals[mover] = 1
        for square in self.buildings[number].footprint.edges:
            owner = self.grid[square]
            if owner < NEUTRAL:
                seals[owner] += 1
        return seals

    def shared_buildings(self, squares: list[int]) -> list[int]:
        """The buildings, the lot included, that share an edge with every one of `squares`."""
        shared: list[int] = []
        for neighbour in self.geometry.neighbours[squares[0]]:
            number = self.grid[neighbour] - BUILT
            if number >= 0 and not among(number, shared):
                edges = self.buildings[number].footprint.edges
                if all(among(square, edges) for square in squares):
                    shared.append(number)
        return shared

    def worker_rows(self, placed: list[int]) -> list[int]:
        """Row masks of the squares open to a worker, after those `placed` this turn."""
        if placed:
            rows = [0] * len(self.free)
            for number in self.shared_buildings(placed):
                self._mark(rows, self.buildings[number].footprint.edges)
        else:
            rows = self.beside_building.copy()
        for y in range(len(rows)):
            rows[y] &= self.free[y]
        return rows

    def corners(self, way: Orientation, y: int) -> int:
        """The mask of the columns in row `y` at which that orientation may be laid."""
        fits = -1
        touches = 0
        for index in range(len(way.dx)):
            shift = way.dx[index]
            row = y + way.dy[index]
            fits &= self.free[row] >> shift
            touches |= self.beside_anything[row] >> shift
        return fits & touches

    def has_room(self, building: int) -> bool:
        for way in self.geometry.orientations[building]:
            for y in range(way.rows):
                if self.corners(way, y):
                    return True
        return False

    def list_placements(self, building: int, labels: list[Any], base: int, out: list[Any]) -> None:
        """Add `labels[base + placement]` to `out` for each legal placement, ascending."""
        for way in self.geometry.orientations[building]:
            for y in range(way.rows):
                list_bits(self.corners(way, y), labels, base + way.first + y * way.columns, out)

    def _copy(self) -> "Board":
        return Board(
            self.geometry,
            self.grid.copy(),
            self.free.copy(),
            self.beside_anything.copy(),
            self.beside_building,
            self.buildings,
            self.sealed,
            self.workers,
        )

    def _occupy(self, square: int, occupant: int) -> None:
        width = self.geometry.width
        self.grid[square] = occupant
        self.free[square // width] &= ~(1 << (square % width))

    def _mark(self, rows: list[int], squares: list[int]) -> None:
        width = self.geometry.width
        for square in squares:
            rows[square // width] |= 1 << (square % width)


def new_board(geometry: Geometry, lot: Footprint) -> Board:
    nothing = [0] * geometry.height
    free = [(1 << geometry.width) - 1] * geometry.height
    bare = Board(geometry, [EMPTY] * geometry.area, free, nothing, nothing, [], [], [])
    return bare.with_building(NO_CARD, lot)


def list_bits(mask: int, labels: list[Any], base: int, out: list[Any]) -> None:
    """Add `labels[base + bit]` to `out` for each bit that is set in `mask`."""
    while mask:
        if mask & 1:
            out.append(labels[base])
        mask >>= 1
        base += 1
