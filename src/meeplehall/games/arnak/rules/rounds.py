"""Whose turn comes next, and what happens between rounds."""

from typing import Any, Final

from meeplehall.core.chance import pile_rng
from meeplehall.core.state import Reason
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.components import ARTIFACT, HAND_SIZE, ITEM, NO_FEAR, ROUNDS
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import bit_count
from meeplehall.games.arnak.model.player import Player
from meeplehall.games.arnak.model.position import Table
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

    def offer(self, table: Table, moves: list[int]) -> None:
        moves.append(mv.END_TURN)

    def choose(self, table: Table, move: int) -> None:
        table.icons = 0
        refill_row(table)
        start_next_turn(table, table.seat + 1)


_END_TURN: Final = EndTurn()


def start_next_turn(table: Table, first_candidate: int) -> None:
    """Give the turn to the next player who has not passed, or else end the round."""
    rival = table.rival
    if rival is not None:
        while rival.stack:
            note_frame(table)
            play_rival_turn(table, rival)
            if not table.me.passed:
                break
    count = len(table.players)
    for offset in range(count):
        seat = (first_candidate + offset) % count
        if not table.players[seat].passed:
            start_turn(table, seat)
            return
    if rival is not None:
        note_frame(table)
    _end_round(table)


def start_turn(table: Table, seat: int) -> None:
    _hand_over(table, seat)
    table.push(_END_TURN)
    table.push(MAIN_ACTION)


def _hand_over(table: Table, seat: int) -> None:
    table.seat = seat
    table.turn += 1
    note(table, "turn")


def _turn_order(table: Table) -> list[int]:
    count = len(table.players)
    return [(table.first_seat + offset) % count for offset in range(count)]


def fear_on_returning(table: Table, player: Player) -> int:
    """How much Fear the player's archaeologists would bring home now."""
    if player.lasting & NO_FEAR:
        return 0
    return bit_count(player.spaces & table.guarded)


def _end_round(table: Table) -> None:
    note(table, "round-end", count=table.round, by_seat=False)
    order = _turn_order(table)
    for seat in order:
        table.seat = seat
        player = table.me
        for _ in range(fear_on_returning(table, player)):
            take_fear(table)
        player.spaces = 0
        player.lasting = 0
    if table.rival is not None:
        table.rival.spaces = 0
    if table.round == ROUNDS:
        note(table, "game-over", by_seat=False)
        return
    table.push(NextRound())
    for seat in reversed(order):
        if table.players[seat].hidden.hand:
            table.push(StartKeeping(seat))


class StartKeeping(Step):
    kind = "start-keeping"

    def __init__(self, seat: int) -> None:
        self.seat = seat

    def run(self, table: Table) -> None:
        _hand_over(table, self.seat)
        table.push(KeepCards())

    def details(self) -> dict[str, Any]:
        return {"seat": self.seat}


class KeepCards(Decision):
    """Between rounds: discard cards one at a time, then keep the rest."""

    kind = "keep-cards"
    allows_free_actions = False

    def offer(self, table: Table, moves: list[int]) -> None:
        if table.me.hidden.hand:
            moves.append(mv.KEEP_REST)
            offer_cards(table.me.hidden.hand, mv.DISCARD, moves)

    def choose(self, table: Table, move: int) -> None:
        if move == mv.KEEP_REST:
            note(table, "keep", count=len(table.me.hidden.hand))
        else:
            discard(table, mv.card_of(move))
            table.push(self)

    def explain(self, table: Table, move: int) -> Reason | None:
        return explain_held_card(table, move, mv.DISCARD)


class NextRound(Step):
    kind = "next-round"

    def run(self, table: Table) -> None:
        for kind in (ARTIFACT, ITEM):
            beside_staff = table.market(kind).row[0]
            if beside_staff != NONE:
                exile_from_row(table, beside_staff)
        table.round += 1
        table.first_seat = (table.first_seat + 1) % len(table.players)
        note(table, "round", count=table.round, by_seat=False)
        refill_row(table)
        deal_hands(table)
        if table.rival is not None:
            shuffle_rival_tiles(table, table.rival)
        start_next_turn(table, table.first_seat)


def deal_hands(table: Table) -> None:
    """Ready each player for a round: shuffle the play area under the deck, and draw a hand."""
    table.revealed = True
    for seat in _turn_order(table):
        table.seat = seat
        player = table.me
        player.ready = player.assistants
        player.passed = False
        cards = player.play_area.copy()
        pile_rng(table.seed, f"deck-{seat}", table.round - 1).shuffle(cards)
        player.hidden.put_under(cards)
        player.play_area = []
        draw(table, HAND_SIZE - len(player.hidden.hand))
