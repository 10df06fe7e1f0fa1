"""Small helpers for piles, which are tuples so that clones share them, and for sets as bits."""

Pile = tuple[int, ...]


def replaced(pile: Pile, index: int, value: int) -> Pile:
    changed = list(pile)
    changed[index] = value
    return tuple(changed)


def without(pile: Pile, value: int) -> Pile:
    """The pile less its first `value`."""
    changed = list(pile)
    changed.remove(value)
    return tuple(changed)


def with_sorted(pile: Pile, value: int) -> Pile:
    return tuple(inserted(list(pile), value))


def inserted(values: list[int], value: int) -> list[int]:
    """A new sorted list, with one more value."""
    place = len(values)
    while place > 0 and values[place - 1] > value:
        place -= 1
    changed = values.copy()
    changed.insert(place, value)
    return changed


def has(bits: int, member: int) -> bool:
    return (bits >> member) & 1 == 1


def members(bits: int) -> list[int]:
    found: list[int] = []
    add_members(bits, 0, found)
    return found


def add_members(bits: int, offset: int, found: list[int]) -> None:
    """Add each member plus `offset`, lowest first. This turns a set into its block of moves."""
    while bits:
        rest = bits & (bits - 1)
        found.append(offset + (bits - rest).bit_length() - 1)
        bits = rest


def bit_count(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count


def bits_where(flags: list[bool]) -> int:
    return sum([1 << member for member, flag in enumerate(flags) if flag])
