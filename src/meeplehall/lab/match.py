"""A series of games between bots. Each game follows from the match and its number alone."""

import random
import time
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

import numpy as np

from meeplehall.core.chance import Rng
from meeplehall.core.errors import IllegalMove
from meeplehall.core.events import Event
from meeplehall.core.integers import as_seed
from meeplehall.core.state import State
from meeplehall.games import get_game, new_game
from meeplehall.lab import MOVE_SECONDS
from meeplehall.lab.entrants import Entrant, describe_error
from meeplehall.lab.errors import BadMatch
from meeplehall.lab.installed import InstalledBot
from meeplehall.system.workers import JobLost, unwatch, watch


@dataclass
class Outcome:
    """One game. After a forfeit there are no scores, and `forfeit` is the seat at fault."""

    number: int
    winners: list[int] = field(default_factory=list)
    points: list[dict[str, int]] = field(default_factory=list)
    moves: list[str] = field(default_factory=list)
    # By seat:
    bought: list[list[str]] = field(default_factory=list)
    turns: list[int] = field(default_factory=list)
    nanoseconds: list[int] = field(default_factory=list)
    forfeit: int | None = None
    fault: str = ""


@dataclass(frozen=True)
class Match:
    game: str
    entrants: tuple[Entrant, ...]
    players: int
    seed: int
    options: dict[str, Any]
    # Whether each deal is played once per entrant, with the seats rotated.
    paired: bool = True
    move_seconds: float = MOVE_SECONDS

    @classmethod
    def between(
        cls,
        game: str,
        bots: Sequence[str],
        *,
        players: int | None = None,
        seed: int = 0,
        options: Mapping[str, Any] | None = None,
        paired: bool = True,
        move_seconds: float = MOVE_SECONDS,
    ) -> "Match":
        """Check everything. With fewer bots than seats, they fill the seats in turn."""
        seats = max(len(bots), get_game(game).min_players) if players is None else players
        given = dict(options or {})
        if reserved := given.keys() & {"players", "seed", "setup"}:
            raise BadMatch(f"{min(reserved)} is not an option of {game}")
        sample = new_game(game, seats, seed, **given)
        if not bots or (len(bots) > seats and not (paired and seats == 1)):
            raise BadMatch(f"{len(bots)} bots cannot share {seats} seats")
        if not move_seconds > 0:
            raise BadMatch("the time for a move must be more than 0 seconds")
        entrants = tuple(Entrant.named(name, game) for name in bots)
        return cls(game, entrants, seats, as_seed(seed), sample.options, paired, move_seconds)

    @property
    def games_per_deal(self) -> int:
        return len(self.entrants) if self.paired else 1

    def whole_deals(self, games: int) -> range:
        """The numbers of that many games, rounded up so that every deal is fully rotated."""
        return range(games + -games % self.games_per_deal)

    def seating(self, number: int) -> list[int]:
        """Which entrant has each seat of that game."""
        shift = number % self.games_per_deal
        return [(seat + shift) % len(self.entrants) for seat in range(self.players)]

    def deal_seed(self, number: int) -> int:
        return Rng(f"match/{self.seed}/deal/{number // self.games_per_deal}").seed()

    def start(self, number: int) -> State:
        return new_game(self.game, self.players, self.deal_seed(number), **self.options)

    def play(self, number: int) -> Outcome:
        state, seats = self.start(number), range(self.players)
        rng = Rng(f"match/{self.seed}/bots/{number}")
        # Bots that use the shared generators are then repeatable too.
        random.seed(rng.seed())
        np.random.seed(rng.word())
        entrants = [self.entrants[index] for index in self.seating(number)]
        bots: list[Any] = [None for _ in seats]
        outcome = Outcome(number, bought=[[] for _ in seats])
        outcome.turns, outcome.nanoseconds = [0 for _ in seats], [0 for _ in seats]
        turn, move = None, 0
        while (seat := state.to_move) is not None:
            outcome.turns[seat] += state.turn != turn
            turn, seen = state.turn, state.resample(seat, rng.seed())
            watch(len(outcome.moves), self.move_seconds, note=int(move))
            try:
                if bots[seat] is None:
                    bots[seat] = entrants[seat].new_bot(rng.seed())
                started = time.process_time_ns()
                move = bots[seat].choose(seen)
            except BaseException as error:
                return self._forfeit(outcome, seat, f"raised {describe_error(error)}")
            finally:
                unwatch()
            spent, bot = time.process_time_ns() - started, bots[seat]
            outcome.nanoseconds[seat] += bot.nanoseconds if isinstance(bot, InstalledBot) else spent
            events: list[Event] = []
            try:
                state.apply(move, events)
            except IllegalMove as error:
                return self._forfeit(outcome, seat, f"chose {move!r:.40}, but {error}")
            outcome.moves.append(state.move_name(move))
            outcome.bought[seat] += [event["card"] for event in events if event["type"] == "buy"]
        outcome.winners, outcome.points = state.winners(), state.score_breakdown()
        return outcome

    def lost(self, number: int, loss: JobLost) -> Outcome:
        """The outcome of a game whose process was stopped, or died, while a bot thought."""
        if not loss.notes:
            raise BadMatch(f"the worker for game {number} {loss}")
        # Each decision's note is the move before it.
        state, moves = self.start(number), loss.notes[1:]
        for move in moves:
            state.apply(move)
        outcome = Outcome(number, moves=[state.move_name(move) for move in moves])
        return self._forfeit(outcome, state.to_move or 0, str(loss))

    def _forfeit(self, outcome: Outcome, seat: int, cause: str) -> Outcome:
        seating = self.seating(outcome.number)
        outcome.forfeit = seat
        outcome.fault = (
            f"game {outcome.number}, seat {seat}, decision {len(outcome.moves)}: "
            f"{self.entrants[seating[seat]].name} {cause}"
        )
        outcome.winners = [other for other, bot in enumerate(seating) if bot != seating[seat]]
        return outcome
