"""Which of a turn's many lines become plans."""

from typing import Final

from meeplehall.bots.arnak.gains import gains_of
from meeplehall.bots.arnak.lines import LOWEST, Line, best_lines
from meeplehall.bots.planning import Plan, misjudgement
from meeplehall.core.chance import Rng
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.names import NONE

_SECOND_WAY_MARGIN: Final = 1.0


def contenders(lines: list[Line], blur: float, second_ways: int, rng: Rng) -> list[Line]:
    """The best line for each thing that a turn can be about, and for the best few a second way."""
    best: dict[int, Line] = {}
    for line in lines:
        if line.gist() not in best or line.value > best[line.gist()].value:
            best[line.gist()] = line
    chosen = list(best.values())
    for line in chosen if blur else []:
        line.value += misjudgement(blur, rng)
    for first in best_lines(chosen, second_ways, LOWEST) if second_ways else []:
        way = _way(first)
        others = [line for line in lines if line.gist() == first.gist() and _way(line) != way]
        chosen += best_lines(others, 1, first.value - _SECOND_WAY_MARGIN)
    return best_lines(chosen, len(chosen), LOWEST)


def one_of_each_gist(
    plans: list[Plan], gists: dict[tuple[int, ...], int], played: list[int] | None
) -> list[Plan]:
    seen: set[int] = set()
    kept: list[Plan] = []
    for plan in plans:
        gist = gists.get(tuple(plan.moves), NONE)
        if plan.moves == played or gist not in seen:
            kept.append(plan)
        seen.add(gist)
    return kept


def _way(line: Line) -> list[int]:
    """The line's choices, apart from the cards that it plays for resources along the way."""
    plain = gains_of(line.position.rules).plain
    choices: list[int] = []
    for number in line.moves():
        move = line.position.decode(number)
        if not (move.verb is verbs.PLAY and plain[move.target]):
            choices.append(number)
    return sorted(choices)
