"""Travel icons, packed into one integer like resources: `BOOT + PLANE`, `2 * CAR`."""

from typing import Final

ICON_NAMES: Final = ("boot", "car", "ship", "plane")

BOOT: Final = 1
CAR: Final = 1 << 12
SHIP: Final = 1 << 24
PLANE: Final = 1 << 36
ICONS: Final = (BOOT, CAR, SHIP, PLANE)

COINS_PER_PLANE: Final = 2
# Far more than can be left over in one turn.
MOST_ICONS: Final = 60

_ONE_COUNT: Final = 0xFFF


def boots(icons: int) -> int:
    return icons & _ONE_COUNT


def cars(icons: int) -> int:
    return (icons >> 12) & _ONE_COUNT


def ships(icons: int) -> int:
    return (icons >> 24) & _ONE_COUNT


def planes(icons: int) -> int:
    return icons >> 36


def icon_count(icons: int) -> int:
    return boots(icons) + cars(icons) + ships(icons) + planes(icons)


def shortfall(cost: int, icons: int) -> int:
    """How many icons of `cost` stay unpaid when `icons` are put to their best use."""
    # The busiest function of the engine, so it unpacks the counts itself.
    spare_boots = (icons & _ONE_COUNT) - (cost & _ONE_COUNT)
    spare_cars = (icons >> 12 & _ONE_COUNT) - (cost >> 12 & _ONE_COUNT)
    spare_ships = (icons >> 24 & _ONE_COUNT) - (cost >> 24 & _ONE_COUNT)
    spare_planes = (icons >> 36) - (cost >> 36)
    if spare_cars > 0:
        spare_boots += spare_cars
    else:
        spare_planes += spare_cars
    if spare_ships > 0:
        spare_boots += spare_ships
    else:
        spare_planes += spare_ships
    if spare_boots < 0:
        spare_planes += spare_boots
    return -spare_planes if spare_planes < 0 else 0


def as_planes(icons: int) -> int:
    return icon_count(icons) << 36


def best_leftovers(cost: int, held: int, discount: int) -> list[int]:
    """What may be left of `held` after paying `cost`, without outcomes that another one beats.

    `held` and `discount` together must cover the cost. What is left of the discount is lost.
    """
    if held == 0 or icon_count(held + discount) == icon_count(cost):
        return [0]
    outcomes: list[int] = []
    _collect_leftovers(cost, held, discount, outcomes)
    if len(outcomes) == 1:
        return outcomes
    return [
        left
        for left in outcomes
        if not any(other != left and shortfall(left, other) == 0 for other in outcomes)
    ]


def _collect_leftovers(cost: int, held: int, discount: int, outcomes: list[int]) -> None:
    if cost == 0:
        if held not in outcomes:
            outcomes.append(held)
        return
    wanted = PLANE if planes(cost) else SHIP if ships(cost) else CAR if cars(cost) else BOOT
    for kind in range(4):
        icon = 1 << (12 * kind)
        if shortfall(wanted, icon) == 0:
            if (discount >> (12 * kind)) & _ONE_COUNT:
                _collect_leftovers(cost - wanted, held, discount - icon, outcomes)
            if (held >> (12 * kind)) & _ONE_COUNT:
                _collect_leftovers(cost - wanted, held - icon, discount, outcomes)


def icon_data(icons: int) -> list[str]:
    counts = (boots(icons), cars(icons), ships(icons), planes(icons))
    return [name for kind, name in enumerate(ICON_NAMES) for _ in range(counts[kind])]
