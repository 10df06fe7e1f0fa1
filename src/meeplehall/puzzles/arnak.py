"""Arnak's puzzles: the last turns of round 5, once the others have passed. Base game only."""

from collections.abc import Hashable, Iterator
from itertools import groupby, permutations
from typing import Final

from meeplehall.core.state import State
from meeplehall.games import new_game
from meeplehall.games.arnak.model.components import ARTIFACT, ITEM, ROUNDS
from meeplehall.games.arnak.model.hidden_cards import card_in, layer_in
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import bit_count
from meeplehall.games.arnak.model.position import Market, Position
from meeplehall.games.arnak.model.resources import RESOURCE_NAMES, count_of
from meeplehall.games.arnak.model.step import Step
from meeplehall.games.arnak.rules import flow
from meeplehall.games.arnak.state import ArnakState, position_of
from meeplehall.puzzles.endgame import Endgame, Unproved, after, turn_starts

_KINDS: Final = (ITEM, ARTIFACT)


class LastTurns(Endgame):
    """Two things may be turned up: the cards that refill the row, and those of one's own deck."""

    def __init__(self) -> None:
        self._step_texts: dict[Step, str] = {}

    def key(self, state: State) -> Hashable:
        """All that a seat's moves can change without turning up a tile, but the turn's number."""
        position = position_of(state)
        me, items, artifacts = position.me, position.items, position.artifacts
        hidden, texts = me.hidden, self._step_texts
        return (
            *[texts.get(step) or self._describe(step) for step in position.stack],
            *(position.icons, position.exiled, position.fear_supply, position.site_guardians),
            *(items.row, len(items.deck), artifacts.row, len(artifacts.deck)),
            *(position.bonus_tiles, position.temple_stacks),
            *(tuple(hidden.hand), tuple(hidden.deck), tuple(hidden.looking), tuple(me.play_area)),
            *(me.resources, me.fear_tiles, me.idols, me.slots, me.glass, me.notebook),
            *(me.temple_tiles, me.passed, me.spaces, me.lasting),
            *(me.assistants, me.gold, me.ready, me.guardians, me.boons),
            *(position.supply, position.rescue, position.temple_bonus, position.arrivals),
        )

    def _describe(self, step: Step) -> str:
        text = self._step_texts[step] = repr(step.describe())
        return text

    def without_luck(self, state: State) -> State:
        """Nothing refills the row, but for a card that has been shown."""
        position = position_of(state).clone()
        if position.rules.format > 1 or position.rival is not None or position.round < ROUNDS:
            raise Unproved("only round 5 of the base game, without the rival, can be solved")
        for kind in _KINDS:
            market = position.market(kind)
            known = market.deck[-1:] if market.top_shown else ()
            position.set_market(kind, Market(market.row, known, market.top_shown))
        return ArnakState(position, flow.legal_moves(position))

    def outcomes(self, state: State, move: int) -> list[State]:
        outcome = state.clone()
        if not outcome.apply(move):
            return [outcome]
        before = position_of(state)
        drawn = _drawn(before, position_of(outcome))
        outcomes = []
        for deck in _orders(before.me.hidden.deck, drawn):
            outcome = state.clone()
            position_of(outcome).me.hidden.deck = deck
            dealt = position_of(outcome).clone()
            outcome.apply(move)
            if abs(_drawn(dealt, position_of(outcome))) != abs(drawn):
                raise Unproved("one draw leads to another")
            outcomes.append(outcome)
        return outcomes

    def lucky_outcomes(self, state: State, move: int) -> list[State]:
        """When a card of a market's deck would be turned up, the whole deck goes on sale."""
        before, outcome = position_of(state), state.clone()
        revealed = outcome.apply(move)
        position = position_of(outcome)
        # The one effect to which the order of the row matters.
        exiles = not before.items.deck and position.exiled != before.exiled
        if exiles and set(position.exiled) & set(before.items.row):
            raise Unproved("an unseen item may be exiled from the row")
        if not revealed:
            return [outcome]
        state = state.clone()
        for kind in _KINDS:
            old, new = before.market(kind), position.market(kind)
            if (old.deck, old.top_shown) != (new.deck, new.top_shown):
                row = (*[card for card in old.row if card != NONE], *sorted(old.deck))
                position_of(state).set_market(kind, Market(row, (), False))
        return self.outcomes(state, move)

    def comes_first(self, state: State, move: int) -> bool:
        return position_of(state).decode(move).free

    def ends_stage(self, start: State, state: State) -> bool:
        return state.turn != start.turn

    def reserves(self, state: State) -> int:
        me = position_of(state).me
        resources = sum(count_of(me.resources, kind) for kind in range(len(RESOURCE_NAMES)))
        return resources + len(me.hidden.hand) + bit_count(me.ready) + bit_count(me.boons)

    def candidates(self, seed: int) -> Iterator[list[State]]:
        """For each seat, its turns in round 5 had the others passed just before, latest first."""
        game = new_game("arnak", 2 + seed % 3, seed, side=("bird", "snake")[seed % 2])
        starts = [each for each in turn_starts(game, "normal", seed) if each.round == ROUNDS]
        for seat in range(game.players):
            alone = [each for start in starts if (each := _left_alone(start, seat))]
            yield [*{self.key(each): each for each in alone}.values()][::-1]


def _left_alone(start: State, seat: int) -> State | None:
    """The seat's next turn if everyone before it passes, provided that all have passed by then."""
    state = start
    while state.to_move not in (seat, None):
        state = after(state, state.parse_move("pass"), state.parse_move("end-turn"))
    playing = [not player.passed for player in position_of(state).players]
    return state if state.to_move == seat and sum(playing) == 1 else None


def _face_down(position: Position) -> tuple[object, ...]:
    return (
        *(position.level_1, position.level_2, position.guardian_stack, position.supply),
        *(position.rescue, position.rescue_seen_by, position.temple_bonus, position.temple_seen_by),
    )


def _drawn(before: Position, position: Position) -> int:
    """How many cards a move took from the top of the deck; negative, from its bottom."""
    if _face_down(before) != _face_down(position):
        raise Unproved("a tile or an assistant may be turned up")
    old, new = (
        [(card_in(packed), layer_in(packed)) for packed in each.players[before.seat].hidden.deck]
        for each in (before, position)
    )
    count = len(old) - len(new)
    if new == old[: len(new)]:
        return count
    if count > 0 and new == old[count:]:
        return -count
    raise Unproved("the deck is rearranged")


def _orders(deck: list[int], drawn: int) -> list[list[int]]:
    """The deck once for each way in which the cards drawn may lie, as far as its owner knows."""
    rest = deck[::-1] if drawn > 0 else deck
    orders: list[list[int]] = [[]]
    wanted = abs(drawn)
    for _, run in groupby(rest, layer_in):
        layer = sorted(run)
        tops = sorted(set(permutations(layer, min(wanted, len(layer)))))
        wanted = max(0, wanted - len(layer))
        orders = [[*order, *top, *_less(layer, top)] for order in orders for top in tops]
    return [order[::-1] for order in orders] if drawn > 0 else orders


def _less(cards: list[int], taken: tuple[int, ...]) -> list[int]:
    left = cards.copy()
    for card in taken:
        left.remove(card)
    return left


ENDGAME: Final = LastTurns
