"""An observation in the making. One pass writes the values and their names, so the two agree."""

from typing import Final

# Seats are counted from the observer.
SEATS: Final = ["seat+0", "seat+1", "seat+2", "seat+3"]
_ROOM: Final = 4096


class Row:
    """Each block has a value for each of its `kinds`. A negative piece stands for none."""

    def __init__(self, named: bool) -> None:
        self._named = named
        self._values = bytearray(_ROOM)
        self._room = _ROOM
        self._size = 0
        self.names: list[str] = []
        # What the names that follow begin with.
        self.owner = ""

    def values(self) -> bytearray:
        return self._values[: self._size]

    def block(self, name: str, kinds: list[str]) -> int:
        """Add zeros, and return the place of the first."""
        if self._named:
            self.names += [self._full_name(f"{name}/{kind}") for kind in kinds]
        return self._take(len(kinds))

    def mark(self, place: int) -> None:
        self._values[place] = self._values[place] + 1

    def number(self, name: str, number: int) -> None:
        if self._named:
            self.names.append(self._full_name(name))
        place = self._take(1)
        self._values[place] = min(number, 255)

    def numbers(self, name: str, kinds: list[str], numbers: list[int]) -> None:
        """Kinds past the last number stay 0."""
        place = self.block(name, kinds)
        for number in numbers:
            self._values[place] = min(number, 255)
            place += 1

    def one(self, name: str, kinds: list[str], piece: int) -> None:
        start = self.block(name, kinds)
        if piece >= 0:
            self._values[start + piece] = 1

    def counts(self, name: str, kinds: list[str], pieces: list[int]) -> None:
        start = self.block(name, kinds)
        for piece in pieces:
            if piece >= 0:
                self.mark(start + piece)

    def bits(self, name: str, kinds: list[str], bits: int) -> None:
        place = self.block(name, kinds)
        while bits:
            if bits & 1:
                self._values[place] = 1
            bits >>= 1
            place += 1

    def _take(self, count: int) -> int:
        start = self._size
        self._size += count
        if self._size > self._room:
            self._values.extend(bytes(self._size))
            self._room += self._size
        return start

    def _full_name(self, name: str) -> str:
        return f"{self.owner}/{name}" if self.owner else name
