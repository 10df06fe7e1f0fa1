"""Arkadia's puzzles: the last turn of the game."""

from collections.abc import Hashable, Iterator
from typing import Final

from meeplehall.core.state import State
from meeplehall.games import new_game
from meeplehall.games.arkadia.content.components import FLOOR_SIZE
from meeplehall.games.arkadia.model.board import NEUTRAL
from meeplehall.games.arkadia.model.position import (
    BUILD_STEP,
    CASTLE_STEP,
    DRAW_STEP,
    WORKERS_STEP,
)
from meeplehall.games.arkadia.state import ArkadiaState, position_of
from meeplehall.puzzles.endgame import Endgame, Unproved, after, turn_starts

# A game has one last turn, so its close is played again this often.
_CLOSES: Final = 6
_CLOSE_FROM_PIECE: Final = 16


class LastTurn(Endgame):
    """The card drawn in it is never played and scores nothing, so no key holds a card."""

    has_luck = False

    def key(self, state: State) -> Hashable:
        position = position_of(state)
        if position.turns_left != 0:
            raise Unproved("this is not the last turn")
        seat, castle, board = position.seats[position.mover], position.castle, position.board
        step = position.pending[-1]
        held = (*position.pending, -1, *seat.seals, seat.gold, seat.banners, *castle.prices)
        if step > CASTLE_STEP:
            return held, *position.sold
        # The top floor never fills, so its free squares differ only in the colour that they show.
        if step == CASTLE_STEP:
            free = sorted([castle.top(at) for at in range(FLOOR_SIZE) if castle.is_free(at)])
            return held, *free, *castle.supply
        # Only until the payout does the town count.
        card = board.buildings[-1].card if step == DRAW_STEP else position.laying
        placed = sorted(position.placed) if step == WORKERS_STEP else []
        return held, bytes(board.grid), card, *placed

    def outcomes(self, state: State, move: int) -> list[State]:
        return [after(state, move)]

    def is_half_made(self, state: State) -> bool:
        return position_of(state).pending[-1] == BUILD_STEP

    def ends_stage(self, start: State, state: State) -> bool:
        """The action with its payout is one stage, and so is each castle piece."""
        return position_of(state).pending[-1] >= CASTLE_STEP

    def for_bots(self, state: State) -> State:
        """The others' gold is made final, as a bot would give up its own to cost them more."""
        position = position_of(state).clone()
        mover = position.mover
        for number, seat in enumerate(position.seats):
            if number != mover:
                seat.seals, seat.gold = [0, 0, 0, 0], seat.score(position.castle.prices)
        # A copy, since clones share their board.
        board = position.board = position.board.without_seals([])
        board.grid = [NEUTRAL if mover != each < NEUTRAL else each for each in board.grid]
        return ArkadiaState(position)

    def candidates(self, seed: int) -> Iterator[list[State]]:
        game = new_game("arkadia", 2 + seed % 3, seed)
        for state in turn_starts(game, "normal", seed):
            if position_of(state).castle.built >= _CLOSE_FROM_PIECE:
                break
        closes = [[*turn_starts(state.clone(), "normal", seed + n)][-1] for n in range(_CLOSES)]
        yield [each for each in closes if position_of(each).turns_left == 0]


ENDGAME: Final = LastTurn
