"""Cards by what they do, so that what the network learns of one carries over to others."""

from typing import Any, Final

from meeplehall.bots.positions import Positions
from meeplehall.games.arnak.model.components import Card
from meeplehall.games.arnak.model.resources import RESOURCE_NAMES

# The first five traits are the resources gained. These follow, each with its kinds of step.
_STEPS_BY_TRAIT: Final[list[str]] = [
    "draw may-draw draw-and-sift draw-then-discard look-at-deck",
    "exile",
    "send send-to-camp relocate relocate-from-camp recall travel",
    "activate resolve-top-tile borrow refresh refresh-all swap copy-item upgrade",
    "buy buy-and-exile salvage",
    "research overcome-free trap-guardian shift-guardian take-back-idol",
    "fear discard-for trade pay-for",
]
_TRAIT_OF_STEP: Final[dict[str, int]] = {
    kind: 5 + index for index, kinds in enumerate(_STEPS_BY_TRAIT) for kind in kinds.split()
}
_TRAITS: Final = 12
_BITS: Final = 5
_COMPASSES: Final = 1
_DRAWBACKS: Final = 11


def traits_of(card: Card) -> int:
    """How much the card has of each trait, packed so that the traits of cards can be added."""
    amounts = [0] * _TRAITS if card.effect is None else _amounts(card.effect.describe())
    amounts[_DRAWBACKS] += int(card.once)
    return sum([amount << (_BITS * trait) for trait, amount in enumerate(amounts)])


def _amounts(step: dict[str, Any]) -> list[int]:
    inner = [
        _amounts(part)
        for value in step.values()
        for part in (value if isinstance(value, list) else [value])
        if isinstance(part, dict) and "do" in part
    ]
    amounts = [0] * _TRAITS
    for part in inner:
        for trait in range(_TRAITS):
            # Only a sequence gives all its parts. Any other step offers a choice of them.
            both = amounts[trait] + part[trait]
            amounts[trait] = both if step["do"] == "seq" else max(amounts[trait], part[trait])
    if step["do"] == "gain":
        for resource, name in enumerate(RESOURCE_NAMES):
            amounts[resource] += step["amount"].get(name, 0)
    elif step["do"] == "compass-per":
        amounts[_COMPASSES] += 2
    elif step["do"] in _TRAIT_OF_STEP:
        amounts[_TRAIT_OF_STEP[step["do"]]] += step.get("count", 1)
    return amounts


def write_traits(traits: int, currency: int, others: int, out: Positions) -> None:
    """Count up to `currency` of coins and of compasses, and up to `others` of the rest."""
    for trait in range(_TRAITS):
        out.count(traits & 31, currency if trait <= _COMPASSES else others)
        traits >>= _BITS
