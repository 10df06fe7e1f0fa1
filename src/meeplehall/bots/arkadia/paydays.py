"""The sets of buildings that one action can complete together."""

from typing import Final

from meeplehall.bots.arkadia.survey import OUT_OF_REACH, Prospect, cover_size
from meeplehall.core.integers import among
from meeplehall.games.arkadia.model.board import LOT, Board

_MOST_TOGETHER: Final = 3
# Hardly anyone holds more workers than this.
_MOST_GAPS: Final = 9


class Payday:
    def __init__(self, prospects: list[Prospect], gaps: list[int], hosts: int) -> None:
        self.prospects = prospects
        # Ascending.
        self.gaps = gaps
        # A bit for each building that all the gaps lie along, which workers need.
        self.hosts = hosts
        # The size of building that would fill them.
        self.cover = prospects[0].cover


def paydays(board: Board, prospects: list[Prospect]) -> list[Payday]:
    along = [0] * board.geometry.area
    for square in board.buildings[LOT].footprint.edges:
        along[square] = 1
    for index, prospect in enumerate(prospects):
        for square in prospect.gaps:
            along[square] |= 2 << index
    singles: list[Payday] = []
    for prospect in prospects:
        if 0 < len(prospect.gaps) <= _MOST_GAPS:
            hosts = -1
            for square in prospect.gaps:
                hosts &= along[square]
            singles.append(Payday([prospect], prospect.gaps, hosts))
    found = singles.copy()
    for index, single in enumerate(singles):
        _add_larger(board, single, singles, index + 1, found)
    return found


def _add_larger(
    board: Board, payday: Payday, singles: list[Payday], first: int, found: list[Payday]
) -> None:
    for index in range(first, len(singles)):
        single = singles[index]
        hosts = payday.hosts & single.hosts
        may_cover = payday.cover < OUT_OF_REACH and single.cover < OUT_OF_REACH
        if hosts or may_cover:
            gaps = payday.gaps + [gap for gap in single.gaps if not among(gap, payday.gaps)]
            gaps.sort()
            larger = Payday(payday.prospects + single.prospects, gaps, hosts)
            larger.cover = cover_size(board, gaps) if may_cover else OUT_OF_REACH
            if hosts or larger.cover < OUT_OF_REACH:
                found.append(larger)
                if len(larger.prospects) < _MOST_TOGETHER:
                    _add_larger(board, larger, singles, index + 1, found)
