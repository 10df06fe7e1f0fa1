"""Arnak's planner: search the turn, then test the best plans against the rest of the round."""

from dataclasses import dataclass
from math import sqrt
from typing import Final

from meeplehall.bots.arnak.features import best_opponent_points, write_position
from meeplehall.bots.arnak.lines import Judge, Line, best_lines, has_finished, is_between_actions
from meeplehall.bots.arnak.round_search import play_out
from meeplehall.bots.arnak.training_games import training_game
from meeplehall.bots.arnak.turn_search import LOWEST, Deals, search_turn, value_outcomes
from meeplehall.bots.planning import Budget, Plan, Planner
from meeplehall.bots.positions import Positions
from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.games.arnak import moves as mv
from meeplehall.games.arnak.components import FEAR
from meeplehall.games.arnak.hidden_cards import card_in
from meeplehall.games.arnak.holdings import discard
from meeplehall.games.arnak.names import NONE
from meeplehall.games.arnak.rounds import KeepCards
from meeplehall.games.arnak.state import ArnakState
from meeplehall.games.arnak.table import Table


@dataclass
class Style:
    budget: int
    # The turn's beam, and the deals over which a reveal is valued.
    width: int
    slack: float
    samples: int
    # The standard deviation, in points, of an error added to each plan's value.
    blur: float = 0.0
    # How many plans are played on to the end of the round, and with what beam.
    finalists: int = 0
    round_width: int = 1


STYLES: Final[dict[str, Style]] = {
    "training": Style(0, 1, 0.3, 1, blur=0.3),
    "easy": Style(0, 1, 0.3, 1, blur=3.0),
    "normal": Style(0, 2, 0.5, 2, blur=1.2),
    "hard": Style(5_000, 3, 1.0, 3, finalists=4, round_width=1),
    "expert": Style(50_000, 6, 2.0, 6, finalists=6, round_width=4),
}

# The share of a finalist's value that comes from its play-outs rather than the network alone.
_PLAY_OUT_SHARE: Final = 0.7
# The spread of one play-out's luck between two plans, until there are enough to measure it.
_USUAL_SPREAD: Final = 1.5
_FINALIST_MARGIN: Final = 3.0
_MOST_DEALS: Final = 40


class _Candidate:
    def __init__(self, moves: list[int], ends_turn: bool, line: Line) -> None:
        self.moves = moves
        self.ends_turn = ends_turn
        self.score = line.score
        self.value = line.value
        self.play_outs: list[float] = []

    def plan(self) -> Plan:
        moves = [*self.moves, mv.END_TURN] if self.ends_turn else self.moves
        return Plan(moves, self.value, self.score)

    def lead_over(self, other: "_Candidate") -> tuple[float, float]:
        """The lead in value over the deals that both have seen, and its standard error."""
        count = min(len(self.play_outs), len(other.play_outs))
        guess = self.value - other.value
        if count == 0:
            return guess, _USUAL_SPREAD
        leads = [self.play_outs[deal] - other.play_outs[deal] for deal in range(count)]
        mean = sum(leads) / count
        squares = sum([(lead - mean) ** 2 for lead in leads]) + _USUAL_SPREAD**2
        share = _PLAY_OUT_SHARE * count / (count + 1)
        return guess + share * (mean - guess), sqrt(squares) / count


def _table_of(state: State) -> Table:
    assert isinstance(state, ArnakState)
    return state.table


class ArnakPlanner(Planner):
    def turn_budget(self, level: str) -> int:
        return STYLES[level].budget

    def plans(
        self, state: State, level: str, budget: Budget, rng: Rng, played: list[int] | None = None
    ) -> list[Plan]:
        # A clone forgets whether the move before was a reveal.
        style, table = STYLES[level], _table_of(state).clone()
        judge = Judge(self.network, table, budget)
        if isinstance(table.stack[-1], KeepCards):
            return _keeping_plans(table, judge, played)
        deals = Deals(table, rng)
        root = Line(table, state.legal_moves(), None)
        lines = search_turn(root, judge, deals, style.width, style.slack, style.samples)
        candidates = _best_of_each_gist(lines, style.blur, rng)
        given = None if played is None else _judged(played, judge, deals, style.samples)
        if given is not None:
            candidates = [each for each in candidates if each.moves != given.moves]
        floor = candidates[0].value - _FINALIST_MARGIN if candidates else 0.0
        finalists = [each for each in candidates[: style.finalists] if each.value > floor]
        others = candidates[len(finalists) :]
        if given is not None:
            finalists.append(given)
        if len(finalists) > 1:
            _race(finalists, given, judge, deals, style.round_width)
        return _ranked(finalists + others)

    def write_position(self, state: State, seat: int, positions: Positions) -> None:
        table = _table_of(state)
        write_position(table, seat, best_opponent_points(table, seat), positions)

    def expected_scores(self, state: State, seat: int) -> list[float]:
        positions = Positions()
        self.write_position(state, seat, positions)
        scores: list[float] = self.network.judge(positions)
        if has_finished(_table_of(state), seat):
            scores[0] = float(positions.points[0])
        return scores

    def record(self, state: State, next_move: int, positions: Positions) -> None:
        table = _table_of(state)
        if next_move == mv.KEEP_REST or is_between_actions(table):
            self.write_position(state, table.seat, positions)
        elif isinstance(table.stack[-1], KeepCards) and len(table.me.hidden.hand) == 1:
            # Discarding the last card starts the next round, so this is the only sight of it.
            emptied = state.clone()
            discard(_table_of(emptied), mv.card_of(next_move))
            self.write_position(emptied, table.seat, positions)

    def training_game(self, rng: Rng) -> State:
        return training_game(rng)

    def stage(self, state: State) -> int:
        return _table_of(state).round


