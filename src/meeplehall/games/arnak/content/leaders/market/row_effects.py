"""Effects on the cards of the row."""

from typing import Any, ClassVar, Final

from meeplehall.core.integers import among
from meeplehall.core.state import Reason
from meeplehall.games.arnak.model.components import COMMON_CARDS, ITEM
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import Pile
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.resources import amount_data
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.verbs import Verb
from meeplehall.games.arnak.rules.actions import OrPassFor
from meeplehall.games.arnak.rules.effect import Decision, Effect
from meeplehall.games.arnak.rules.effects.basic import Choice, Pass, Seq, resolve
from meeplehall.games.arnak.rules.effects.market import Buy, exile_from_row, refill_row
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import NOT_A_TARGET, exile_from_play_area, gain

EXILE_FROM_ROW: Final = Verb("exile row", "card", start=COMMON_CARDS)
COPY: Final = Verb("copy", "card", start=COMMON_CARDS)


def _offer_row(position: Position, row: Pile, verb: Verb, moves: list[int]) -> None:
    for card in row:
        if card != NONE:
            moves.append(position.move(verb, card))


class ExileFromRow(Decision):
    """Exile a card of the row, refill at once, and gain by the kind of that card."""

    kind: ClassVar = "exile-from-row"

    def __init__(self, for_item: int = 0, for_artifact: int = 0) -> None:
        self.for_item = for_item
        self.for_artifact = for_artifact

    def offer(self, position: Position, moves: list[int]) -> None:
        _offer_row(position, position.items.row + position.artifacts.row, EXILE_FROM_ROW, moves)

    def choose(self, position: Position, move: Move) -> None:
        exile_from_row(position, move.target)
        is_item = position.rules.cards[move.target].kind == ITEM
        gain(position, self.for_item if is_item else self.for_artifact)
        refill_row(position)

    def explain(self, position: Position, move: Move) -> Reason | None:
        return {"code": NOT_A_TARGET} if move.verb is EXILE_FROM_ROW else None

    def details(self) -> dict[str, Any]:
        return {
            "for_item": amount_data(self.for_item),
            "for_artifact": amount_data(self.for_artifact),
        }

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return cls(saved.amount("for_item"), saved.amount("for_artifact"))


class MayExileFromRow(ExileFromRow):
    kind: ClassVar = "may-exile-from-row"
    optional = True


class ExilePlayed(Effect):
    """Exile that card from the play area, unless something else already has."""

    kind: ClassVar = "exile-played"

    def __init__(self, card: str) -> None:
        self.card = card

    def run(self, position: Position) -> None:
        card = position.rules.names.number("card", self.card)
        if among(card, position.me.play_area):
            exile_from_play_area(position, card)

    def details(self) -> dict[str, Any]:
        return {"card": self.card}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return ExilePlayed(saved.name("card", "card"))


class BuyAndExile(Buy):
    """Buy an artifact, and exile it after its effect."""

    kind: ClassVar = "buy-and-exile"

    def choose(self, position: Position, move: Move) -> None:
        position.push(ExilePlayed(position.rules.names.cards[move.target]))
        super().choose(position, move)


class CopyItem(Decision):
    """Resolve an item of the row. If it is played only once, `card` is exiled in its place."""

    kind: ClassVar = "copy-item"
    moves_a_piece = True

    def __init__(self, card: str) -> None:
        self.card = card

    def offer(self, position: Position, moves: list[int]) -> None:
        _offer_row(position, position.items.row, COPY, moves)

    def choose(self, position: Position, move: Move) -> None:
        printed = position.rules.cards[move.target]
        note(position, "copy", card=move.target)
        effect = printed.effect
        if isinstance(effect, OrPassFor):
            # The copy is the main action, which is what the passing branch asks for.
            effect = Choice(effect.free, Seq(Pass(), effect.on_passing))
        if effect is not None:
            resolve(position, effect, "card", printed.name)
        if printed.once:
            position.push(ExilePlayed(self.card))

    def explain(self, position: Position, move: Move) -> Reason | None:
        return {"code": NOT_A_TARGET} if move.verb is COPY else None

    def details(self) -> dict[str, Any]:
        return {"card": self.card}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return CopyItem(saved.name("card", "card"))
