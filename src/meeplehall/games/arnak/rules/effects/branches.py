"""Conditions on one branch of a card's choice. A branch whose condition fails is not offered."""

from typing import Any, ClassVar, Final

from meeplehall.core.integers import among
from meeplehall.games.arnak.model.components import ARTIFACT, ITEM
from meeplehall.games.arnak.model.piles import bit_count
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import amount_data, covers
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.effect import Effect, effect_of
from meeplehall.games.arnak.rules.holdings import CANNOT_AFFORD, exile_from_play_area, pay

_COUNTED: Final[list[str]] = ["archaeologist", "guardian", "item", "artifact"]


class Branch(Effect):
    conditional = True

    def __init__(self, effect: Step) -> None:
        self.effect = effect

    def unmet(self, position: Position) -> str:
        """The code of the branch's own condition, if it fails."""
        raise NotImplementedError

    def settle(self, position: Position) -> None:
        """Give what the branch asks for."""

    def obstacle(self, position: Position) -> str:
        return self.unmet(position) or effect_of(self.effect).obstacle(position)

    def run(self, position: Position) -> None:
        if not self.unmet(position):
            position.push(self.effect)
            self.settle(position)

    def parts(self) -> list[Step]:
        return [self.effect]

    def label(self) -> str:
        return self.effect.label()

    def details(self) -> dict[str, Any]:
        return {"effect": self.effect.describe()}


class PayFor(Branch):
    """Resources → effect, where picking the branch is agreeing to pay."""

    kind: ClassVar = "pay-for"

    def __init__(self, cost: int, effect: Step) -> None:
        super().__init__(effect)
        self.toll = cost

    def unmet(self, position: Position) -> str:
        return "" if covers(position.me.resources, self.toll) else CANNOT_AFFORD

    def settle(self, position: Position) -> None:
        pay(position, self.toll)

    def details(self) -> dict[str, Any]:
        return {"cost": amount_data(self.toll), "effect": self.effect.describe()}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return PayFor(saved.amount("cost"), saved.step())


class AtLeast(Branch):
    """Counts archaeologists on sites, guardians overcome, or cards in the play area."""

    kind: ClassVar = "at-least"

    def __init__(self, count: int, counted: str, effect: Step) -> None:
        super().__init__(effect)
        self.count = count
        self.counted = counted

    def _tally(self, position: Position) -> int:
        player = position.me
        if self.counted == "archaeologist":
            return bit_count(player.spaces)
        if self.counted == "guardian":
            return bit_count(player.guardians)
        kind = ITEM if self.counted == "item" else ARTIFACT
        return len([card for card in player.play_area if position.rules.cards[card].kind == kind])

    def unmet(self, position: Position) -> str:
        return "" if self._tally(position) >= self.count else f"too-few-{self.counted}s"

    def details(self) -> dict[str, Any]:
        return {"count": self.count, "counted": self.counted, "effect": self.effect.describe()}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return AtLeast(saved.number("count", 1), saved.word("counted", _COUNTED), saved.step())


class Once(Branch):
    """Exile the card that was just played → effect."""

    kind: ClassVar = "once"

    def __init__(self, card: str, effect: Step) -> None:
        super().__init__(effect)
        self.card = card

    def unmet(self, position: Position) -> str:
        card = position.rules.names.number("card", self.card)
        return "" if among(card, position.me.play_area) else "already-exiled"

    def settle(self, position: Position) -> None:
        exile_from_play_area(position, position.rules.names.number("card", self.card))

    def details(self) -> dict[str, Any]:
        return {"card": self.card, "effect": self.effect.describe()}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return Once(saved.name("card", "card"), saved.step())
