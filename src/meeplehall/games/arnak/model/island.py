"""The island's geography: 17 sites in four rows, and the 22 spaces at them."""

from typing import Final

from meeplehall.games.arnak.model.piles import Pile, bits_where, members

CAMP_COUNT: Final = 5
FIRST_LEVEL_2: Final = 13
SITE_COUNT: Final = 17
CAMP_SPACES: Final = 10
SPACE_COUNT: Final = 22
# A guardian on the research track stands at this site, which is no part of the island.
TRACK_SITE: Final = 17

# Sets of spaces, as bits.
AT_CAMPS: Final = (1 << CAMP_SPACES) - 1
AT_LEVEL_1: Final = 0xFF << CAMP_SPACES
AT_LEVEL_2: Final = 0xF << (FIRST_LEVEL_2 + CAMP_COUNT)
EVERYWHERE: Final = AT_CAMPS | AT_LEVEL_1 | AT_LEVEL_2

# Bottom row first, each from left to right.
SITE_NAMES: Final[list[str]] = [
    *["camp-coins", "camp-compasses", "camp-tablets", "camp-arrowhead", "camp-jewel"],
    *[f"{row}-{letter}" for row in ("lower", "upper", "summit") for letter in "abcd"],
]
GUARDIAN_SITE_NAMES: Final[list[str]] = [*SITE_NAMES, "track"]


def row_of(site: int) -> int:
    return 0 if site < CAMP_COUNT else 1 + (site - CAMP_COUNT) // 4


def level_of(site: int) -> int:
    """0 for a camp, else 1 or 2."""
    return 0 if site < CAMP_COUNT else 1 if site < FIRST_LEVEL_2 else 2


def site_of(space: int) -> int:
    return space >> 1 if space < CAMP_SPACES else space - CAMP_COUNT


def sites_of(spaces: int) -> list[int]:
    """The sites that a set of spaces belongs to, each once."""
    sites: list[int] = []
    for space in members(spaces):
        if not sites or sites[-1] != site_of(space):
            sites.append(site_of(space))
    return sites


def first_space(site: int) -> int:
    return 2 * site if site < CAMP_COUNT else site + CAMP_COUNT


def spaces_at(site: int) -> int:
    """The site's spaces, as bits."""
    return (3 if site < CAMP_COUNT else 1) << first_space(site)


def space_number(space: int) -> int:
    """2 for a camp's 2-boot space, else 1."""
    return space - first_space(site_of(space)) + 1


SPACE_NAMES: Final = [f"{SITE_NAMES[site_of(s)]} {space_number(s)}" for s in range(SPACE_COUNT)]


class Route:
    """A travel cost, and the set of spaces that have it."""

    def __init__(self, cost: int, spaces: int) -> None:
        self.cost = cost
        self.spaces = spaces


class Island:
    """What one side of the board charges for travel, by space."""

    def __init__(self, name: str, travel_costs: Pile) -> None:
        self.name = name
        self.travel_costs = travel_costs
        self.routes = [
            Route(cost, bits_where([each == cost for each in travel_costs]))
            for cost in sorted(set(travel_costs))
        ]
