"""Testing the best plans by playing them on, in deals of the hidden piles that they all share."""

from dataclasses import dataclass
from math import sqrt
from typing import Final

from meeplehall.bots.planning import Budget, Plan

_MOST_DEALS: Final = 60


@dataclass(frozen=True)
class Trust:
    """How far a game's play-outs can be believed, against the network's first sight of a plan."""

    # A plan that looks this much worse than the best is not played on.
    margin: float
    # The first sight weighs as much as this many play-outs, and always keeps `1 - share`.
    first_sight: float
    share: float
    # The spread of one play-out's luck between two plans, until there are enough to measure it.
    usual_spread: float
    # A plan is dropped when it is this many standard errors behind.
    patience: float
    # How much of a plan's lead in value is a lead in the seat's own score.
    own_part: float


class Runner:
    def __init__(self, plan: Plan, moves: list[int]) -> None:
        self.plan = plan
        # What is played before each play-out.
        self.moves = moves
        self.play_outs: list[float] = []


class Race:
    def __init__(self, trust: Trust, budget: Budget) -> None:
        self._trust = trust
        self._budget = budget

    def play_out(self, moves: list[int], deal: int) -> float:
        """The value reached by making these moves in that deal and playing on."""
        raise NotImplementedError

    def rank(self, runners: list[Runner], finalists: int, given: Runner | None) -> list[Plan]:
        """Race the first few of `runners`, and return all the plans, best first.

        `given` takes the place of any runner with its moves, and runs to the end.
        """
        floor = runners[0].plan.value - self._trust.margin
        if given is not None:
            runners = [each for each in runners if each.plan.moves != given.plan.moves]
        field = [each for each in runners[:finalists] if each.plan.value > floor]
        if given is not None:
            runners.append(given)
            field.append(given)
        winner = self._run(field, given)
        plans = [self._behind(winner, each) for each in runners if each is not winner]
        plans.sort(key=lambda plan: -plan.value)
        return [winner.plan, *plans]

    def _run(self, field: list[Runner], stays: Runner | None) -> Runner:
        running = self._ordered(field)
        whole = self._budget.left
        for deal in range(_MOST_DEALS):
            if len(running) < 2 or self._budget.is_spent():
                break
            for runner in running:
                runner.play_outs.append(self.play_out(runner.moves, deal))
            running = self._ordered(running)
            # The field shrinks as the budget goes, so that the last of it parts the best two.
            share_left = max(self._budget.left, 0) / whole
            places = 2 + int((len(field) - 1) * share_left * share_left)
            running = [
                runner
                for place, runner in enumerate(running)
                if runner is stays or (place < places and self._may_catch(running[0], runner))
            ]
        return running[0]

    def _ordered(self, runners: list[Runner]) -> list[Runner]:
        """Best first, for runners that have all seen the same deals."""
        gaps = [(self._lead(runners[0], runner)[0], at) for at, runner in enumerate(runners)]
        return [runners[at] for _, at in sorted(gaps)]

    def _may_catch(self, leader: Runner, runner: Runner) -> bool:
        lead, error = self._lead(leader, runner)
        return lead < self._trust.patience * error

    def _lead(self, one: Runner, other: Runner) -> tuple[float, float]:
        """The lead in value over the deals that both have seen, and its standard error."""
        trust = self._trust
        first_sight = one.plan.value - other.plan.value
        count = min(len(one.play_outs), len(other.play_outs))
        if count == 0:
            return first_sight, trust.usual_spread
        leads = [one.play_outs[deal] - other.play_outs[deal] for deal in range(count)]
        mean = sum(leads) / count
        squares = sum([(lead - mean) ** 2 for lead in leads]) + trust.usual_spread**2
        weight = trust.share * count / (count + trust.first_sight)
        return first_sight + weight * (mean - first_sight), sqrt(squares) / count

    def _behind(self, winner: Runner, runner: Runner) -> Plan:
        """Play-outs see their own draws and so are too hopeful: only their differences are used."""
        lead, error = self._lead(winner, runner)
        gap, best = max(lead, 0.0), winner.plan
        score = best.expected_score - gap * self._trust.own_part
        plan = Plan(runner.plan.moves, best.value - gap, score, best.lead - gap)
        plan.noise = error
        return plan
