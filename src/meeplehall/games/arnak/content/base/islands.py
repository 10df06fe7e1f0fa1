"""The travel costs on the two sides of the board."""

from typing import Final

from meeplehall.games.arnak.model.island import CAMP_COUNT, Island
from meeplehall.games.arnak.model.travel import BOOT, CAR, PLANE, SHIP


def _island(name: str, upper_row: list[int], summit_row: list[int]) -> Island:
    camps, lower_row = [BOOT, 2 * BOOT] * CAMP_COUNT, [CAR, CAR, SHIP, SHIP]
    return Island(name, tuple(camps + lower_row + upper_row + summit_row))


BIRD_ISLAND: Final = _island("bird", [CAR, CAR, SHIP, SHIP], [2 * CAR, 2 * CAR, 2 * SHIP, 2 * SHIP])
SNAKE_ISLAND: Final = _island(
    "snake", [CAR, 2 * BOOT, PLANE, SHIP], [2 * CAR, BOOT + PLANE, CAR + SHIP, 2 * SHIP]
)
