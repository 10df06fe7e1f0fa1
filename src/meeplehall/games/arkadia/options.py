"""Arkadia's options, and the checks that need more than one of them."""

from typing import Any, Final
from unicodedata import normalize

from meeplehall.core.errors import BadOption
from meeplehall.core.options import Option
from meeplehall.games.arkadia.content.components import MIN_PLAYERS
from meeplehall.games.arkadia.content.layout import OUR_LAYOUT, Layout, layout_from
from meeplehall.games.arkadia.content.layout_text import decode_layout
from meeplehall.games.arkadia.model.position import RuleSet

RANDOM_LOT: Final = "random"


def lot_choices(layout: Layout) -> list[str]:
    return [RANDOM_LOT, *layout.geometry.named(layout.corners)]


def _clean_lot(text: str) -> str:
    return normalize("NFKC", text[:40]).strip().lower()


def _check_layout(text: str) -> str:
    # The text stays as typed, so that a fault found with the player count names the right line.
    layout_from(text, MIN_PLAYERS)
    return text


OPTIONS: Final[tuple[Option, ...]] = (
    # Text, since the corners depend on the layout; the values are those of ours.
    Option("lot", tuple(lot_choices(OUR_LAYOUT)), RANDOM_LOT, kind="text", clean=_clean_lot),
    Option("layout", kind="text", clean=_check_layout, decode=decode_layout),
    Option("open_screens", (False, True), False),
    Option("last_round", (True, False), True, house_rule=True),
    Option("castle_supply", ("pools", "heap"), "pools", house_rule=True),
)


def rule_set_for(players: int, options: dict[str, Any]) -> RuleSet:
    layout = layout_from(options["layout"], players)
    lot = options["lot"]
    if lot != RANDOM_LOT and lot not in lot_choices(layout):
        message = f"lot cannot be {lot!r}; allowed values: {', '.join(lot_choices(layout))}"
        raise BadOption(message, {"code": "no-room", "lot": lot})
    return RuleSet(layout, options)


def possible_corners(rules: RuleSet) -> list[int]:
    lot = rules.options["lot"]
    return rules.layout.corners if lot == RANDOM_LOT else [rules.layout.geometry.numbers[lot]]
