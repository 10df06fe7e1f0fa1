"""Actions as the policy knows them: by what they are about, which is the same in every rule set."""

from typing import Final

from meeplehall.bots.arnak.gains import BASE_CARDS, LATER_CARDS, TRACKS, Gains
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.island import CAMP_SPACES, level_of, site_of
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import has
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.rules.lairs import guardian_at

# The topics lie in rows of this many. A released row never moves, as weights rely on it.
_ROW: Final = 32
_CARD_ROWS: Final = (BASE_CARDS + 2 * LATER_CARDS + _ROW - 1) // _ROW
_PASS: Final = 0
_CAMP: Final = 1
_TILE: Final = 2
_DISCOVER: Final = 3
_OVERCOME: Final = 5
_TEMPLE_TILE: Final = 6
_IDOL: Final = 7
_BOON: Final = 8
_ASSISTANT: Final = 9
_PLAY: Final = 11
_BUY: Final = _PLAY + _CARD_ROWS
_RESEARCH: Final = _BUY + _CARD_ROWS
TOPICS: Final = (_RESEARCH + 2 * len(TRACKS)) * _ROW


def topic_of(position: Position, move: Move, gains: Gains) -> int:
    """`NONE` for an action that the policy does not know, which is then always tried."""
    verb, target = move.verb, move.target
    if verb is verbs.PLAY or verb is verbs.BUY:
        card = gains.card_numbers[target]
        return NONE if card == NONE else (_PLAY if verb is verbs.PLAY else _BUY) * _ROW + card
    if verb is verbs.DIG:
        if target < CAMP_SPACES:
            return _at(_CAMP, target)
        return _at(_TILE, position.site_tiles[site_of(target)])
    if verb is verbs.DISCOVER:
        return _at(_DISCOVER + level_of(target) - 1, position.site_idols[target])
    if verb is verbs.GLASS or verb is verbs.NOTEBOOK:
        return _at(_RESEARCH + 2 * gains.track_number + int(verb is verbs.NOTEBOOK), target)
    if verb is verbs.OVERCOME:
        return _at(_OVERCOME, guardian_at(position, target))
    if verb is verbs.ASSISTANT:
        return _at(_ASSISTANT + int(has(position.me.gold, target)), target)
    if verb is verbs.IDOL:
        return _at(_IDOL, target)
    if verb is verbs.BOON:
        return _at(_BOON, target)
    if verb is verbs.TEMPLE_TILE:
        return _at(_TEMPLE_TILE, target)
    return _at(_PASS, 0) if verb is verbs.PASS else NONE


def _at(row: int, index: int) -> int:
    return row * _ROW + index if 0 <= index < _ROW else NONE
