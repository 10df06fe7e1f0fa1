"""The parts of the box that no layout changes.

A colour is an index into `COLOURS`. A card is `building * 4 + colour`, where `building` counts
the layout's shapes.
"""

from typing import Final

COLOURS: Final = ("red", "olive", "black", "silver")
COLOUR_NUMBERS: Final = {name: number for number, name in enumerate(COLOURS)}
PLAYER_COLOURS: Final = ("yellow", "orange", "green", "violet")
NO_COLOUR: Final = -1
NO_CARD: Final = -1

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 4
HAND_SIZE: Final = 4
DISPLAY_SIZE: Final = 3
WORKERS: Final = 11
STARTING_WORKERS: Final = 3
BANNERS: Final = 4
BANNER_WORKERS: Final = 2

LOT_WIDTH: Final = 4
LOT_HEIGHT: Final = 3
FLOOR_SIZE: Final = 10
PIECES_PER_COLOUR: Final = 7
# Column and row within the lot, clockwise from its top-left corner.
CASTLE_SQUARES: Final = (
    (0, 0),
    (1, 0),
    (2, 0),
    (3, 0),
    (3, 1),
    (3, 2),
    (2, 2),
    (1, 2),
    (0, 2),
    (0, 1),
)
PRINTED_SEALS: Final = [0, 1, 2, 3, NO_COLOUR, 0, 1, 2, 3, NO_COLOUR]


def cards_to_deal(players: int) -> int:
    return players * HAND_SIZE + DISPLAY_SIZE


def colour_name(colour: int) -> str | None:
    return None if colour == NO_COLOUR else COLOURS[colour]


def by_colour(counts: list[int]) -> dict[str, int]:
    return {COLOURS[colour]: counts[colour] for colour in range(4)}
