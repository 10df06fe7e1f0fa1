"""Putting a value on finished turns, many at a time."""

from typing import Any, Final

from meeplehall.bots.arkadia.features import write_position
from meeplehall.bots.arkadia.part_turns import PartTurn
from meeplehall.bots.arkadia.survey import Town
from meeplehall.bots.planning import Budget
from meeplehall.bots.positions import Positions
from meeplehall.games.arkadia.model.position import Position

_SEAL_TRUST: Final = 0.7


class Judge:
    def __init__(self, network: Any, budget: Budget, foresight: float = 1.0) -> None:
        self._foresight = foresight
        self._evaluator = network.evaluator()
        self.budget = budget

    def value(self, parts: list[PartTurn], seat: int) -> None:
        """Set each part's expected score for that seat, and its merit: its lead over the best."""
        positions = Positions()
        fractions: list[tuple[float, float]] = []
        town: Town | None = None
        for part in parts:
            if part.position.pending:
                if town is None or town.board is not part.position.board:
                    town = Town(part.position.board)
                fractions.append(write_position(part.position, town, seat, positions))
        scores: list[float] = self._evaluator.judge(positions)
        self.budget.spend(len(parts))
        at = 0
        for part in parts:
            if part.position.pending:
                own, rival = fractions[at]
                own += scores[2 * at]
                rival += scores[2 * at + 1]
                at += 1
            else:
                final = part.position.scores()
                own = float(final.pop(seat))
                rival = float(max(final))
            part.expected_score, part.lead = own, own - rival
            # With more players, the best opponent of today is only one of those to beat.
            part.merit = own - rival * (1.0 if len(part.position.seats) == 2 else 0.6)
            if self._foresight < 1:
                part.merit += (1 - self._foresight) * (_in_hand(part.position, seat) - part.merit)


def _in_hand(position: Position, seat: int) -> float:
    """What a newcomer counts: gold, and seals at today's prices, though they trust those less."""
    gold = position.seats[seat].gold
    return gold + _SEAL_TRUST * (position.seats[seat].score(position.castle.prices) - gold)
