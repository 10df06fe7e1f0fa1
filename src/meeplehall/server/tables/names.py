"""Keeping the names at one table apart, and its title readable."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import count

from meeplehall.store.limits import MAX_NAME
from meeplehall.store.model import Seat


def distinct_name(wanted: str, others: Iterable[Seat]) -> str:
    """Return `wanted`, with a number after it if someone in those seats is called so already."""
    taken = {as_read(seat.name) for seat in others if seat.name and seat.kind != "open"}
    name, numbers = wanted, count(2)
    while as_read(name) in taken:
        suffix = f" {next(numbers)}"
        name = wanted[: MAX_NAME - len(suffix)] + suffix
    return name


def named_apart(seats: Sequence[Seat]) -> list[Seat]:
    named: list[Seat] = []
    for seat in seats:
        name = seat.name and distinct_name(seat.name, named)
        named.append(seat.model_copy(update={"name": name}))
    return named


def tidy_title(typed: str) -> str:
    """One line, which is empty if nothing of it could be seen."""
    line = " ".join("".join(" " if unicodedata.category(c) == "Cc" else c for c in typed).split())
    return line if as_read(line) else ""


def as_read(name: str) -> str:
    """Case, width, spacing and invisible characters do not tell two names apart."""
    letters = unicodedata.normalize("NFKC", name).casefold()
    return " ".join("".join(c for c in letters if unicodedata.category(c) != "Cf").split())
