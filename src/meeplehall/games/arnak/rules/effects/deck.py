"""Effects on the player's own cards: drawing, discarding and exiling."""

from typing import Any, ClassVar

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.effect import Decision, Effect
from meeplehall.games.arnak.rules.effects.basic import Offer
from meeplehall.games.arnak.rules.events import note, note_drawn, note_privately
from meeplehall.games.arnak.rules.holdings import (
    NOT_A_TARGET,
    add_to_play_area,
    can_spare_a_card,
    discard,
    draw,
    exile_from_play_area,
    explain_held_card,
    offer_cards,
    send_to_exile,
)
from meeplehall.games.arnak.rules.leader import leader_of


class Draw(Effect):
    kind: ClassVar = "draw"

    def __init__(self, count: int, from_bottom: bool = False) -> None:
        self.count = count
        self.from_bottom = from_bottom

    def run(self, position: Position) -> None:
        draw(position, self.count, self.from_bottom)

    def details(self) -> dict[str, Any]:
        return {"count": self.count, "from_bottom": self.from_bottom}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return Draw(saved.number("count", 1), saved.flag("from_bottom"))


class MayDraw(Decision):
    """Drawing one card, asked about because a discard follows."""

    kind: ClassVar = "may-draw"
    precedes_discard = True
    optional = True

    def offer(self, position: Position, moves: list[int]) -> None:
        if position.me.hidden.deck:
            moves.append(position.move(verbs.DRAW, 1))

    def choose(self, position: Position, move: Move) -> None:
        draw(position, 1)


class Discard(Decision):
    """A compulsory discard."""

    kind: ClassVar = "discard"
    takes_a_card = True

    def offer(self, position: Position, moves: list[int]) -> None:
        offer_cards(position, position.me.hidden.hand, verbs.DISCARD, moves)

    def choose(self, position: Position, move: Move) -> None:
        discard(position, move.target)

    def conceals(self, position: Position) -> bool:
        return len(position.me.hidden.hand) > 1

    def explain(self, position: Position, move: Move) -> Reason | None:
        return explain_held_card(position, move, verbs.DISCARD)


class DiscardFor(Offer):
    """Discard → effect."""

    kind: ClassVar = "discard-for"

    def offer(self, position: Position, moves: list[int]) -> None:
        if can_spare_a_card(position):
            offer_cards(position, position.me.hidden.hand, verbs.DISCARD, moves)

    def choose(self, position: Position, move: Move) -> None:
        discard(position, move.target)
        position.push(self.effect)

    def may_open(self, position: Position) -> bool:
        return True

    def explain(self, position: Position, move: Move) -> Reason | None:
        return explain_held_card(position, move, verbs.DISCARD)


class Exile(Decision):
    kind: ClassVar = "exile"
    optional = True

    def offer(self, position: Position, moves: list[int]) -> None:
        player = position.me
        if player.fear_tiles > 0:
            moves.append(position.move(verbs.EXILE_FEAR_TILE))
        if can_spare_a_card(position):
            offer_cards(position, player.hidden.hand, verbs.EXILE_FROM_HAND, moves)
        previous = NONE
        for card in player.play_area:
            if card != previous:
                moves.append(position.move(verbs.EXILE_FROM_PLAY, card))
            previous = card

    def choose(self, position: Position, move: Move) -> None:
        player = position.me
        card = move.target
        if move.verb is verbs.EXILE_FEAR_TILE:
            player.fear_tiles -= 1
            note(position, "exile-fear-tile")
            if leader := leader_of(player):
                leader.keep_exiled_fear(position, True)
        elif move.verb is verbs.EXILE_FROM_HAND:
            player.hidden.remove_from_hand(card)
            send_to_exile(position, card, "hand")
        else:
            exile_from_play_area(position, card)

    def may_open(self, position: Position) -> bool:
        return len(position.me.hidden.deck) > 0

    def explain(self, position: Position, move: Move) -> Reason | None:
        if move.verb is verbs.EXILE_FEAR_TILE or move.verb is verbs.EXILE_FROM_PLAY:
            return {"code": NOT_A_TARGET}
        return explain_held_card(position, move, verbs.EXILE_FROM_HAND)


class DrawAndSift(Decision):
    """An earring: name a number, look at that many cards, and keep one."""

    kind: ClassVar = "draw-and-sift"
    optional = True

    def __init__(self, most: int, from_bottom: bool = False, may_return: bool = False) -> None:
        self.most = most
        self.from_bottom = from_bottom
        self.may_return = may_return

    def offer(self, position: Position, moves: list[int]) -> None:
        for index in range(min(self.most, len(position.me.hidden.deck))):
            moves.append(position.move(verbs.DRAW, index + 1))

    def choose(self, position: Position, move: Move) -> None:
        hidden = position.me.hidden
        count = move.target
        hidden.look_at(count, self.from_bottom)
        position.revealed = True
        note(position, "draw", count=count, where="bottom" if self.from_bottom else "top")
        note_drawn(position, hidden.looking)
        position.push(DiscardLookedAt())
        if self.may_return:
            position.push(ReturnOne())
        position.push(KeepOne())

    def details(self) -> dict[str, Any]:
        return {"most": self.most, "from_bottom": self.from_bottom, "may_return": self.may_return}

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return DrawAndSift(
            saved.number("most", 1, 3), saved.flag("from_bottom"), saved.flag("may_return")
        )


class KeepOne(Decision):
    kind: ClassVar = "keep-one"
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        offer_cards(position, position.me.hidden.looking, verbs.KEEP, moves)

    def choose(self, position: Position, move: Move) -> None:
        position.me.hidden.keep_looked_at(move.target)
        note_privately(position, "kept", [move.target])

    def conceals(self, position: Position) -> bool:
        return len(position.me.hidden.looking) > 1


class ReturnOne(Decision):
    kind: ClassVar = "return-one"
    optional = True
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        offer_cards(position, position.me.hidden.looking, verbs.PUT_BACK, moves)

    def choose(self, position: Position, move: Move) -> None:
        position.me.hidden.return_looked_at(move.target)
        note(position, "return")
        note_privately(position, "returned", [move.target])


class DiscardLookedAt(Effect):
    kind: ClassVar = "discard-looked-at"
    nests = False
    holds_looked_at = True

    def run(self, position: Position) -> None:
        player = position.me
        for packed in player.hidden.looking:
            add_to_play_area(position, card_in(packed))
            note(position, "discard", card=card_in(packed))
        player.hidden.looking = []
