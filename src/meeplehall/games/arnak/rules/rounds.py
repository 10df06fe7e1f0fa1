"""Whose turn comes next, and what happens between rounds."""

from typing import Any, Final

from meeplehall.core.chance import pile_rng
from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.components import ARTIFACT, HAND_SIZE, ITEM, NO_FEAR, ROUNDS
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import bit_count
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.step import Decision, Step
from meeplehall.games.arnak.rules.actions import MAIN_ACTION
from meeplehall.games.arnak.rules.effects.market import exile_from_row, refill_row
from meeplehall.games.arnak.rules.events import note
from meeplehall.games.arnak.rules.holdings import (
    discard,
    draw,
    explain_held_card,
    offer_cards,
    take_fear,
)
from meeplehall.games.arnak.rules.rival import play_rival_turn, shuffle_rival_tiles
from meeplehall.games.arnak.views.view import note_frame


class EndTurn(Decision):
    kind = "end-turn"
    always_asks = True

    def offer(self, position: Position, moves: list[int]) -> None:
        moves.append(mv.END_TURN)

    def choose(self, position: Position, move: int) -> None:
        position.icons = 0
        refill_row(position)
        start_next_turn(position, position.seat + 1)


_END_TURN: Final = EndTurn()


def start_next_turn(position: Position, first_candidate: int) -> None:
    """Give the turn to the next player who has not passed, or else end the round."""
    rival = position.rival
    if rival is not None:
        while rival.stack:
            note_frame(position)
            play_rival_turn(position, rival)
            if not position.me.passed:
                break
    count = len(position.players)
    for offset in range(count):
        seat = (first_candidate + offset) % count
        if not position.players[seat].passed:
            start_turn(position, seat)
            return
    if rival is not None:
        note_frame(position)
    _end_round(position)


def start_turn(position: Position, seat: int) -> None:
    _hand_over(position, seat)
    position.push(_END_TURN)
    position.push(MAIN_ACTION)


def _hand_over(position: Position, seat: int) -> None:
    position.seat = seat
    position.turn += 1
    note(position, "turn")


def _turn_order(position: Position) -> list[int]:
    count = len(position.players)
    return [(position.first_seat + offset) % count for offset in range(count)]


def fear_on_returning(position: Position, player: Player) -> int:
    """How much Fear the player's archaeologists would bring home now."""
    if player.lasting & NO_FEAR:
        return 0
    return bit_count(player.spaces & position.guarded)


def _end_round(position: Position) -> None:
    note(position, "round-end", count=position.round, by_seat=False)
    order = _turn_order(position)
    for seat in order:
        position.seat = seat
        player = position.me
        for _ in range(fear_on_returning(position, player)):
            take_fear(position)
        player.spaces = 0
        player.lasting = 0
    if position.rival is not None:
        position.rival.spaces = 0
    if position.round == ROUNDS:
        note(position, "game-over", by_seat=False)
        return
    position.push(NextRound())
    for seat in reversed(order):
        if position.players[seat].hidden.hand:
            position.push(StartKeeping(seat))


class StartKeeping(Step):
    kind = "start-keeping"

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, position: Position) -> None:
        _hand_over(position, self.seat)
        position.push(KeepCards())

    def details(self) -> dict[str, Any]:
        return {"seat": self.seat}


class KeepCards(Decision):
    """Between rounds: discard cards one at a time, then keep the rest."""

    kind = "keep-cards"
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        if position.me.hidden.hand:
            moves.append(mv.KEEP_REST)
            offer_cards(position.me.hidden.hand, mv.DISCARD, moves)

    def choose(self, position: Position, move: int) -> None:
        if move == mv.KEEP_REST:
            note(position, "keep", count=len(position.me.hidden.hand))
        else:
            discard(position, mv.card_of(move))
            position.push(self)

    def explain(self, position: Position, move: int) -> Reason | None:
        return explain_held_card(position, move, mv.DISCARD)


class NextRound(Step):
    kind = "next-round"

    def run(self, position: Position) -> None:
        for kind in (ARTIFACT, ITEM):
            beside_staff = position.market(kind).row[0]
            if beside_staff != NONE:
                exile_from_row(position, beside_staff)
        position.round += 1
        position.first_seat = (position.first_seat + 1) % len(position.players)
        note(position, "round", count=position.round, by_seat=False)
        refill_row(position)
        deal_hands(position)
        if position.rival is not None:
            shuffle_rival_tiles(position, position.rival)
        start_next_turn(position, position.first_seat)


def deal_hands(position: Position) -> None:
    """Ready each player for a round: shuffle the play area under the deck, and draw a hand."""
    position.revealed = True
    for seat in _turn_order(position):
        position.seat = seat
        player = position.me
        player.ready = player.assistants
        player.passed = False
        cards = player.play_area.copy()
        pile_rng(position.seed, f"deck-{seat}", position.round - 1).shuffle(cards)
        player.hidden.put_under(cards)
        player.play_area = []
        draw(position, HAND_SIZE - len(player.hidden.hand))
