"""Integers in compiled code, which rejects NumPy's for an `int` and is slow to search a list."""

from operator import index
from typing import Any, Final

from meeplehall.core.errors import BadOption

MAX_SEED_BITS: Final = 256


def as_int(value: Any) -> int | None:
    """Return `value` as a plain `int`, or `None` if it is not a whole number."""
    if isinstance(value, bool):
        return None
    try:
        return int(index(value))
    except TypeError:
        return None


def as_seed(value: object) -> int:
    seed = as_int(value)
    if seed is None:
        raise BadOption(f"a seed is a whole number, not {value!r:.40}")
    if seed.bit_length() > MAX_SEED_BITS:
        raise BadOption(f"a seed has at most {MAX_SEED_BITS} bits")
    return seed


def among(wanted: int, numbers: list[int]) -> bool:
    """`wanted in numbers`, which compiled code would do by comparing objects."""
    return any(number == wanted for number in numbers)
