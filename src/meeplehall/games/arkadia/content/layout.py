"""A layout, ready for play: its map, its cards and its moves. States share one."""

from functools import lru_cache
from importlib.resources import files
from typing import Any, Final

from meeplehall.games.arkadia.content import shapes
from meeplehall.games.arkadia.content.components import (
    COLOURS,
    LOT_HEIGHT,
    LOT_WIDTH,
    MAX_PLAYERS,
    MIN_PLAYERS,
    WORKERS,
    by_colour,
    cards_to_deal,
)
from meeplehall.games.arkadia.content.geometry import Footprint, Geometry
from meeplehall.games.arkadia.content.layout_file import read_blueprint, write_blueprint
from meeplehall.games.arkadia.content.layout_map import lot_corners
from meeplehall.games.arkadia.content.moves import Numbering

MAX_SETUP_SEALS: Final = 45

OUR_LAYOUT_FILE: Final = (files("meeplehall.games.arkadia") / "layout.txt").read_text("utf-8")
_OUR_TEXT: Final = write_blueprint(read_blueprint(OUR_LAYOUT_FILE, MAX_PLAYERS))


class Layout:
    def __init__(self, text: str) -> None:
        blueprint = read_blueprint(text, MIN_PLAYERS)
        self.text = text
        self.custom = text != _OUR_TEXT
        self.buildings = list(blueprint.shapes)
        self._drawings = [shapes.drawn(cells) for cells in blueprint.shapes.values()]
        self.geometry = Geometry(blueprint.rows, list(blueprint.shapes.values()))
        self.corners = [y * self.geometry.width + x for x, y in lot_corners(blueprint.rows)]
        self._lots: dict[int, Footprint] = {}
        self.card_names = [f"{name} {colour}" for name in self.buildings for colour in COLOURS]
        self.card_numbers = {name: card for card, name in enumerate(self.card_names)}
        self.copies = [count for counts in blueprint.cards.values() for count in counts]
        self.cards = [card for card, count in enumerate(self.copies) for _ in range(count)]
        # A worker earns from at most four buildings, and each building bears one seal.
        on_buildings = max([sum(self.copies[colour::4]) for colour in range(4)])
        largest_sale = 4 * WORKERS + on_buildings + MAX_SETUP_SEALS
        self.moves = Numbering(self.geometry, self.card_names, largest_sale)

    def lot(self, corner: int) -> Footprint:
        if corner not in self._lots:
            width = self.geometry.width
            squares = [corner + y * width + x for x in range(LOT_WIDTH) for y in range(LOT_HEIGHT)]
            self._lots[corner] = self.geometry.outline(squares)
        return self._lots[corner]

    def describe_card(self, card: int) -> dict[str, Any]:
        return {"building": self.buildings[card >> 2], "colour": COLOURS[card & 3]}

    def describe(self) -> dict[str, Any]:
        geometry = self.geometry
        buildings = {
            name: {
                "shape": self._drawings[index].copy(),
                "cards": by_colour(self.copies[4 * index : 4 * index + 4]),
            }
            for index, name in enumerate(self.buildings)
        }
        return {
            "width": geometry.width,
            "height": geometry.height,
            "camps": geometry.named(geometry.camps),
            "custom": self.custom,
            "buildings": buildings,
        }


OUR_LAYOUT: Final = Layout(_OUR_TEXT)


def layout_from(text: str | None, players: int) -> Layout:
    """Return the layout that the option's text describes; `None` is ours."""
    if text is None:
        return OUR_LAYOUT
    layout = _remembered(text)
    if len(layout.cards) < cards_to_deal(players):
        read_blueprint(text, players)  # Raises, with the line as the user numbers it.
    return layout


@lru_cache(maxsize=16)
def _remembered(text: str) -> Layout:
    clean = write_blueprint(read_blueprint(text, MIN_PLAYERS))
    if clean == _OUR_TEXT:
        return OUR_LAYOUT
    return Layout(clean) if clean == text else _remembered(clean)
