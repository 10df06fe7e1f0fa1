"""A damaged file of puzzles gets `BadBook`, or else can be listed, played and added to."""

import gzip
import json
from datetime import date

import pytest

import meeplehall
from meeplehall.puzzles.book import BadBook, Book, shipped
from tests.damage import damaged, fuzz, spliced, tries


@pytest.mark.parametrize("game", meeplehall.GAME_NAMES)
def test_damaged_books(tmp_path, game):
    path = tmp_path / "puzzles.json.gz"
    Book(game, 3, shipped(game).puzzles[:2]).save(path)
    packed = path.read_bytes()
    whole = json.loads(gzip.decompress(packed))

    def spoil(rng):
        if rng.random() < 0.2:
            return spliced(packed, rng)
        # A position has far more fields than the rest, and a fuzzer of its own.
        outline = whole | {"puzzles": [each | {"saved": "whole"} for each in whole["puzzles"]]}
        data, change = damaged(*[rng.choice([whole, outline, outline])] * 2, rng)
        text = json.dumps(data).replace('"whole"', json.dumps(whole["puzzles"][0]["saved"]))
        return gzip.compress(text.encode(), 1), change

    def read(data):
        path.write_bytes(data)
        return Book.load(game, path)

    def use(book, _):
        for puzzle in book.easiest_first():
            assert puzzle.start().to_move == puzzle.seat and book.of_the_day(date.min)
        book.next_seed += 1

    assert 0.1 < fuzz(tries(60), spoil, read, use, BadBook) < 1


def test_a_file_that_unpacks_to_too_much_is_refused(tmp_path):
    (tmp_path / "large.gz").write_bytes(gzip.compress(bytes(2**20)) * 33)
    with pytest.raises(BadBook, match="at most 32 MB"):
        Book.load("arnak", tmp_path / "large.gz")
