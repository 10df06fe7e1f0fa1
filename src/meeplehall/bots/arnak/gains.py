"""What a rule set's cards and assistants give as free actions, worked out once."""

from typing import Final

from meeplehall.games.arnak.model.piles import has
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.ruleset import RuleSet
from meeplehall.games.arnak.model.step import Step, all_parts
from meeplehall.games.arnak.rules.actions import OrPassFor
from meeplehall.games.arnak.rules.effects.basic import Gain


def plain_gain(effect: Step | None) -> int:
    return effect.amount if isinstance(effect, Gain) else 0


def _likely_gain(effect: Step | None) -> int:
    """The first resources that the effect names. A card that may pass instead counts as none."""
    if effect is None or isinstance(effect, OrPassFor):
        return 0
    return next((part.amount for part in all_parts(effect) if isinstance(part, Gain)), 0)


class Gains:
    def __init__(self, rules: RuleSet) -> None:
        self.rules = rules
        # By card: what it gives with no choice in it, and what it is most often played for.
        self.plain = [plain_gain(card.effect) if card.free else 0 for card in rules.cards]
        self.likely = [_likely_gain(card.effect) if card.free else 0 for card in rules.cards]
        self._silver = [plain_gain(each.silver.effect) for each in rules.assistants]
        self._gold = [plain_gain(each.gold.effect) for each in rules.assistants]

    def of_assistant(self, player: Player, assistant: int) -> int:
        return (self._gold if has(player.gold, assistant) else self._silver)[assistant]


_GAINS: Final[dict[RuleSet, Gains]] = {}


def gains_of(rules: RuleSet) -> Gains:
    gains = _GAINS.get(rules)
    if gains is None:
        gains = _GAINS[rules] = Gains(rules)
    return gains
