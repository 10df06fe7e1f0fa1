"""Random numbers that are the same on every platform and Python version, compiled or not."""

from hashlib import blake2b
from struct import Struct
from typing import Any, Final

_WORD: Final = 0xFFFFFFFF
_FOUR_WORDS: Final = Struct("<4I")


class Rng:
    """xoshiro128++, started from a hash of `key` so that one stream says nothing of another."""

    def __init__(self, key: str) -> None:
        a, b, c, d = _FOUR_WORDS.unpack(blake2b(key.encode(), digest_size=16).digest())
        self._a: int = a
        self._b: int = b
        self._c: int = c
        self._d: int = d

    def word(self) -> int:
        """Return 32 random bits."""
        a, b = self._a, self._b
        total = (a + self._d) & _WORD
        result = ((((total << 7) & _WORD) | (total >> 25)) + a) & _WORD
        c = self._c ^ a
        d = self._d ^ b
        self._a = a ^ d
        self._b = b ^ c
        self._c = c ^ ((b << 9) & _WORD)
        self._d = ((d << 11) & _WORD) | (d >> 21)
        return result

    def below(self, limit: int) -> int:
        """Return a number in `range(limit)`; the bias is at most `limit` / 2**32."""
        word = self.word()
        # In halves, as compiled code multiplies slowly past 30 bits.
        return ((word >> 16) * limit + (((word & 0xFFFF) * limit) >> 16)) >> 16

    def fraction(self) -> float:
        """Return a number from 0 up to, but not including, 1."""
        return self.word() / 4294967296.0

    def seed(self) -> int:
        """Return a fresh seed of 60 bits, which compiled code holds in one machine word."""
        return (self.word() << 28) | (self.word() >> 4)

    def shuffle(self, pile: list[Any]) -> None:
        last = len(pile) - 1
        while last > 0:
            other = self.below(last + 1)
            pile[last], pile[other] = pile[other], pile[last]
            last -= 1


def pile_rng(seed: int, pile: str, times_shuffled: int = 0) -> Rng:
    """Return the generator for one shuffle of one pile, whatever else the game has drawn."""
    return Rng(f"{seed}/{pile}/{times_shuffled}")
