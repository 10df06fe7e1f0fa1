"""Lines of play: following each action through its decisions, and judging where it leads."""

from typing import Any, Final

from meeplehall.bots.arnak.candidates import actions, costless_gain, decisions
from meeplehall.bots.arnak.features import write_position
from meeplehall.bots.arnak.opponents import Opponents
from meeplehall.bots.planning import Budget
from meeplehall.bots.positions import Positions
from meeplehall.games.arnak.model.components import ROUNDS
from meeplehall.games.arnak.model.hidden_cards import card_in
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.rules import flow
from meeplehall.games.arnak.rules.actions import MainAction
from meeplehall.games.arnak.rules.rounds import EndTurn

LOWEST: Final = -1e9
# How much a point for the best opponent counts against one of the bot's own.
OPPONENT_WEIGHT: Final = 0.25
# Deeply nested effects can multiply without end; past this many lines only first moves are tried.
_MOST_LINES: Final = 1500
_KEY_MODULUS: Final = (1 << 47) - 115


class Path:
    """Moves as a chain from the last to the first, so that lines share their beginnings."""

    def __init__(self, move: int, before: "Path | None", gist: int) -> None:
        self.move = move
        self.before = before
        # The first move that is not a free action, which says what the line is about.
        self.gist = gist


class Line:
    def __init__(self, position: Position, legal: list[int], path: Path | None) -> None:
        self.position = position
        self.legal = legal
        self.path = path
        self.score = 0.0
        self.value = 0.0
        self.lead = 0.0
        # If there are any, only these actions are tried from here.
        self.shortlist: list[int] = []

    def gist(self) -> int:
        return NONE if self.path is None else self.path.gist

    def moves(self) -> list[int]:
        moves: list[int] = []
        path = self.path
        while path is not None:
            moves.append(path.move)
            path = path.before
        moves.reverse()
        return moves


def is_between_actions(position: Position) -> bool:
    step = position.stack[-1]
    return isinstance(step, (MainAction, EndTurn))


def has_acted(position: Position) -> bool:
    return isinstance(position.stack[-1], EndTurn)


def has_finished(position: Position, seat: int) -> bool:
    """Whether the seat has no turn to come, so that its score needs no guessing."""
    return position.round == ROUNDS and position.players[seat].passed


def best_lines(lines: list[Line], count: int, floor: float) -> list[Line]:
    """The `count` most valuable of the lines that beat `floor`, best first."""
    best: list[Line] = []
    for line in lines:
        if line.value > floor and (len(best) < count or line.value > best[-1].value):
            index = len(best)
            while index > 0 and best[index - 1].value < line.value:
                index -= 1
            best.insert(index, line)
            if len(best) > count:
                best.pop()
    return best


class Judge:
    """Values positions for one seat, and charges the budget for them."""

    def __init__(self, network: Any, seat: int, budget: Budget, foresight: float = 1.0) -> None:
        self.network = network
        self.seat = seat
        self.budget = budget
        self._evaluator = network.evaluator(foresight)
        self._opponents: Opponents | None = None

    def value(self, lines: list[Line]) -> None:
        if not lines:
            return
        positions = self._written(lines)
        scores: list[float] = self._evaluator.judge(positions)
        for index, line in enumerate(lines):
            known = has_finished(line.position, self.seat)
            line.score = float(positions.points[2 * index]) if known else scores[2 * index]
            line.lead = line.score - scores[2 * index + 1]
            line.value = line.score - OPPONENT_WEIGHT * scores[2 * index + 1]

    def odds(self, lines: list[Line], owners: list[int], topics: list[int]) -> list[float]:
        """The policy's log-odds for each topic, in the line that is its owner."""
        odds: list[float] = self._evaluator.odds(self._written(lines), owners, topics)
        return odds

    def _written(self, lines: list[Line]) -> Positions:
        positions, opponents = Positions(), self._opponents
        for line in lines:
            if opponents is None or not opponents.are_those_of(line.position):
                opponents = self._opponents = Opponents(line.position, self.seat)
            write_position(line.position, self.seat, opponents, positions)
        self.budget.spend(len(lines))
        return positions


class Explorer:
    """Extends lines by one whole action. A position reached twice is kept once."""

    def __init__(self, stops_at_reveals: bool) -> None:
        self.stops_at_reveals = stops_at_reveals
        self.settled: list[Line] = []
        self.revealing: list[Line] = []
        self._seen: set[int] = set()

    def extend(self, line: Line, funding: int = 0) -> None:
        """`funding` is how many free actions may be tried in the middle of an effect."""
        position = line.position
        if line.shortlist:
            moves = line.shortlist
        elif not is_between_actions(position):
            moves = decisions(position, line.legal, funding > 0)
        elif (gain := costless_gain(position, line.legal)) != NONE:
            moves = [gain]
        else:
            moves = actions(position, line.legal)
        for move in moves:
            self._follow(position.clone(), move, line.path, funding)

    def take_settled(self) -> list[Line]:
        lines, self.settled = self.settled, []
        return lines

    def _follow(self, position: Position, move: int, before: Path | None, funding: int) -> None:
        gist = NONE if before is None else before.gist
        if position.decode(move).free:
            funding -= 1
        elif gist == NONE and not _is_inside_free_action(position, before):
            gist = move
        path = Path(move, before, gist)
        legal = flow.play(position, move)
        if position.revealed and self.stops_at_reveals:
            if self._is_new(position, move):
                self.revealing.append(Line(position, legal, path))
        elif not is_between_actions(position):
            moves = decisions(position, legal, funding > 0)
            if len(self.settled) < _MOST_LINES:
                for index in range(1, len(moves)):
                    self._follow(position.clone(), moves[index], path, funding)
            self._follow(position, moves[0], path, funding)
        elif position.me.passed and (gain := costless_gain(position, legal)) != NONE:
            self._follow(position, gain, path, funding)
        elif self._is_new(position, 0):
            self.settled.append(Line(position, legal, path))

    def _is_new(self, position: Position, salt: int) -> bool:
        known = len(self._seen)
        self._seen.add(position_key(position, salt))
        return len(self._seen) > known


def _is_inside_free_action(position: Position, before: Path | None) -> bool:
    stack = position.stack
    return before is not None and len(stack) > 2 and isinstance(stack[1], MainAction)


def _mixed(key: int, value: int) -> int:
    return ((key << 13) + (key << 5) + key + value) % _KEY_MODULUS


def position_key(position: Position, salt: int) -> int:
    """A hash of all that the player's own moves can change and the search cares about."""
    player = position.me
    key = _mixed(salt, player.resources)
    key = _mixed(key, position.icons)
    key = _mixed(key, player.spaces | player.boons << 22)
    key = _mixed(key, player.guardians)
    key = _mixed(key, player.assistants | player.gold << 16 | player.ready << 32)
    key = _mixed(key, player.glass | player.notebook << 5 | player.slots << 10)
    key = _mixed(key, player.idols | player.fear_tiles << 8 | len(position.stack) << 16)
    key = _mixed(key, player.lasting | len(player.temple_tiles) << 4 | (8 if player.passed else 0))
    if player.pieces is not None:
        for number in player.pieces.numbers() + player.pieces.holds("card"):
            key = _mixed(key, number)
    for packed in player.hidden.hand:
        key = _mixed(key, card_in(packed) + 1)
    for card in player.play_area:
        key = _mixed(key, card + 200)
    for packed in player.hidden.deck:
        key = _mixed(key, card_in(packed) + 400)
    return key
