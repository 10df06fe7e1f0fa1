"""Effects that sort through the player's own deck."""

from typing import Any, ClassVar, Final

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.model.verbs import Verb
from meeplehall.games.arnak.rules.effect import Decision, Effect
from meeplehall.games.arnak.rules.effects.deck import Discard, ReturnOne
from meeplehall.games.arnak.rules.events import note, note_privately
from meeplehall.games.arnak.rules.holdings import NOT_A_TARGET, draw, offer_cards, send_to_exile

EXILE_SEEN: Final = Verb("exile seen", "card")


class LookAtDeck(Effect):
    """Look at the top cards; exile some or keep one; put the rest back in any order."""

    kind: ClassVar = "look-at-deck"

    def __init__(self, count: int, exiles: int) -> None:
        self.count = count
        self.exiles = exiles

    def run(self, position: Position) -> None:
        hidden = position.me.hidden
        count = min(self.count, len(hidden.deck))
        if count > 0 and not hidden.looking:
            hidden.look_at(count, False)
            position.revealed = True
            note(position, "look", count=count, where="deck")
            note_privately(position, "saw", [card_in(packed) for packed in hidden.looking])
            position.push(PutBack())
            position.push(FirstAid(self.exiles, may_keep=True))

    def futility(self, position: Position) -> Reason | None:
        return None if position.me.hidden.deck else {"code": "deck-empty"}

    def details(self) -> dict[str, Any]:
        return {"count": self.count, "exiles": self.exiles}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return LookAtDeck(saved.number("count", 1), saved.number("exiles", 1))


class FirstAid(Decision):
    kind: ClassVar = "first-aid"
    nests = False
    optional = True
    allows_free_actions = False

    def __init__(self, exiles: int, may_keep: bool) -> None:
        self.exiles = exiles
        self.may_keep = may_keep

    def offer(self, position: Position, moves: list[int]) -> None:
        offer_cards(position, position.me.hidden.looking, EXILE_SEEN, moves)
        if self.may_keep:
            offer_cards(position, position.me.hidden.looking, verbs.KEEP, moves)

    def choose(self, position: Position, move: Move) -> None:
        card = move.target
        if move.verb is verbs.KEEP:
            position.me.hidden.keep_looked_at(card)
            note(position, "take-seen")
            note_privately(position, "kept", [card])
            return
        if self.exiles > 1:
            position.push(FirstAid(self.exiles - 1, may_keep=False))
        position.me.hidden.remove_looked_at(card)
        send_to_exile(position, card, "deck")

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is EXILE_SEEN or (move.verb is verbs.KEEP and self.may_keep):
            return {"code": NOT_A_TARGET}
        return None

    def details(self) -> dict[str, Any]:
        return {"exiles": self.exiles, "may_keep": self.may_keep}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return FirstAid(saved.number("exiles", 1), saved.flag("may_keep"))


class PutBack(ReturnOne):
    """The cards go on the deck one at a time, so the last is drawn first."""

    kind: ClassVar = "put-back"
    nests = False
    optional = False
    holds_looked_at = True

    def choose(self, position: Position, move: Move) -> None:
        super().choose(position, move)
        position.push(self)

    def conceals(self, position: Position) -> bool:
        return len(position.me.hidden.looking) > 1

    def explain(self, position: Position, move: Move) -> Reason | None:
        return {"code": NOT_A_TARGET} if move.verb is verbs.PUT_BACK else None


class DrawThenDiscard(Decision):
    """Up to so many `times`: draw a card, and then a discard is compulsory."""

    kind: ClassVar = "draw-then-discard"
    optional = True

    def __init__(self, times: int) -> None:
        self.times = times

    def offer(self, position: Position, moves: list[int]) -> None:
        if position.me.hidden.deck:
            moves.append(position.move(verbs.DRAW, 1))

    def choose(self, position: Position, move: Move) -> None:
        draw(position, 1)
        if self.times > 1:
            position.push(DrawThenDiscard(self.times - 1))
        position.push(Discard())

    def details(self) -> dict[str, Any]:
        return {"times": self.times}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return DrawThenDiscard(saved.number("times", 1))
