"""What keeps a beginner's mistakes like a person's: whatever it does, it does for something."""

from meeplehall.bots.arnak.lines import LOWEST, Line
from meeplehall.bots.arnak.opponents import board_points
from meeplehall.bots.arnak.turn_search import Deals
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import covers
from meeplehall.games.arnak.model.verbs import Verb


def with_a_purpose(lines: list[Line], deals: Deals) -> list[Line]:
    """The lines that dig or beat passing, or if there are none, those that pass."""
    passing = [line for line in lines if _verb_of(line) is verbs.PASS]
    floor = max([line.value for line in passing]) if passing else LOWEST
    useful = [line for line in lines if line.value > floor or _verb_of(line) is verbs.DIG]
    return [line for line in useful if not _wastes_a_card(line, deals)] or passing or lines


def _verb_of(line: Line) -> Verb | None:
    return None if line.gist() == NONE else line.position.decode(line.gist()).verb


def _wastes_a_card(line: Line, deals: Deals) -> bool:
    if _verb_of(line) is not verbs.PLAY or line.position.revealed:
        return False
    moves = line.moves()
    before = deals.replay(moves[: moves.index(line.gist())], 0).position
    gains_nothing = covers(before.me.resources, line.position.me.resources)
    return gains_nothing and _standing(before) == _standing(line.position)


def _standing(position: Position) -> list[int]:
    me = position.me
    cards = len(me.owned_cards())
    return [board_points(position, position.seat), cards, me.spaces, me.notebook, me.ready]
