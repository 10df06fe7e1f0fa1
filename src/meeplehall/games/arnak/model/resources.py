"""Amounts of the five resources, packed into one integer so that they add and compare at once.

Write an amount as a sum: `2 * COIN + TABLET`.
"""

from typing import Final

RESOURCE_NAMES: Final = ("coins", "compasses", "tablets", "arrowheads", "jewels")

_BITS: Final = 12
COIN: Final = 1
COMPASS: Final = 1 << 12
TABLET: Final = 1 << 24
ARROWHEAD: Final = 1 << 36
JEWEL: Final = 1 << 48

_ONE_COUNT: Final = 0x7FF
# The top bit of each count is spare: a subtraction that borrows clears it.
_SPARE_BITS: Final = 0x800_800_800_800_800


def unit(resource: int) -> int:
    """One of the resource with that index in `RESOURCE_NAMES`."""
    return 1 << (resource * _BITS)


def count_of(amount: int, resource: int) -> int:
    return (amount >> (resource * _BITS)) & _ONE_COUNT


def coins_in(amount: int) -> int:
    return amount & _ONE_COUNT


def compasses_in(amount: int) -> int:
    return (amount >> 12) & _ONE_COUNT


def covers(held: int, cost: int) -> bool:
    return ((held | _SPARE_BITS) - cost) & _SPARE_BITS == _SPARE_BITS


def reduced(cost: int, by: int) -> int:
    """What is left of `cost` once `by` is put towards it; any surplus is lost."""
    if by == 0:
        return cost
    left = 0
    for resource in range(5):
        left += max(0, count_of(cost, resource) - count_of(by, resource)) << (resource * _BITS)
    return left


def amount_data(amount: int) -> dict[str, int]:
    counts = {name: count_of(amount, index) for index, name in enumerate(RESOURCE_NAMES)}
    return {name: count for name, count in counts.items() if count}


def first_resource(amount: int) -> str:
    return next(iter(amount_data(amount)), RESOURCE_NAMES[0])
