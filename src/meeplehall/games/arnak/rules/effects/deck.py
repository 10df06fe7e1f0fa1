"""Effects on the player's own cards: drawing, discarding and exiling."""

from typing import Any

from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.step import Decision, Step
from meeplehall.games.arnak.rules.effects.basic import Offer
from meeplehall.games.arnak.rules.events import note, note_drawn, note_privately
from meeplehall.games.arnak.rules.holdings import (
    NOT_A_TARGET,
    add_to_play_area,
    can_spare_a_card,
    discard,
    draw,
    explain_held_card,
    offer_cards,
    send_to_exile,
)


class Draw(Step):
    kind = "draw"

    def __init__(self, count: int, from_bottom: bool = False) -> None:
        self.count = count
        self.from_bottom = from_bottom

    def run(self, position: Position) -> None:
        draw(position, self.count, self.from_bottom)

    def details(self) -> dict[str, Any]:
        return {"count": self.count, "from_bottom": self.from_bottom}


class MayDraw(Decision):
    """Drawing one card, asked about because a discard follows."""

    kind = "may-draw"
    precedes_discard = True
    optional = True

    def offer(self, position: Position, moves: list[int]) -> None:
        if position.me.hidden.deck:
            moves.append(mv.DRAW)

    def choose(self, position: Position, move: int) -> None:
        draw(position, 1)


class Discard(Decision):
    """A compulsory discard."""

    kind = "discard"
    takes_a_card = True

    def offer(self, position: Position, moves: list[int]) -> None:
        offer_cards(position.me.hidden.hand, mv.DISCARD, moves)

    def choose(self, position: Position, move: int) -> None:
        discard(position, mv.card_of(move))

    def conceals(self, position: Position) -> bool:
        return len(position.me.hidden.hand) > 1

    def explain(self, position: Position, move: int) -> Reason | None:
        return explain_held_card(position, move, mv.DISCARD)


class DiscardFor(Offer):
    """Discard → effect."""

    kind = "discard-for"

    def offer(self, position: Position, moves: list[int]) -> None:
        if can_spare_a_card(position):
            offer_cards(position.me.hidden.hand, mv.DISCARD, moves)

    def choose(self, position: Position, move: int) -> None:
        discard(position, mv.card_of(move))
        position.push(self.effect)

    def may_open(self, position: Position) -> bool:
        return True

    def explain(self, position: Position, move: int) -> Reason | None:
        return explain_held_card(position, move, mv.DISCARD)


class Exile(Decision):
    kind = "exile"
    optional = True

    def offer(self, position: Position, moves: list[int]) -> None:
        player = position.me
        if player.fear_tiles > 0:
            moves.append(mv.EXILE_FEAR_TILE)
        if can_spare_a_card(position):
            offer_cards(player.hidden.hand, mv.EXILE_FROM_HAND, moves)
        previous = NONE
        for card in player.play_area:
            if card != previous:
                moves.append(mv.card_move(mv.EXILE_FROM_PLAY, card))
            previous = card

    def choose(self, position: Position, move: int) -> None:
        player = position.me
        card = mv.card_of(move)
        if move == mv.EXILE_FEAR_TILE:
            player.fear_tiles -= 1
            note(position, "exile-fear-tile")
        elif mv.verb_of(move) == mv.EXILE_FROM_HAND:
            player.hidden.remove_from_hand(card)
            send_to_exile(position, card, "hand")
        else:
            player.play_area = player.play_area.copy()
            player.play_area.remove(card)
            send_to_exile(position, card, "play")

    def may_open(self, position: Position) -> bool:
        return len(position.me.hidden.deck) > 0

    def explain(self, position: Position, move: int) -> Reason | None:
        if move == mv.EXILE_FEAR_TILE or mv.verb_of(move) == mv.EXILE_FROM_PLAY:
            return {"code": NOT_A_TARGET}
        return explain_held_card(position, move, mv.EXILE_FROM_HAND)


class DrawAndSift(Decision):
    """An earring: name a number, look at that many cards, and keep one."""

    kind = "draw-and-sift"
    optional = True

    def __init__(self, most: int, from_bottom: bool = False, may_return: bool = False) -> None:
        self.most = most
        self.from_bottom = from_bottom
        self.may_return = may_return

    def offer(self, position: Position, moves: list[int]) -> None:
        for index in range(min(self.most, len(position.me.hidden.deck))):
            moves.append(mv.DRAW + index)

    def choose(self, position: Position, move: int) -> None:
        hidden = position.me.hidden
        count = move - mv.DRAW + 1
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


class KeepOne(Decision):
    kind = "keep-one"
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        offer_cards(position.me.hidden.looking, mv.KEEP, moves)

    def choose(self, position: Position, move: int) -> None:
        position.me.hidden.keep_looked_at(mv.card_of(move))
        note_privately(position, "kept", [mv.card_of(move)])

    def conceals(self, position: Position) -> bool:
        return len(position.me.hidden.looking) > 1


class ReturnOne(Decision):
    kind = "return-one"
    optional = True
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        offer_cards(position.me.hidden.looking, mv.PUT_BACK, moves)

    def choose(self, position: Position, move: int) -> None:
        position.me.hidden.return_looked_at(mv.card_of(move))
        note(position, "return")
        note_privately(position, "returned", [mv.card_of(move)])


class DiscardLookedAt(Step):
    kind = "discard-looked-at"

    def run(self, position: Position) -> None:
        player = position.me
        for packed in player.hidden.looking:
            add_to_play_area(position, card_in(packed))
            note(position, "discard", card=card_in(packed))
        player.hidden.looking = []