def _best_of_each_gist(lines: list[Line], blur: float, rng: Rng) -> list[_Candidate]:
    """The best line for each thing that a turn can be about, best first."""
    best: dict[int, Line] = {}
    for line in lines:
        gist = NONE if line.path is None else line.path.gist
        if gist not in best or line.value > best[gist].value:
            best[gist] = line
    chosen = list(best.values())
    for line in chosen if blur else []:
        # A sum of three uniform draws is close enough to a normal one.
        line.value += 2 * blur * (rng.fraction() + rng.fraction() + rng.fraction() - 1.5)
    ordered = best_lines(chosen, len(chosen), LOWEST)
    return [_Candidate(line.moves(), not line.table.revealed, line) for line in ordered]


def _judged(played: list[int], judge: Judge, deals: Deals, samples: int) -> _Candidate:
    ends_turn = played[-1] == mv.END_TURN
    moves = played[:-1] if ends_turn else played
    outcomes = [deals.replay(moves, deal) for deal in range(samples)]
    value_outcomes(outcomes, judge)
    candidate = _Candidate(moves, ends_turn, outcomes[0])
    candidate.score = sum([outcome.score for outcome in outcomes]) / samples
    candidate.value = sum([outcome.value for outcome in outcomes]) / samples
    return candidate


def _leader(candidates: list[_Candidate]) -> _Candidate:
    leader = candidates[0]
    for other in candidates[1:]:
        is_as_well_tested = len(other.play_outs) >= len(leader.play_outs)
        if is_as_well_tested and (
            len(other.play_outs) > len(leader.play_outs) or other.lead_over(leader)[0] > 0
        ):
            leader = other
    return leader


def _race(
    running: list[_Candidate], stays: _Candidate | None, judge: Judge, deals: Deals, width: int
) -> None:
    """Play the plans out deal by deal, dropping those that fall clearly behind."""
    for deal in range(_MOST_DEALS):
        if len(running) < 2 or judge.budget.is_spent():
            return
        for candidate in running:
            start = deals.replay(candidate.moves, deal)
            candidate.play_outs.append(play_out(start, judge, width).value)
        leader = _leader(running)
        running = [each for each in running if each is stays or _may_catch_up(each, leader)]


def _may_catch_up(candidate: _Candidate, leader: _Candidate) -> bool:
    lead, error = leader.lead_over(candidate)
    return lead < 1.5 * error


def _ranked(candidates: list[_Candidate]) -> list[Plan]:
    """Play-outs see their own draws and so are too hopeful: only their differences are used."""
    leader = _leader(candidates)
    plans = [leader.plan()]
    for candidate in candidates:
        if candidate is not leader:
            lead, error = leader.lead_over(candidate)
            plan = candidate.plan()
            plan.value = leader.value - max(lead, 0.0)
            plan.expected_score = leader.score - max(lead, 0.0)
            plan.noise = error
            plans.append(plan)
    plans.sort(key=lambda plan: -plan.value)
    return plans


def _keeping_plans(table: Table, judge: Judge, played: list[int] | None) -> list[Plan]:
    """Between rounds: keep nothing, one card, or all but Fear."""
    hand = [card_in(packed) for packed in table.me.hidden.hand]
    useful = [card for card in hand if card != FEAR]
    choices = [hand, [card for card in hand if card == FEAR]]
    choices += [[card for card in hand if card != kept] for kept in useful]
    if played is not None:
        choices.insert(0, [mv.card_of(move) for move in played if move != mv.KEEP_REST])
    distinct = list({tuple(sorted(discards)): discards for discards in reversed(choices)}.values())
    lines = [Line(table.clone(), [], None) for _ in distinct]
    for index, discards in enumerate(distinct):
        for card in discards:
            discard(lines[index].table, card)
    judge.value(lines)
    plans: list[Plan] = []
    for index, discards in enumerate(distinct):
        moves = [mv.card_move(mv.DISCARD, card) for card in discards]
        moves += [mv.KEEP_REST] if len(discards) < len(hand) else []
        plans.append(Plan(moves, lines[index].value, lines[index].score))
        plans[-1].noise = _USUAL_SPREAD
    plans.sort(key=lambda plan: -plan.value)
    return plans


PLANNER: Final = ArnakPlanner
