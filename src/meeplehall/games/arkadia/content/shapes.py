"""Shapes as sorted lists of (column, row), and their turned and flipped forms."""

Cell = tuple[int, int]


def normalised(cells: list[Cell]) -> list[Cell]:
    """Move the shape to the top-left corner and sort it by column, then row."""
    left = min(x for x, _ in cells)
    top = min(y for _, y in cells)
    return sorted([(x - left, y - top) for x, y in cells])


def size(cells: list[Cell]) -> tuple[int, int]:
    """The width and height of a normalised shape."""
    return max(x for x, _ in cells) + 1, max(y for _, y in cells) + 1


def orientations(cells: list[Cell], width: int, height: int) -> list[list[Cell]]:
    """Each distinct way to turn or flip the shape that fits a board of that size."""
    found: list[list[Cell]] = []
    for _side in range(2):
        for _turn in range(4):
            cells = normalised([(-y, x) for x, y in cells])
            across, down = size(cells)
            if across <= width and down <= height and cells not in found:
                found.append(cells)
        cells = [(-x, y) for x, y in cells]
    return sorted(found)


def is_connected(cells: list[Cell]) -> bool:
    unreached = set(cells[1:])
    frontier = [cells[0]]
    while frontier:
        x, y = frontier.pop()
        for neighbour in [(x - 1, y), (x + 1, y), (x, y - 1), (x, y + 1)]:
            if neighbour in unreached:
                unreached.remove(neighbour)
                frontier.append(neighbour)
    return not unreached


def drawn(cells: list[Cell]) -> list[str]:
    """The rows of a normalised shape, as a layout file writes them."""
    across, down = size(cells)
    return ["".join(["#" if (x, y) in cells else "." for x in range(across)]) for y in range(down)]
