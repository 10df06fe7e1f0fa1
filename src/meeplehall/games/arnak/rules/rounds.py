"""Whose turn comes next, and what happens between rounds."""

from typing import Any, ClassVar, Final

from meeplehall.core.chance import pile_rng
from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import ARTIFACT, HAND_SIZE, ITEM, NO_FEAR, ROUNDS
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import bit_count
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.reader import Reader
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules.actions import MAIN_ACTION
from meeplehall.games.arnak.rules.effect import Decision, Effect, effect_of
from meeplehall.games.arnak.rules.effects.market import exile_from_row, refill_row
from meeplehall.games.arnak.rules.events import note, note_frame
from meeplehall.games.arnak.rules.holdings import (
    discard,
    draw,
    explain_held_card,
    offer_cards,
    take_fear,
)
from meeplehall.games.arnak.rules.lairs import tokens_at_guardian
from meeplehall.games.arnak.rules.leader import leader_of
from meeplehall.games.arnak.rules.rival import play_rival_turn, shuffle_rival_tiles


def finish_turn(position: Position) -> None:
    position.icons = 0
    if leader := leader_of(position.me):
        leader.end_turn()
    refill_row(position)


class EndTurn(Decision):
    kind: ClassVar = "end-turn"
    nests = False
    always_asks = True

    def offer(self, position: Position, moves: list[int]) -> None:
        moves.append(position.move(verbs.END_TURN))

    def choose(self, position: Position, move: Move) -> None:
        finish_turn(position)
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
    return bit_count(player.spaces & position.guarded) + tokens_at_guardian(position, player)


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
        if leader := leader_of(player):
            leader.end_round()
    if position.rival is not None:
        position.rival.spaces = 0
    if position.round == ROUNDS:
        note(position, "game-over", by_seat=False)
        return
    position.push(NextRound())
    for seat in reversed(order):
        if position.players[seat].hidden.hand:
            position.push(StartKeeping(seat))


class StartKeeping(Effect):
    kind: ClassVar = "start-keeping"
    nests = False

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, position: Position) -> None:
        _hand_over(position, self.seat)
        position.push(KeepCards())

    def details(self) -> dict[str, Any]:
        return {"seat": self.seat}

    def fits(self, position: Position) -> bool:
        return self.seat < len(position.players)

    @classmethod
    def read(cls, saved: Reader) -> Step:
        return StartKeeping(saved.number("seat", 0, 3))


class KeepCards(Decision):
    """Between rounds: discard cards one at a time, then keep the rest."""

    kind: ClassVar = "keep-cards"
    nests = False
    allows_free_actions = False

    def offer(self, position: Position, moves: list[int]) -> None:
        if position.me.hidden.hand:
            moves.append(position.move(verbs.KEEP_REST))
            offer_cards(position, position.me.hidden.hand, verbs.DISCARD, moves)

    def choose(self, position: Position, move: Move) -> None:
        if move.verb is verbs.KEEP_REST:
            note(position, "keep", count=len(position.me.hidden.hand))
        else:
            discard(position, move.target)
            position.push(self)

    def explain(self, position: Position, move: Move) -> Reason | None:
        return explain_held_card(position, move, verbs.DISCARD)


class NextRound(Effect):
    kind: ClassVar = "next-round"
    nests = False

    def run(self, position: Position) -> None:
        for kind in (ARTIFACT, ITEM):
            for card in position.market(kind).row[: position.rules.staff_reach]:
                if card != NONE:
                    exile_from_row(position, card)
        position.round += 1
        position.first_seat = (position.first_seat + 1) % len(position.players)
        note(position, "round", count=position.round, by_seat=False)
        refill_row(position)
        deal_hands(position)
        if position.rival is not None:
            shuffle_rival_tiles(position, position.rival)
        start_next_turn(position, position.first_seat)

    def fits(self, position: Position) -> bool:
        return self is position.stack[0] and position.round < ROUNDS


def deal_hands(position: Position) -> None:
    """Ready each player for a round: shuffle the play area under the deck, and draw a hand."""
    position.revealed = True
    for seat in _turn_order(position):
        position.seat = seat
        player = position.me
        player.ready = player.assistants
        player.passed = False
        if leader := leader_of(player):
            leader.before_drawing(position)
        cards = player.play_area.copy()
        pile_rng(position.seed, f"deck-{seat}", position.round - 1).shuffle(cards)
        player.hidden.put_under(cards)
        player.play_area = []
        draw(position, HAND_SIZE - len(player.hidden.hand))
        if income := player.board.round_start.get(position.round):
            effect_of(income).run(position)
