"""What a board promises: who stands to earn from each unfinished building, and how near it is."""

from typing import Final

from meeplehall.games.arkadia.content.components import MAX_PLAYERS
from meeplehall.games.arkadia.model.board import BUILT, EMPTY, NEUTRAL, Board

OUT_OF_REACH: Final = 9


class Prospect:
    """A building that still bears its seal."""

    def __init__(self, board: Board, number: int) -> None:
        building = board.buildings[number]
        self.colour = building.card & 3
        self.gaps: list[int] = []
        # By seat.
        self.workers = [0, 0, 0, 0]
        grid = board.grid
        for square in building.footprint.edges:
            occupant = grid[square]
            if occupant == EMPTY:
                self.gaps.append(square)
            elif occupant < NEUTRAL:
                self.workers[occupant] += 1
        # `Town` works these out: the size of building that would complete this one, and how many
        # of its gaps touch at least two, and at least three, prospects.
        self.cover = OUT_OF_REACH
        self.doubles = 0
        self.triples = 0


class Town:
    """A closer look at a board, which all the ways to close one turn share."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self.prospects = survey(board)
        yields = [0] * board.geometry.area
        for prospect in self.prospects:
            for square in prospect.gaps:
                yields[square] += 1
        for prospect in self.prospects:
            prospect.cover = cover_size(board, prospect.gaps)
            for square in prospect.gaps:
                if yields[square] >= 2:
                    prospect.doubles += 1
                    if yields[square] >= 3:
                        prospect.triples += 1
        # Four per seat: workers with one, two and three free sides, and close pairs of them.
        self.sides = _worker_sides(board)
        self.camps_in_reach = 0
        width = board.geometry.width
        for square in board.geometry.camps:
            if board.grid[square] < BUILT:
                self.camps_in_reach += board.beside_anything[square // width] >> square % width & 1


def survey(board: Board) -> list[Prospect]:
    return [Prospect(board, number) for number in board.sealed]


def free_sides(board: Board, square: int) -> int:
    count = 0
    for neighbour in board.geometry.neighbours[square]:
        if board.grid[neighbour] == EMPTY:
            count += 1
    return count


def cover_size(board: Board, gaps: list[int]) -> int:
    """About how large a building must be to fill all of `gaps`, which are ascending."""
    if not 0 < len(gaps) <= 4:
        return OUT_OF_REACH
    if len(gaps) == 1:
        return 1 if free_sides(board, gaps[0]) else OUT_OF_REACH
    width = board.geometry.width
    top, bottom = gaps[0] // width, gaps[-1] // width
    left, right = width, 0
    for square in gaps:
        left = min(left, square % width)
        right = max(right, square % width)
    size = right - left + bottom - top + 1
    if size > 4:
        return OUT_OF_REACH
    free = 0
    for y in range(top, bottom + 1):
        for x in range(left, right + 1):
            if board.grid[y * width + x] == EMPTY:
                free += 1
    return size if free >= size else OUT_OF_REACH


def _worker_sides(board: Board) -> list[int]:
    counts = [0] * (4 * MAX_PLAYERS)
    grid, width = board.grid, board.geometry.width
    exposed: list[int] = []
    for square in board.workers:
        owner = grid[square]
        sides = 0 if owner == NEUTRAL else free_sides(board, square)
        if sides:
            counts[owner * 4 + min(sides, 3) - 1] += 1
            for other in exposed:
                if grid[other] == owner:
                    rows = square // width - other // width
                    columns = square % width - other % width
                    if rows * rows + columns * columns <= 5:
                        counts[owner * 4 + 3] += 1
            exposed.append(square)
    return counts
