"""Putting a value on finished turns, many at a time."""

from typing import Any

from meeplehall.bots.arkadia.drafts import Draft
from meeplehall.bots.arkadia.features import write_position
from meeplehall.bots.arkadia.survey import Town
from meeplehall.bots.planning import Budget
from meeplehall.bots.positions import Positions


class Judge:
    def __init__(self, network: Any, budget: Budget) -> None:
        self._network = network
        self.budget = budget

    def value(self, drafts: list[Draft], seat: int) -> None:
        """Set each draft's expected score for that seat, and its merit: its lead over the best."""
        positions = Positions()
        fractions: list[tuple[float, float]] = []
        town: Town | None = None
        for draft in drafts:
            if draft.position.pending:
                if town is None or town.board is not draft.position.board:
                    town = Town(draft.position.board)
                fractions.append(write_position(draft.position, town, seat, positions))
        scores: list[float] = self._network.judge(positions)
        self.budget.spend(len(drafts))
        at = 0
        for draft in drafts:
            if draft.position.pending:
                own, rival = fractions[at]
                own += scores[2 * at]
                rival += scores[2 * at + 1]
                at += 1
            else:
                final = draft.position.scores()
                own = float(final.pop(seat))
                rival = float(max(final))
            draft.expected_score = own
            # With more players, the best opponent of today is only one of those to beat.
            draft.merit = own - rival * (1.0 if len(draft.position.seats) == 2 else 0.6)
