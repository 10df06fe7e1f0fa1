"""Which of the legal moves are worth trying. The search never sees the rest."""

from typing import Final

from meeplehall.bots.arnak.gains import gains_of
from meeplehall.core.integers import among
from meeplehall.games.arnak.model import verbs
from meeplehall.games.arnak.model.components import FEAR, STARTING
from meeplehall.games.arnak.model.island import CAMP_COUNT, CAMP_SPACES, first_space, level_of
from meeplehall.games.arnak.model.moves import Move
from meeplehall.games.arnak.model.names import NONE
from meeplehall.games.arnak.model.piles import has
from meeplehall.games.arnak.model.position import Position
from meeplehall.games.arnak.model.resources import covers
from meeplehall.games.arnak.rules.effect import pending
from meeplehall.games.arnak.rules.effects.assistants import Promote, Refresh
from meeplehall.games.arnak.rules.effects.basic import Trade
from meeplehall.games.arnak.rules.effects.deck import Discard, DiscardFor, Draw, Exile
from meeplehall.games.arnak.rules.effects.payment import PayTravel, TravelFor
from meeplehall.games.arnak.rules.effects.slots import FillSlot
from meeplehall.games.arnak.views.previews import source_worth

_SOURCES_TRIED: Final = 3


def _is_plain_gain(position: Position, move: Move) -> bool:
    """Whether the move is a free action that only gives resources."""
    if move.verb is verbs.ASSISTANT:
        return gains_of(position.rules).of_assistant(position.me, move.target) != 0
    return move.verb is verbs.PLAY and gains_of(position.rules).plain[move.target] != 0


def costless_gain(position: Position, legal: list[int]) -> int:
    """A free action that gives up nothing by being taken now, or `NONE`."""
    for number in legal:
        move = position.decode(number)
        # Cards and travel assistants might yet be wanted for their icons.
        is_spare = position.me.passed or (
            move.verb is verbs.ASSISTANT and not has(position.rules.travel_assistants, move.target)
        )
        if is_spare and _is_plain_gain(position, move):
            return number
    return NONE


def actions(position: Position, legal: list[int]) -> list[int]:
    """The moves to try between actions, apart from ending the turn."""
    end_turn = position.move(verbs.END_TURN)
    return [move for move in legal if move != end_turn and not _is_futile(position, move, legal)]


def decisions(position: Position, legal: list[int], with_funding: bool) -> list[int]:
    """The moves to try inside an effect; `with_funding` adds free actions that might pay for it."""
    step = pending(position)[-1]
    if isinstance(step, PayTravel):
        return _sources(position, legal)
    own = [m for m in legal if not position.decode(m).free and not _is_futile(position, m, legal)]
    if isinstance(step, TravelFor):
        return _sources(position, [m for m in own if m != position.move(verbs.DECLINE)]) or own
    if isinstance(step, Exile):
        return _exiles(position, own)
    if isinstance(step, (Discard, DiscardFor)) and among(position.move(verbs.DISCARD, FEAR), own):
        return [position.move(verbs.DISCARD, FEAR)]
    if isinstance(step, (Promote, Refresh)):
        # An assistant that is about to be made ready may as well work first.
        return own + [move for move in legal if position.decode(move).verb is verbs.ASSISTANT]
    if isinstance(step, FillSlot):
        return _slots(position, own)
    if with_funding and step.optional and step.may_open(position):
        free = [move for move in legal if position.decode(move).free]
        return own + [move for move in free if not _is_futile(position, move, legal)]
    return own


def _is_futile(position: Position, number: int, legal: list[int]) -> bool:
    """Whether the move does nothing, or another legal move does the same at no more cost."""
    move = position.decode(number)
    if move.verb is verbs.DISCOVER:
        return _repeats_a_place(position, move.target, legal)
    if move.verb is verbs.DIG:
        is_dearer = move.target < CAMP_SPACES and move.target & 1 == 1
        return is_dearer and among(position.move(verbs.DIG, move.target - 1), legal)
    if move.verb is not verbs.IDOL:
        return False
    effect = position.rules.slot_effects[move.target].effect
    if isinstance(effect, Trade):
        return not covers(position.me.resources, effect.cost)
    return isinstance(effect, Draw) and not position.me.hidden.deck


def _repeats_a_place(position: Position, site: int, legal: list[int]) -> bool:
    costs = position.rules.island.travel_costs
    for other in range(CAMP_COUNT, site):
        if (
            position.site_idols[other] == position.site_idols[site]
            and costs[first_space(other)] == costs[first_space(site)]
            and level_of(other) == level_of(site)
            and among(position.move(verbs.DISCOVER, other), legal)
        ):
            return True
    return False


def _sources(position: Position, sources: list[int]) -> list[int]:
    if among(position.move(verbs.SPEND, FEAR), sources):
        return [position.move(verbs.SPEND, FEAR)]
    if len(sources) <= _SOURCES_TRIED:
        return sources
    ranked = sorted([source_worth(position, position.decode(m)) << 16 | m for m in sources])
    return [each & 0xFFFF for each in ranked[:_SOURCES_TRIED]]


def _slots(position: Position, own: list[int]) -> list[int]:
    """The cheapest slot that gives a Fear, and the cheapest that does not."""
    slots = position.me.board.slots
    cheapest = {slots[position.decode(move).target].gives_fear: move for move in reversed(own)}
    return list(cheapest.values())


def _exiles(position: Position, own: list[int]) -> list[int]:
    """The network chooses among them all, unless some Fear can go at no cost."""
    fear_tile = position.move(verbs.EXILE_FEAR_TILE)
    if among(fear_tile, own):
        return [fear_tile]
    if among(position.move(verbs.EXILE_FROM_PLAY, FEAR), own):
        return [move for move in own if _is_played_fear(position, position.decode(move))]
    return [move for move in own if not _is_still_useful(position, position.decode(move))]


def _is_played_fear(position: Position, move: Move) -> bool:
    return move.verb is verbs.EXILE_FROM_PLAY and position.rules.cards[move.target].points < 0


def _is_still_useful(position: Position, move: Move) -> bool:
    """A bought card in the hand, which can be played first and exiled another time."""
    return move.verb is verbs.EXILE_FROM_HAND and position.rules.cards[move.target].kind != STARTING
