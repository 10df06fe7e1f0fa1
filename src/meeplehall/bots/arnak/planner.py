"""Arnak's planner: search the turn, then test the best plans against the rest of the round."""

from dataclasses import dataclass
from typing import Final

from meeplehall.bots.arnak.contenders import contenders, one_of_each_gist
from meeplehall.bots.arnak.features import FEATURES, write_position
from meeplehall.bots.arnak.lines import (
    LOWEST,
    Explorer,
    Judge,
    Line,
    best_lines,
    has_finished,
    is_between_actions,
)
from meeplehall.bots.arnak.opponents import Opponents
from meeplehall.bots.arnak.purpose import with_a_purpose
from meeplehall.bots.arnak.round_search import TRUST, RestOfRound
from meeplehall.bots.arnak.shortlist import action_values, has_a_choice
from meeplehall.bots.arnak.topics import TOPICS
from meeplehall.bots.arnak.training_games import is_base_solo, solo_training_game, training_game
from meeplehall.bots.arnak.turn_search import Deals, search_turn, value_outcomes
from meeplehall.bots.planning import Budget, Plan, Planner
from meeplehall.bots.positions import Positions
from meeplehall.bots.race import Runner
from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import FEAR
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.rules.holdings import discard
from meeplehall.games.arnak.rules.rounds import KeepCards
from meeplehall.games.arnak.state import ArnakState, position_of


@dataclass
class ArnakStyle:
    budget: int
    # The turn's beam, and the deals over which a reveal is valued.
    width: int
    slack: float
    samples: int
    # The standard deviation, in points, of an error added to each plan's value.
    blur: float = 0.0
    # How many plans are played on to the end of the round, and with what beam.
    finalists: int = 1
    round_width: int = 1
    # So many of the best main actions are also played on in their second-best way.
    second_ways: int = 0
    # The shortlist's margin in the turn, and in the rest of the round. At 0 all is tried.
    margin: float = 0.0
    round_margin: float = 0.0
    # Whether the other players go on playing meanwhile.
    replies: bool = False
    # The share of the points to come that it counts.
    foresight: float = 1.0
    # Whether its errors are only among the plans that are better than passing.
    purposeful: bool = False


STYLES: Final[dict[str, ArnakStyle]] = {
    "training": ArnakStyle(0, 1, 0.3, 1, blur=0.3, margin=1.0),
    "beginner": ArnakStyle(0, 1, 0.3, 1, blur=4.5, foresight=0.25, purposeful=True),
    "easy": ArnakStyle(0, 1, 0.3, 1, blur=3.0),
    "normal": ArnakStyle(0, 2, 0.5, 2, blur=1.2),
    "hard": ArnakStyle(5_000, 3, 1.0, 3, finalists=4, round_width=1),
    "expert": ArnakStyle(
        55_000, 8, 2.5, 8, finalists=8, round_width=5, second_ways=3, round_margin=1.4, replies=True
    ),
}


