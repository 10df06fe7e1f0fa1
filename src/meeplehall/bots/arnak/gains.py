"""What a rule set's cards, assistants and sites give, worked out once."""

from typing import Final

from meeplehall.bots.arnak.card_traits import traits_of
from meeplehall.bots.arnak.climb import Climb, plain_gain
from meeplehall.games.arnak.model.components import STARTING
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import has
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.ruleset import RuleSet
from meeplehall.games.arnak.model.step import Step, all_parts
from meeplehall.games.arnak.rules.actions import OrPassFor
from meeplehall.games.arnak.rules.effects.basic import Gain

# The boards and tracks that the network tells apart. It takes any other for the first.
BOARDS: Final[list[str]] = [
    *["base", "captain", "falconer", "baroness", "professor", "explorer", "mystic"]
]
TRACKS: Final[list[str]] = ["bird", "snake", "monkey", "lizard"]
BASE_CARDS: Final = 80
# So many later cards of the row, and as many of the leaders', are told apart too.
LATER_CARDS: Final = 20


def _likely_gain(effect: Step | None) -> int:
    """The first resources that the effect names. A card that may pass instead counts as none."""
    if effect is None or isinstance(effect, OrPassFor):
        return 0
    return next((part.amount for part in all_parts(effect) if isinstance(part, Gain)), 0)


def _number_among(name: str, names: list[str]) -> int:
    return names.index(name) if name in names else 0


def _card_numbers(rules: RuleSet) -> list[int]:
    """By card, a number that is the same in every rule set, which its own is not."""
    numbers = [card if card < BASE_CARDS else NONE for card in range(len(rules.cards))]
    later = range(BASE_CARDS, len(rules.cards))
    for_sale = [card for card in later if rules.cards[card].kind != STARTING]
    starting = [card for card in later if rules.cards[card].kind == STARTING]
    for group, cards in enumerate([for_sale, starting]):
        for index, card in enumerate(cards[:LATER_CARDS]):
            numbers[card] = BASE_CARDS + group * LATER_CARDS + index
    return numbers


class Gains:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        # By card: what it gives with no choice in it, and what it is most often played for.
        self.plain = [plain_gain(card.effect) if card.free else 0 for card in rules.cards]
        self.likely = [_likely_gain(card.effect) if card.free else 0 for card in rules.cards]
        self.traits = [traits_of(card) for card in rules.cards]
        self.card_numbers = _card_numbers(rules)
        self.later_bits = [
            1 << (number - BASE_CARDS) if number >= BASE_CARDS else 0
            for number in self.card_numbers
        ]
        self.of_tiles = [_likely_gain(tile.effect) for tile in rules.site_tiles]
        self.climb = _CLIMBS.setdefault(rules.track.name, Climb(rules.track))
        self.track_number = _number_among(rules.track.name, TRACKS)
        self.board_numbers = {each.name: _number_among(each.name, BOARDS) for each in rules.boards}
        self.is_snake_island = rules.island.name == "snake"
        self._silver = [plain_gain(each.silver.effect) for each in rules.assistants]
        self._gold = [plain_gain(each.gold.effect) for each in rules.assistants]

    def of_assistant(self, player: Player, assistant: int) -> int:
        return (self._gold if has(player.gold, assistant) else self._silver)[assistant]


_CLIMBS: Final[dict[str, Climb]] = {}
_GAINS: Final[dict[RuleSet, Gains]] = {}


def gains_of(rules: RuleSet) -> Gains:
    gains = _GAINS.get(rules)
    if gains is None:
        gains = _GAINS[rules] = Gains(rules)
    return gains
