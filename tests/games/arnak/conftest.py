import pytest

from tests.games.arnak.table import BOX


@pytest.fixture
def all_but():
    """The cards of a kind, less some; exiling them empties that side of the market."""

    def cards(kind, kept=()):
        return [n for n, card in BOX["cards"].items() if card["kind"] == kind and n not in kept]

    return cards
