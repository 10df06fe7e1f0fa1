"""The cards and tiles that have not been seen, and the chances of the next hand."""

from collections import Counter
from collections.abc import Iterable
from itertools import groupby
from math import comb
from typing import Any

from meeplehall.games.arnak.model.components import HAND_SIZE, ROUNDS
from meeplehall.games.arnak.model.hidden_cards import card_in, layer_in
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.position import Market, Position, SiteStack
from meeplehall.games.arnak.rules.holdings import add_to_play_area
from meeplehall.games.arnak.rules.leader import leader_of
from meeplehall.games.arnak.rules.rounds import KeepCards, NextRound, StartKeeping, start_next_turn
from meeplehall.games.arnak.state import ArnakState


def recall(state: ArnakState, seat: int) -> dict[str, Any]:
    position = state.position
    names, extras = position.rules.names, position.extras
    guardians = [*position.guardian_stack[extras.known_under_guardians :]]
    if extras.track_guardian != NONE and not extras.track_guardian_shown:
        guardians.append(extras.track_guardian)
    return {
        "unseen": {
            "items": _named(names.cards, _unseen_cards(position.items)),
            "artifacts": _named(names.cards, _unseen_cards(position.artifacts)),
            "level_1": _named(names.tiles, _unseen_tiles(position.level_1)),
            "level_2": _named(names.tiles, _unseen_tiles(position.level_2)),
            "guardians": _named(names.guardians, guardians),
        },
        "next_hand": _next_hand(position, seat) if position.round < ROUNDS else None,
    }


def _named(names: list[str], pieces: Iterable[int]) -> list[str]:
    return sorted(names[piece] for piece in pieces)


def _unseen_cards(market: Market) -> Iterable[int]:
    return market.deck[:-1] if market.top_shown else market.deck


def _unseen_tiles(stack: SiteStack) -> Iterable[int]:
    return stack.tiles[stack.known_at_bottom :]


def _next_hand(now: Position, seat: int) -> list[dict[str, Any]]:
    """For each card owned, the chance that the next hand has at least one; likeliest first."""
    me = _before_the_deal(now, seat).me
    held = [card_in(packed) for packed in me.hidden.hand]
    runs = groupby(reversed(me.hidden.deck), layer_in)
    layers = [[card_in(packed) for packed in run] for _, run in runs] + [me.play_area]
    missed = dict.fromkeys(held, 0.0)
    wanted = max(HAND_SIZE - len(held), 0)
    for layer in layers:
        drawn = min(wanted, len(layer))
        wanted -= drawn
        for card, copies in Counter(layer).items():
            without = comb(len(layer) - copies, drawn) / comb(len(layer), drawn)
            missed[card] = missed.get(card, 1.0) * without
    owned = Counter(me.owned_cards())
    return [
        {"card": now.rules.names.cards[card], "copies": owned[card], "chance": 1 - missed[card]}
        for card in sorted(missed, key=lambda card: (missed[card], card))
    ]


def _before_the_deal(now: Position, seat: int) -> Position:
    """Were the round to end now, and the seat to keep no card that it may still discard."""
    position = now.clone()
    is_ending = isinstance(position.stack[0], NextRound)
    may_discard = not is_ending or any(
        step.seat == seat
        if isinstance(step, StartKeeping)
        else isinstance(step, KeepCards) and position.seat == seat
        for step in position.stack
    )
    if not is_ending:
        position.rival = None
        for each in range(len(position.players)):
            position.own(each).passed = True
        start_next_turn(position, seat)
    position.seat = seat
    hidden = position.me.hidden
    if may_discard:
        for packed in hidden.hand + hidden.looking:
            add_to_play_area(position, card_in(packed))
        hidden.hand, hidden.looking = [], []
    if leader := leader_of(position.me):
        leader.before_drawing(position)
    return position
