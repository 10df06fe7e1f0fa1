"""Which of the legal moves are worth trying. The search never sees the rest."""

from typing import Final

from meeplehall.bots.arnak.features import FREE_GAIN, GOLD_GAIN, SILVER_GAIN
from meeplehall.games.arnak.model import moves as mv
from meeplehall.games.arnak.model.components import FEAR, STARTING_CARDS
from meeplehall.games.arnak.model.island import CAMP_COUNT, CAMP_SPACES, first_space, level_of
from meeplehall.games.arnak.model.names import IDOL_SLOT_NAMES, NONE
from meeplehall.games.arnak.model.piles import among, has
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import coins_in
from meeplehall.games.arnak.rules.actions import is_free_action
from meeplehall.games.arnak.rules.effects.assistants import Promote, Refresh
from meeplehall.games.arnak.rules.effects.deck import Discard, DiscardFor, Exile
from meeplehall.games.arnak.rules.effects.payment import PayTravel, TravelFor
from meeplehall.games.arnak.views.previews import source_worth

_SPEND_FEAR: Final = mv.card_move(mv.SPEND, FEAR)
_DISCARD_FEAR: Final = mv.card_move(mv.DISCARD, FEAR)
_EXILE_PLAYED_FEAR: Final = mv.card_move(mv.EXILE_FROM_PLAY, FEAR)
_IDOL_JEWEL: Final = mv.IDOL + IDOL_SLOT_NAMES.index("jewel")
_IDOL_DRAW: Final = mv.IDOL + IDOL_SLOT_NAMES.index("draw")
_SOURCES_TRIED: Final = 3


def is_plain_gain(position: Position, move: int) -> bool:
    """Whether the move is a free action that only gives resources."""
    if mv.ASSISTANT <= move < mv.SPEND_ASSISTANT:
        assistant = move - mv.ASSISTANT
        return (GOLD_GAIN if has(position.me.gold, assistant) else SILVER_GAIN)[assistant] != 0
    return mv.verb_of(move) == mv.PLAY and FREE_GAIN[mv.card_of(move)] != 0


def costless_gain(position: Position, legal: list[int]) -> int:
    """A free action that gives up nothing by being taken now, or `NONE`."""
    passed = position.me.passed
    for move in legal:
        if move >= mv.ASSISTANT and is_plain_gain(position, move):
            if passed:
                return move
            # Cards and travel assistants might yet be wanted for their icons.
            is_assistant = move < mv.SPEND_ASSISTANT
            if is_assistant and not position.rules.assistants[move - mv.ASSISTANT].silver.travel:
                return move
    return NONE


def actions(position: Position, legal: list[int]) -> list[int]:
    """The moves to try between actions, apart from ending the turn."""
    return [move for move in legal if move != mv.END_TURN and not _is_futile(position, move, legal)]


def decisions(position: Position, legal: list[int], with_funding: bool) -> list[int]:
    """The moves to try inside an effect; `with_funding` adds free actions that might pay for it."""
    step = position.stack[-1]
    if isinstance(step, PayTravel):
        return _sources(position, legal)
    own = [
        m for m in legal if not is_free_action(position, m) and not _is_futile(position, m, legal)
    ]
    if isinstance(step, TravelFor):
        return _sources(position, [move for move in own if move != mv.DECLINE]) or own
    if isinstance(step, Exile):
        return _exiles(own)
    if isinstance(step, (Discard, DiscardFor)) and among(_DISCARD_FEAR, own):
        return [_DISCARD_FEAR]
    if isinstance(step, (Promote, Refresh)):
        # An assistant that is about to be made ready may as well work first.
        return own + [move for move in legal if mv.ASSISTANT <= move < mv.SPEND_ASSISTANT]
    if with_funding and step.optional and step.may_open(position):
        return own + [
            m for m in legal if is_free_action(position, m) and not _is_futile(position, m, legal)
        ]
    return own


def _is_futile(position: Position, move: int, legal: list[int]) -> bool:
    """Whether the move does nothing, or another legal move does the same at no more cost."""
    if move >= mv.OVERCOME:
        return False
    if move >= mv.DISCOVER:
        return _repeats_a_place(position, move - mv.DISCOVER + CAMP_COUNT)
    if mv.DIG <= move < mv.DIG + CAMP_SPACES:
        return (move - mv.DIG) & 1 == 1 and among(move - 1, legal)
    if move == _IDOL_JEWEL:
        return coins_in(position.me.resources) == 0
    return move == _IDOL_DRAW and not position.me.hidden.deck


def _repeats_a_place(position: Position, site: int) -> bool:
    costs = position.rules.side.travel_costs
    for other in range(CAMP_COUNT, site):
        if (
            position.site_idols[other] == position.site_idols[site]
            and costs[first_space(other)] == costs[first_space(site)]
            and level_of(other) == level_of(site)
        ):
            return True
    return False


def _sources(position: Position, sources: list[int]) -> list[int]:
    if among(_SPEND_FEAR, sources):
        return [_SPEND_FEAR]
    if len(sources) <= _SOURCES_TRIED:
        return sources
    ranked = sorted([source_worth(position, move) << 12 | move for move in sources])
    return [each & 0xFFF for each in ranked[:_SOURCES_TRIED]]


def _exiles(own: list[int]) -> list[int]:
    for clear_best in (mv.EXILE_FEAR_TILE, _EXILE_PLAYED_FEAR):
        if among(clear_best, own):
            return [clear_best]
    return [
        move
        for move in own
        if move == mv.DECLINE
        or mv.card_of(move) == FEAR
        or (mv.verb_of(move) == mv.EXILE_FROM_PLAY and mv.card_of(move) < STARTING_CARDS)
    ]