class ArnakPlanner(Planner):
    def feature_sets(self) -> list[str]:
        return list(FEATURES)

    def categories(self) -> list[str]:
        return ["research", "temple", "idols", "slots", "guardians", "cards", "fear"]

    def points_by_category(self, state: State, seat: int) -> list[int]:
        sheet = state.score_breakdown()[seat]
        return [sheet[name] for name in self.categories()]

    def turn_budget(self, level: str) -> int:
        return STYLES[level].budget

    def search(
        self, state: State, level: str, budget: Budget, rng: Rng, played: list[int] | None
    ) -> list[Plan]:
        # A clone forgets whether the move before was a reveal.
        style, position = STYLES[level], position_of(state).clone()
        judge = Judge(self.network, position.seat, budget, style.foresight)
        if isinstance(position.stack[-1], KeepCards):
            return _keeping_plans(position, judge, played)
        deals = Deals(position, rng)
        root = Line(position, state.legal_moves(), None)
        lines = search_turn(
            root, judge, deals, style.width, style.slack, style.samples, style.margin
        )
        if style.purposeful:
            lines = with_a_purpose(lines, deals)
        lines = contenders(lines, style.blur, style.second_ways, rng)
        runners = [_runner(line) for line in lines]
        given = None if played is None else _judged(played, judge, deals, style.samples)
        race = RestOfRound(judge, deals, style.round_width, style.replies, style.round_margin)
        plans = race.rank(runners, style.finalists, given)
        if not style.second_ways:
            return plans
        gists = {tuple(each.plan.moves): lines[at].gist() for at, each in enumerate(runners)}
        return one_of_each_gist(plans, gists, played)

    def write_position(self, state: State, seat: int, positions: Positions) -> None:
        position = position_of(state)
        write_position(position, seat, Opponents(position, seat), positions)

    def has_finished(self, state: State, seat: int) -> bool:
        return has_finished(position_of(state), seat)

    def after_action(self, state: State) -> State:
        position = position_of(state)
        if is_between_actions(position) or isinstance(position.stack[-1], KeepCards):
            return state
        explorer = Explorer(stops_at_reveals=False)
        explorer.extend(Line(position, state.legal_moves(), None))
        if len(explorer.settled) > 1:
            with self.network.focus():
                Judge(self.network, position.seat, Budget(0)).value(explorer.settled)
        best = best_lines(explorer.settled, 1, LOWEST)[0]
        return ArnakState(best.position, best.legal)

    def record(self, state: State, next_move: int, records: list[Positions]) -> None:
        position = position_of(state)
        positions = records[position.seat]
        if position.decode(next_move).verb is verbs.KEEP_REST or is_between_actions(position):
            self.write_position(state, position.seat, positions)
        elif isinstance(position.stack[-1], KeepCards) and len(position.me.hidden.hand) == 1:
            # Discarding the last card starts the next round, so this is the only sight of it.
            emptied = state.clone()
            discard(position_of(emptied), position.decode(next_move).target)
            self.write_position(emptied, position.seat, positions)

    def topics(self) -> int:
        return TOPICS

    def action_values(self, state: State) -> dict[int, float]:
        root = Line(position_of(state), state.legal_moves(), None)
        if not has_a_choice(root.position, root.legal):
            return {}
        return action_values(root, Judge(self.network, root.position.seat, Budget(0)))

    def training_game(self, rng: Rng) -> State:
        return training_game(rng)

    def solo_training_game(self, rng: Rng) -> State:
        return solo_training_game(rng)

    def wants_solo_weights(self, state: State) -> bool:
        return is_base_solo(state)

    def stage(self, state: State) -> int:
        return position_of(state).round


def _runner(line: Line) -> Runner:
    moves = line.moves()
    whole = moves if line.position.revealed else [*moves, line.position.move(verbs.END_TURN)]
    return Runner(Plan(whole, line.value, line.score, line.lead), moves)


def _judged(played: list[int], judge: Judge, deals: Deals, samples: int) -> Runner:
    moves = played[:-1] if played[-1] == deals.root.move(verbs.END_TURN) else played
    outcomes = [deals.replay(moves, deal) for deal in range(samples)]
    value_outcomes(outcomes, judge)
    value = sum([outcome.value for outcome in outcomes]) / samples
    score = sum([outcome.score for outcome in outcomes]) / samples
    lead = sum([outcome.lead for outcome in outcomes]) / samples
    return Runner(Plan(played, value, score, lead), moves)


def _keeping_plans(position: Position, judge: Judge, played: list[int] | None) -> list[Plan]:
    """Between rounds: keep nothing, one card, or all but Fear."""
    hand = [card_in(packed) for packed in position.me.hidden.hand]
    useful = [card for card in hand if card != FEAR]
    choices = [hand, [card for card in hand if card == FEAR]]
    choices += [[card for card in hand if card != kept] for kept in useful]
    keep_rest = position.move(verbs.KEEP_REST)
    if played is not None:
        choices.insert(0, [position.decode(move).target for move in played if move != keep_rest])
    distinct = list({tuple(sorted(discards)): discards for discards in reversed(choices)}.values())
    lines = [Line(position.clone(), [], None) for _ in distinct]
    for index, discards in enumerate(distinct):
        for card in discards:
            discard(lines[index].position, card)
    judge.value(lines)
    plans: list[Plan] = []
    for index, discards in enumerate(distinct):
        moves = [position.move(verbs.DISCARD, card) for card in discards]
        moves += [keep_rest] if len(discards) < len(hand) else []
        plans.append(Plan(moves, lines[index].value, lines[index].score, lines[index].lead))
        plans[-1].noise = TRUST.usual_spread
    plans.sort(key=lambda plan: -plan.value)
    return plans


PLANNER: Final = ArnakPlanner
