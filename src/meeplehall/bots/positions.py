"""Positions written as rows of bits, for a network to judge many at a time."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

if TYPE_CHECKING:
    from mypy_extensions import i64

# Compiled code holds an integer of this size in one machine word.
WORD_BITS: Final = 60


class Positions:
    """Write a position with the methods below, and close it with `end`. All have one length."""

    def __init__(self) -> None:
        self.words: list[int] = []
        # For each position: the points that the seat has so far, then its best opponent's.
        self.points: list[int] = []
        self._word: i64 = 0
        self._used: i64 = 0

    def __len__(self) -> int:
        return len(self.points) >> 1

    def bits(self, bits: i64, width: i64) -> None:
        """A set of at most `WORD_BITS` members."""
        room = WORD_BITS - self._used
        if width <= room:
            self._word |= bits << self._used
            self._used += width
        else:
            self.words.append(self._word | (bits & ((1 << room) - 1)) << self._used)
            self._word = bits >> room
            self._used = width - room

    def some_of(self, bits: i64, width: i64) -> None:
        """The first `width` members of a set that may have more."""
        self.bits(bits & ((1 << width) - 1), width)

    def flag(self, is_set: bool) -> None:
        self.bits(1 if is_set else 0, 1)

    def one_of(self, index: i64, size: i64) -> None:
        self.bits(1 << index, size)

    def count(self, count: i64, most: i64) -> None:
        """One bit for each unit, so that the network can value the third unlike the first."""
        self.bits((1 << (most if count > most else count)) - 1 if count > 0 else 0, most)

    def next_word(self) -> None:
        self.words.append(self._word)
        self._word = self._used = 0

    def end(self, own_points: int, opponent_points: int) -> None:
        self.next_word()
        self.points.append(own_points)
        self.points.append(opponent_points)
