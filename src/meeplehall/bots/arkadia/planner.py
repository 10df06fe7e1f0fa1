"""Arkadia's planner: search the turn, then test the best plans against the turns that follow."""

from dataclasses import dataclass
from typing import Final

from meeplehall.bots.arkadia.features import FEATURES, write_position
from meeplehall.bots.arkadia.judge import Judge
from meeplehall.bots.arkadia.next_turns import NextTurns
from meeplehall.bots.arkadia.part_turns import PartTurn, best_first, replayed
from meeplehall.bots.arkadia.purpose import add_any_pieces, with_a_purpose
from meeplehall.bots.arkadia.survey import Town
from meeplehall.bots.arkadia.turn_search import Breadth, best_turn, finished_turns, ranked_actions
from meeplehall.bots.planning import Budget, Plan, Planner, misjudgement
from meeplehall.bots.positions import Positions
from meeplehall.bots.race import Runner
from meeplehall.core.chance import Rng
from meeplehall.core.state import State
from meeplehall.games.arkadia.content.components import FLOOR_SIZE
from meeplehall.games.arkadia.content.moves import END_TURN
from meeplehall.games.arkadia.model.position import ACTION_STEP, Position
from meeplehall.games.arkadia.state import ArkadiaState, position_of
from meeplehall.games.registry import new_game


@dataclass(frozen=True)
class ArkadiaStyle:
    budget: int
    breadth: Breadth
    # The standard deviation, in gold, of an error added to the merit of each action.
    blur: float = 0.0
    # How many plans are played on, and for how many turns.
    finalists: int = 1
    turns: int = 2
    # How far it goes by the final scores that it expects, and not by what it has in hand.
    foresight: float = 1.0
    # Whether it has a beginner's habits.
    is_new: bool = False


STYLES: Final[dict[str, ArkadiaStyle]] = {
    "training": ArkadiaStyle(0, Breadth(8, 6, 1, 1, 3), blur=0.5),
    "beginner": ArkadiaStyle(0, Breadth(16, 10, 1, 1, 1), blur=3.0, foresight=0.1, is_new=True),
    "easy": ArkadiaStyle(0, Breadth(8, 6, 1, 1, 1), blur=7.0),
    "normal": ArkadiaStyle(0, Breadth(8, 6, 1, 1, 3), blur=2.5),
    "hard": ArkadiaStyle(1_500, Breadth(40, 20, 8, 2, 4), finalists=6, turns=2),
    "expert": ArkadiaStyle(13_000, Breadth(120, 50, 24, 3, 8), finalists=16, turns=4),
}

_TRAINING_PLAYERS: Final = [2, 2, 2, 2, 2, 3, 4, 4]
_PIECES_PER_STAGE: Final = 5


class ArkadiaPlanner(Planner):
    def feature_sets(self) -> list[str]:
        return list(FEATURES)

    def categories(self) -> list[str]:
        """The features know a colour only by its price, so the seals kept to the end are one."""
        return ["sales", "seals"]

    def points_by_category(self, state: State, seat: int) -> list[int]:
        gold = position_of(state).seats[seat].gold
        return [gold, state.scores()[seat] - gold]

    def turn_budget(self, level: str) -> int:
        return STYLES[level].budget

    def search(
        self, state: State, level: str, budget: Budget, rng: Rng, played: list[int] | None
    ) -> list[Plan]:
        style, root = STYLES[level], position_of(state)
        judge = Judge(self.network, budget, style.foresight)
        runners = [_runner(part) for part in _candidates(root, style, judge, rng)]
        given = None if played is None else _runner(_finished(root, played, style, judge))
        return NextTurns(root, style.turns, judge, rng).rank(runners, style.finalists, given)

    def write_position(self, state: State, seat: int, positions: Positions) -> None:
        position = position_of(state)
        write_position(position, Town(position.board), seat, positions)

    def after_action(self, state: State) -> State:
        """The network knows only the starts of turns, so this finishes the whole turn."""
        position = position_of(state)
        if position.pending[-1] == ACTION_STEP:
            return state
        with self.network.focus():
            turn = best_turn(position, STYLES["easy"].breadth, Judge(self.network, Budget(0)))
        return ArkadiaState(turn.position)

    def record(self, state: State, next_move: int, records: list[Positions]) -> None:
        """Every seat sees the start of every turn, as in a play-out."""
        position = position_of(state)
        if position.pending[-1] == ACTION_STEP:
            town = Town(position.board)
            for seat, positions in enumerate(records):
                write_position(position, town, seat, positions)

    def training_game(self, rng: Rng) -> State:
        return new_game(
            "arkadia",
            _TRAINING_PLAYERS[rng.below(len(_TRAINING_PLAYERS))],
            rng.seed(),
            last_round=rng.below(8) > 0,
            castle_supply="pools" if rng.below(8) else "heap",
        )

    def stage(self, state: State) -> int:
        """Arkadia has no rounds: each half of floors 1 and 2 counts as one, then the rest."""
        return min(position_of(state).castle.built, 2 * FLOOR_SIZE) // _PIECES_PER_STAGE + 1


def _candidates(root: Position, style: ArkadiaStyle, judge: Judge, rng: Rng) -> list[PartTurn]:
    """Whole turns that differ in substance, best first."""
    started = ranked_actions(root, style.breadth, judge)
    if style.blur:
        for action in started:
            action.merit += misjudgement(style.blur, rng)
    if style.is_new:
        started = best_first(with_a_purpose(root, started), 1)
        add_any_pieces(started[0], rng)
    turns = finished_turns(best_first(started, style.breadth.refined), style.breadth, judge)
    parts: list[PartTurn] = []
    for closings in turns:
        # What follows a draw is planned again after it, so one ending stands for them all.
        most = 1 if closings[0].until_reveal else 2 if len(turns) > 1 else len(closings)
        parts += closings[:most]
    return best_first(parts, len(parts))


def _finished(root: Position, moves: list[int], style: ArkadiaStyle, judge: Judge) -> PartTurn:
    """The best whole turn that starts with a plan."""
    part = replayed(root, moves)
    if moves[-1] != END_TURN:
        return finished_turns([part], style.breadth, judge)[0][0]
    judge.value([part], root.mover)
    return part


def _runner(part: PartTurn) -> Runner:
    return Runner(Plan(part.plan_moves(), part.merit, part.expected_score, part.lead), part.moves)


PLANNER: Final = ArkadiaPlanner
