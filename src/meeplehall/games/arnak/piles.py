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
    changed = list(pile)
    insert_sorted(changed, value)
    return tuple(changed)


def insert_sorted(values: list[int], value: int) -> None:
    index = len(values)
    while index > 0 and values[index - 1] > value:
        index -= 1
    values.insert(index, value)


def has(bits: int, member: int) -> bool:
    return (bits >> member) & 1 == 1


def members(bits: int) -> list[int]:
    found: list[int] = []
    member = 0
    while bits:
        if bits & 1:
            found.append(member)
        bits >>= 1
        member += 1
    return found


def bit_count(bits: int) -> int:
    count = 0
    while bits:
        bits &= bits - 1
        count += 1
    return count
