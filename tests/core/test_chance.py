from collections import Counter
from hashlib import blake2b
from itertools import permutations

import numpy as np
import pytest

from meeplehall.core.chance import Rng, pile_rng


def reference_words(key, count):
    """xoshiro128++ as its authors state it, on words that wrap by themselves."""

    def rotated(word, bits):
        return (word << np.uint32(bits)) | (word >> np.uint32(32 - bits))

    s = np.frombuffer(blake2b(key.encode(), digest_size=16).digest(), "<u4").reshape(4, 1).copy()
    for _ in range(count):
        yield int((rotated(s[0] + s[3], 7) + s[0])[0])
        shifted = s[1] << np.uint32(9)
        s[2] ^= s[0]
        s[3] ^= s[1]
        s[1] ^= s[2]
        s[0] ^= s[3]
        s[2] ^= shifted
        s[3] = rotated(s[3], 11)


@pytest.mark.parametrize(
    "key", ["", "7/items/0", "穀倉", "\0", "9" * 300], ids=lambda k: ascii(k[:9])
)
def test_words_are_those_of_xoshiro(key):
    rng = Rng(key)
    assert [rng.word() for _ in range(200)] == list(reference_words(key, 200))


def test_every_order_of_a_pile_is_about_as_likely():
    rng, orders = Rng("orders"), Counter()
    for _ in range(12_000):
        pile = [0, 1, 2, 3]
        rng.shuffle(pile)
        orders[tuple(pile)] += 1
    assert set(orders) == set(permutations(range(4)))
    assert all(420 < count < 580 for count in orders.values())


def test_draws_stay_in_their_ranges():
    rng = Rng("ranges")
    assert {rng.below(7) for _ in range(300)} == set(range(7))
    assert all(0 <= rng.fraction() < 1 for _ in range(300))
    assert max(rng.seed() for _ in range(300)).bit_length() == 60


def test_a_shuffle_depends_on_the_seed_the_pile_and_the_count():
    keys = [(1, "items", 0), (2, "items", 0), (1, "idols", 0), (1, "items", 1)]
    assert len({pile_rng(*key).word() for key in keys}) == 4
    assert pile_rng(1, "items").word() == pile_rng(1, "items", 0).word()
